// Helpers for texts that change only with the language. A node names its text in `data-text` or
// `data-label`, and `applyLabels` fills it in.

import { create, fill, icon, setText } from "../../shared/dom.ts";
import type { Words } from "../words/words.ts";

export const text = (key: string) => create("span", { "data-text": key });

/**
 * Wraps `content` in a box that is at least as large as the invisible texts given to `reserveSpace`, so
 * that the layout does not shift when the content changes.
 */
export const room = (content: Node) => create("div", { class: "room" }, content);

/**
 * Sets the invisible placeholder texts of the `room` around `content`.
 * @param longestSum A second placeholder, which takes up space only when the layout is cramped.
 */
export function reserveSpace(content: HTMLElement, longest: string, longestSum = "") {
  const box = content.parentNode as HTMLElement;
  fill(box, { "data-longest": longest, "data-sum": longestSum });
}

/** @param key The key of the text that labels the button. */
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
