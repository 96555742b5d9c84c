// Small helpers for the DOM. It is built without markup strings, so that text stays text and
// a page that requires Trusted Types has nothing to refuse.

type Attributes = Record<string, string | number | ((event: never) => void)>;
type Children = (Node | string)[];

/** @param attributes A function listens to the event of that name. */
export function fill<T extends Element>(
  element: T,
  attributes: Attributes,
  children: Children = [],
) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as () => void);
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

export const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Children
) => fill(document.createElement(tag), attributes, children);

export const createSvg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Children
) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param outline A path in a 24×24 box. */
export const icon = (outline: string) =>
  createSvg(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    createSvg("path", { d: outline }),
  );

/** Leaves equal text alone, so that a live region does not repeat it. */
export function setText(node: Node, text: string) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Where the pointer is in an element, in its own CSS pixels. Offsets undo any CSS transform, which
 * the bounding box cannot, but they include CSS zoom.
 */
export const offsetWithin = (element: Element, { offsetX, offsetY }: MouseEvent) =>
  [offsetX, offsetY].map((offset) => offset / (element.currentCSSZoom ?? 1));

/**
 * An element that the page is known to have.
 * @param selector The rest of its selector.
 */
export function find<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  selector = "",
  within: ParentNode = document,
): HTMLElementTagNameMap[Tag] {
  const element = within.querySelector(tag + selector);
  if (!element) throw new Error(`The page lacks ${tag}${selector}.`);
  return element as HTMLElementTagNameMap[Tag];
}

/** Runs the action for a key, and leaves the browser's shortcuts alone. */
export function handleKey(event: KeyboardEvent, keys: Record<string, () => void>) {
  const action = keys[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

export const arrowKeys = (nudge: (down: number, across: number) => void) => ({
  ArrowLeft: () => nudge(0, -1),
  ArrowRight: () => nudge(0, 1),
  ArrowUp: () => nudge(-1, 0),
  ArrowDown: () => nudge(1, 0),
});

/**
 * The window that shows a node. For a node that has been moved to a pop-up, this is not the script's
 * own window, which gives no frames and reports no sizes while it is hidden.
 */
export const windowOf = (node: Element) => node.ownerDocument.defaultView ?? window;

export function observeSizes(
  nodes: Element[],
  callback: ResizeObserverCallback,
  options?: ResizeObserverOptions,
) {
  const observer = new (windowOf(nodes[0]).ResizeObserver)(callback);
  for (const node of nodes) observer.observe(node, options);
  return observer;
}

const stylesOf = new WeakMap<object, string>();

/**
 * A constructed sheet is allowed where a policy forbids style elements. It is lost on a move to
 * another document, so call this again then.
 */
export function adoptStyles(shadow: ShadowRoot, styles: string) {
  const {
    adoptedStyleSheets: sheets,
    ownerDocument: { defaultView },
  } = shadow;
  const present = [...(sheets ?? shadow.querySelectorAll("style"))];
  if (!defaultView || present.some((sheet) => stylesOf.get(sheet) === styles)) return;
  if (sheets) {
    const sheet = new defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    stylesOf.set(sheet, styles);
    shadow.adoptedStyleSheets = [...sheets, sheet];
  } else stylesOf.set(shadow.appendChild(create("style", {}, styles)), styles);
}

/** A property that was set before its element was defined hides the accessor. */
export function takeEarlyProperties(element: HTMLElement, names: string[]) {
  for (const name of names) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}

export const emit = (element: HTMLElement, type: string, detail: object) =>
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
