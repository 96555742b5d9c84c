// Builds DOM without markup strings, so that text stays text and Trusted Types are content.

/** @typedef {Record<string, string | number | ((event: never) => void)>} Attributes */
/** @typedef {(Node | string)[]} Children */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens to the event of that name.
 * @param {Children} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name, /** @type {() => void} */ (value));
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {Children} children */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {Children} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} outline A path in a 24×24 box. */
export const icon = (outline) =>
  svg(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    svg("path", { d: outline }),
  );

/** @param {string} label @param {string} outline @param {() => void} click */
export const iconButton = (label, outline, click) =>
  html("button", { type: "button", "aria-label": label, title: label, click }, icon(outline));

/** Leaves equal text alone, so that a live region does not repeat it. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * A pointer's offset as a share of the element's width. Offsets undo any CSS transform, which the
 * bounding box cannot, but they include CSS zoom.
 *
 * @param {Element} element
 * @param {number} offset
 */
export const shareAcross = (element, offset) =>
  offset / (element.clientWidth * (element.currentCSSZoom ?? 1) || 1);
