// The reader's choice of solution, and the forward listing that is lit in step with its boards.

import { find } from "../../shared/dom.js";
import { CodePanel } from "../code-panel.js";

/** @param {import("../../types/workbench.js").KnightWorkbenchElement} workbench */
export function startListings(workbench) {
  const stage = find("div", "#stage");
  const approach = find("select", "#approach");
  const menus = /** @type {HTMLSelectElement[]} */ ([
    ...document.querySelectorAll(".listing-language"),
  ]);
  const solutions = /** @type {HTMLDetailsElement[]} */ ([
    ...document.querySelectorAll("[data-approach]"),
  ]);
  /** @type {string} */
  let language = workbench.language;
  const panel = new CodePanel(find("knight-walk", "", stage), document);
  find("div", "[slot=caption]", stage).append(panel.root);

  /** @param {string} way */
  const solutionFor = (way, wanted = language) =>
    solutions.find(({ dataset }) => dataset.approach === way && dataset.language === wanted);

  function render() {
    const chosen = solutionFor(approach.value) ?? solutionFor(approach.value, "python");
    // Once one has been asked for, the next choice opens too.
    const open = solutions.some((solution) => solution.open && !solution.hidden);
    for (const solution of solutions)
      Object.assign(solution, { hidden: solution !== chosen, open: open && solution === chosen });
    const [inLesson, inSolutions] = menus;
    inLesson.value = language;
    inSolutions.value = chosen?.dataset.language ?? "";
    for (const option of inSolutions.options)
      option.disabled = !solutionFor(approach.value, option.value);
    panel.show(language);
  }

  for (const menu of menus) {
    menu.addEventListener("change", () => {
      language = menu.value;
      render();
    });
  }
  new MutationObserver(() => {
    language = workbench.language;
    render();
  }).observe(workbench, { attributeFilter: ["language"] });
  approach.addEventListener("change", render);
  render();
}
