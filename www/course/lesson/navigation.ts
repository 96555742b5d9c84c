// The bar at the top: brings the text back from under the boards, and the boards back over it.

import { find } from "../../shared/dom.ts";
import type { KnightWorkbenchElement } from "../../types/workbench.d.ts";
import { keepPlace } from "./place.ts";

export function startNavigation(workbench: KnightWorkbenchElement) {
  const page = document.documentElement;
  const toBoards = find("button", "#to-boards");

  function show(hash: string) {
    const target = document.getElementById(hash.slice(1));
    if (!target || target.id === "practice") return;
    page.classList.remove("boards-open");
    if (target instanceof HTMLDetailsElement) target.open = true;
  }

  addEventListener("hashchange", () => show(location.hash));
  // A link to where the page already is changes no address.
  addEventListener("click", (event) => {
    const [target] = event.composedPath();
    if (target instanceof HTMLAnchorElement) show(target.getAttribute("href") ?? "");
  });
  toBoards.addEventListener("click", () => page.classList.toggle("boards-open"));
  workbench.addEventListener("boardschange", ({ detail: { shown } }) => {
    toBoards.hidden = !shown;
    page.classList.toggle("boards-open", shown);
  });
  // Results for one hop pass the first task. The boards would cover its tick, and the next step.
  workbench.addEventListener("verdictchange", ({ detail: { mistake } }) => {
    if (mistake?.id === "one-hop-only") page.classList.remove("boards-open");
  });
  show(location.hash);
  keepPlace();
}
