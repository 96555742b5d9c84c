import { html } from "../../../shared/dom.ts";

/** Heads whatever came of other code than is in the editor now. */
export const oldNote = () =>
  html("p", { class: "old-note" }, "This is old: the code has been edited since.");
