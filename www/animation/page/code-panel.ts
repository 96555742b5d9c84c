// A listing whose lines are lit in step with a <knight-walk>. The lesson and index.html both use it.

import { create, setText } from "../../shared/dom.ts";
import { LANGUAGE_NAMES } from "../../shared/languages.ts";
import type { KnightWalkElement } from "../../types/element.d.ts";
import { copyToLight, light } from "./light.ts";

const APPROACH_OF_VIEW: Record<string, string> = { position: "forward", survival: "backward" };

export class CodePanel {
  #message = create("p", { class: "code-message", role: "status" });
  #listing = create("pre", { class: "code", tabindex: 0 });
  root = create("div", { class: "code-panel" }, this.#message, this.#listing);
  #language = "";
  /** The listing on show. */
  #shown: HTMLElement | undefined;
  #walk;
  #solutions;

  /** @param markup A node that contains the solutions, as tools/build/listing-markup.js writes them. */
  constructor(walk: KnightWalkElement, markup: ParentNode) {
    this.#walk = walk;
    this.#solutions = [...markup.querySelectorAll("[data-approach]")] as HTMLElement[];
    new MutationObserver(() => this.#render()).observe(walk, {
      attributeFilter: ["view", "data-phase"],
    });
  }

  /** @param language A key of `LANGUAGE_NAMES`. For any other text, the panel shows an error message. */
  show(language: string) {
    this.#language = language;
    this.#render();
  }

  #render() {
    const { view, phase } = this.#walk;
    const solutionsForView = this.#solutions.filter(
      ({ dataset }) => dataset.approach === APPROACH_OF_VIEW[view],
    );
    const solution = solutionsForView.find(({ dataset }) => dataset.language === this.#language);
    setText(this.#message, solution ? "" : this.#explainMissingListing(solutionsForView));
    this.#listing.hidden = !solution;
    if (!solution) return;
    if (solution !== this.#shown) this.#listing.replaceChildren(copyToLight(solution));
    this.#shown = solution;
    light(this.#listing, phase ? JSON.parse(`${solution.dataset.lines}`)[phase] : []);
  }

  #explainMissingListing(solutionsForView: HTMLElement[]) {
    const language = this.#language;
    if (!Object.keys(LANGUAGE_NAMES).includes(language))
      return `code must be one of ${Object.keys(LANGUAGE_NAMES).join(", ")}, got “${language}”.`;
    const others = new Intl.ListFormat("en-GB").format(
      solutionsForView.map(({ dataset }) => LANGUAGE_NAMES[`${dataset.language}`]),
    );
    return `There is no ${LANGUAGE_NAMES[language]} listing for the ${this.#walk.view} view. ${others} have one.`;
  }
}
