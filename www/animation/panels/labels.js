// Texts that change only with the language. A node names its text, and is filled in later.

/** @import { Words } from "../words/words.js" */
import { fill, html, icon, setText } from "../../shared/dom.js";

/** @param {string} key */
export const text = (key) => html("span", { "data-text": key });

/**
 * A box that is as large as the unseen texts that `keepRoom` gives it, so that it holds still while
 * its content changes.
 *
 * @param {Node} content
 */
export const room = (content) => html("div", { class: "room" }, content);

/**
 * @param {HTMLElement} content
 * @param {string} longest
 * @param {string} [longestSum] Counts only where the sum needs room kept for it.
 */
export function keepRoom(content, longest, longestSum = "") {
  const box = /** @type {HTMLElement} */ (content.parentNode);
  fill(box, { "data-longest": longest, "data-sum": longestSum });
}

/**
 * @param {string} key Its label.
 * @param {string} outline
 * @param {() => void} click
 */
export const iconButton = (key, outline, click) =>
  html("button", { type: "button", "data-label": key, click }, icon(outline));

/**
 * @param {HTMLElement} root
 * @param {Words} words
 */
export function applyLabels(root, words) {
  root.lang = words.locale;
  for (const node of root.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = /** @type {HTMLElement} */ (node).dataset;
    if (text) setText(node, words.say(text));
    if (!label) continue;
    node.setAttribute("aria-label", words.say(label));
    if (node.matches("button, select")) node.setAttribute("title", words.say(label));
  }
}
