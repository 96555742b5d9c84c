// The lesson's tasks, one for each stage. On a phone, each leads to the editor and back.

import { find } from "../../shared/dom.ts";
import type { Stage } from "../../types/check.d.ts";
import type { KnightWorkbenchElement } from "../../types/workbench.d.ts";

export function startTasks(workbench: KnightWorkbenchElement) {
  const back = find("a", "#to-task");
  for (const task of document.querySelectorAll(".task")) {
    find("a", "", task).addEventListener("click", () =>
      Object.assign(back, { href: `#${task.id}`, hidden: false }),
    );
  }
  const tickOf = (id: Stage["id"]) => find("span", ".done", find("div", `#task-${id}`));
  workbench.addEventListener("runprogress", (event) => {
    for (const { id, passed } of (event as CustomEvent).detail.stages)
      tickOf(id).hidden &&= !passed;
  });
  workbench.addEventListener("verdictchange", ({ detail: { stages, solved } }) => {
    // Java's stages run elsewhere, so only the learner can say that they passed.
    // A stage that was not finished says nothing, and keeps its tick.
    for (const { id, passed } of stages)
      if (solved || passed !== null) tickOf(id).hidden = !(passed || solved);
  });
}
