/**
 * An element that the page is known to have.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [selector] The rest of its selector.
 * @param {ParentNode} [within]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function find(tag, selector = "", within = document) {
  const element = within.querySelector(tag + selector);
  if (!element) throw new Error(`The page lacks ${tag}${selector}.`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}
