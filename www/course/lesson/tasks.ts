// Ticks the lesson's three tasks, one for each stage, where they stand and in the top bar.

import { find } from "../../shared/dom.ts";
import type { KnightWorkbenchElement } from "../../types/workbench.d.ts";

export function startTasks(workbench: KnightWorkbenchElement & { passedStages?: string[] }) {
  function tick() {
    for (const task of document.querySelectorAll(".task")) {
      const isDone = workbench.passedStages?.includes(task.id.replace("task-", "")) ?? false;
      const link = find("a", `[href="#${task.id}"]`);
      link.classList.toggle("passed", isDone);
      find("span", "", link).hidden = find("span", ".done", task).hidden = !isDone;
    }
  }
  workbench.addEventListener("stageschange", tick);
  tick();
}
