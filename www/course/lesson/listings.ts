// One choice of language sets every listing on the page, and the editor unless that shows a result.

import { find, setText } from "../../shared/dom.ts";
import { LANGUAGE_IDS, LANGUAGE_NAMES } from "../../shared/languages.ts";
import type { KnightWorkbenchElement } from "../../types/workbench.d.ts";
import { Store } from "../workbench/core/store.ts";

const store = new Store(() => localStorage);

const listingsIn = (within: ParentNode) =>
  [...within.querySelectorAll("[data-approach]")] as HTMLDetailsElement[];

/** Sends `change` once the page shows a new choice. */
export class Listings extends EventTarget {
  language = "python";
  #menus = [...document.querySelectorAll(".listing-language")] as HTMLSelectElement[];
  #approach = find("select", "#approach");
  #workbench;

  constructor(workbench: KnightWorkbenchElement) {
    super();
    this.#workbench = workbench;
    for (const menu of this.#menus) menu.addEventListener("change", () => this.#choose(menu.value));
    this.#approach.addEventListener("change", () => this.#show(this.language));
    new MutationObserver(() => this.#choose(workbench.language)).observe(workbench, {
      attributeFilter: ["language"],
    });
    // After Back, a browser puts earlier choices into the menus, and sends no event for that.
    addEventListener("pageshow", () => this.#show(this.language));
    const stored = store.read("listings");
    this.#show(Object.keys(LANGUAGE_NAMES).find((id) => id === stored) ?? workbench.language);
  }

  /** The listing in the chosen language, or else a stand-in and a note that says so. */
  pick(approach: string, within: ParentNode = document) {
    const standIn = this.language === "typescript" ? "javascript" : "python";
    const [own, other] = [this.language, standIn].map((language) =>
      listingsIn(within).find(
        ({ dataset }) => dataset.approach === approach && dataset.language === language,
      ),
    );
    const note = `No ${LANGUAGE_NAMES[this.language]} version, so this is ${LANGUAGE_NAMES[standIn]}.`;
    return { shown: (own ?? other) as HTMLDetailsElement, note: own ? "" : note };
  }

  #choose(language: string) {
    const workbench = this.#workbench;
    const id = LANGUAGE_IDS.find((id) => id === language);
    // Another language would end the editor's job, and clear its results.
    const hasResults = workbench.shadowRoot?.querySelector("#report *, #tried *, #trace .title");
    if (id && id !== workbench.language && !hasResults) {
      // As with the editor's own menu, the next visit opens it too.
      store.write("language", id);
      workbench.language = id;
    }
    if (language === workbench.language) store.remove("listings");
    else store.write("listings", language);
    this.#show(language);
  }

  #show(language: string) {
    this.language = language;
    for (const menu of this.#menus) menu.value = language;
    const inEditor = this.#workbench.language;
    for (const note of document.querySelectorAll(".editor-language"))
      setText(
        note,
        inEditor === language ? "" : `The editor stays in ${LANGUAGE_NAMES[inEditor]}.`,
      );
    for (const group of document.querySelectorAll("[data-listings]")) {
      const approach = group.getAttribute("data-listings") || this.#approach.value;
      const { shown, note } = this.pick(approach, group);
      const all = listingsIn(group);
      // Once one has been asked for, the next choice opens too.
      const open = all.some((listing) => listing.open && !listing.hidden);
      for (const listing of all)
        Object.assign(listing, { hidden: listing !== shown, open: open && listing === shown });
      setText(find("span", ".stand-in", shown), note);
    }
    this.dispatchEvent(new Event("change"));
  }
}
