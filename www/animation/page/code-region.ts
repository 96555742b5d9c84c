// The region for the listing on index.html, and the controls that show it and choose its language. The
// region takes its full size at once, so that nothing moves when code.ts loads and fills it.

import { create, fill, find } from "../../shared/dom.ts";
import { LANGUAGE_NAMES, readLanguage } from "../../shared/languages.ts";
import type { KnightWalkElement } from "../../types/element.d.ts";

export class CodeRegion {
  #root = find("section", "#code");
  #button = find("button", "#show-code");
  #menu = find("select", "", this.#root);
  #isRequested = false;

  /** @param changed Called when the visitor changes what is shown. */
  constructor(walk: KnightWalkElement, changed: () => void) {
    for (const [value, name] of Object.entries(LANGUAGE_NAMES))
      this.#menu.append(create("option", { value }, name));
    this.#menu.addEventListener("change", () => {
      this.show(this.#menu.value);
      changed();
    });
    let paceWithoutCode: typeof walk.pace = "hop";
    this.#button.addEventListener("click", () => {
      if (this.language) {
        this.show(undefined);
        walk.pace = paceWithoutCode;
      } else {
        this.show(this.#menu.value || "python");
        paceWithoutCode = walk.pace;
        // The listing can light a line for each step only when the walk goes square by square.
        walk.pace = "square";
        // If the button kept the focus, Space would hide the code instead of playing.
        this.#root.focus({ preventScroll: true });
      }
      changed();
    });
  }

  /** The listing's language, or undefined while the listing is hidden. */
  get language() {
    return this.#root.hidden ? undefined : this.#root.dataset.language;
  }

  show(typed: string | undefined) {
    this.#root.hidden = !typed;
    this.#button.textContent = typed ? "Hide the code" : "Show the code";
    if (!typed) return;
    this.#root.dataset.language = this.#menu.value = readLanguage(typed);
    if (!this.#isRequested) this.#download();
  }

  #download() {
    this.#isRequested = true;
    const [styles, script] = document.importNode(find("template").content, true).children;
    const failure = find("p", ".code-failure", this.#root);
    failure.hidden = true;
    const error = () => {
      failure.hidden = false;
      this.#isRequested = false;
    };
    // The script loads after the stylesheet, because the panel measures its lines as soon as it is
    // created.
    const load = () => document.head.append(fill(script, { error }));
    document.head.append(fill(styles, { load, error }));
  }
}
