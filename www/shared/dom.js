// Small helpers for the DOM. It is built without markup strings, so that text stays text and
// a page that requires Trusted Types has nothing to refuse.

/** @typedef {Record<string, string | number | ((event: never) => void)>} Attributes */
/** @typedef {(Node | string)[]} Children */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens to the event of that name.
 * @param {Children} children
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name, /** @type {() => void} */ (value));
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} outline A path in a 24×24 box. */
export const icon = (outline) =>
  svg(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    svg("path", { d: outline }),
  );

/**
 * Leaves equal text alone, so that a live region does not repeat it.
 *
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Where the pointer is in an element, in its own CSS pixels. Offsets undo any CSS transform, which
 * the bounding box cannot, but they include CSS zoom.
 *
 * @param {Element} element
 * @param {MouseEvent} event
 */
export const offsetWithin = (element, { offsetX, offsetY }) =>
  [offsetX, offsetY].map((offset) => offset / (element.currentCSSZoom ?? 1));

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

/**
 * Runs the action for a key, and leaves the browser's shortcuts alone.
 *
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} keys
 */
export function handleKey(event, keys) {
  const action = keys[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

/** @param {(down: number, across: number) => void} nudge */
export const arrowKeys = (nudge) => ({
  ArrowLeft: () => nudge(0, -1),
  ArrowRight: () => nudge(0, 1),
  ArrowUp: () => nudge(-1, 0),
  ArrowDown: () => nudge(1, 0),
});

/**
 * A constructed sheet is allowed where a policy forbids style elements. It is lost on a move to
 * another document, so call this again then.
 *
 * @param {ShadowRoot} shadow
 * @param {string} styles
 */
export function adoptStyles(shadow, styles) {
  const { adoptedStyleSheets, ownerDocument } = shadow;
  if (!adoptedStyleSheets && !shadow.querySelector("style"))
    shadow.append(html("style", {}, styles));
  if (adoptedStyleSheets?.length !== 0 || !ownerDocument.defaultView) return;
  const sheet = new ownerDocument.defaultView.CSSStyleSheet();
  sheet.replaceSync(styles);
  shadow.adoptedStyleSheets = [sheet];
}

/**
 * A property that was set before its element was defined hides the accessor.
 *
 * @param {HTMLElement} element
 * @param {string[]} names
 */
export function takeEarlyProperties(element, names) {
  for (const name of names) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} type
 * @param {object} detail
 */
export const emit = (element, type, detail) =>
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * A message marks its code with backticks.
 *
 * @param {string} message
 */
export const withCode = (message) =>
  message
    .split("`")
    .map((text, index) => (index % 2 ? html("code", { translate: "no" }, text) : text));
