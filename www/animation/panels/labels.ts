// Texts that change only with the language. A node names its text, and is filled in later.

import { create, fill, icon, setText } from "../../shared/dom.ts";
import type { Words } from "../words/words.ts";

export const text = (key: string) => create("span", { "data-text": key });

/**
 * A box that is as large as the unseen texts that `keepRoom` gives it, so that it holds still while
 * its content changes.
 */
export const room = (content: Node) => create("div", { class: "room" }, content);

/** @param longestSum Counts only where the sum needs room kept for it. */
export function keepRoom(content: HTMLElement, longest: string, longestSum = "") {
  const box = content.parentNode as HTMLElement;
  fill(box, { "data-longest": longest, "data-sum": longestSum });
}

/** @param key Its label. */
export const iconButton = (key: string, outline: string, click: () => void) =>
  create("button", { type: "button", "data-label": key, click }, icon(outline));

export function applyLabels(root: HTMLElement, words: Words) {
  root.lang = words.locale;
  for (const node of root.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = (node as HTMLElement).dataset;
    if (text) setText(node, words.say(text));
    if (!label) continue;
    node.setAttribute("aria-label", words.say(label));
    if (node.matches("button, select")) node.setAttribute("title", words.say(label));
  }
}
