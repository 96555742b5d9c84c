// Keeps the keys that the workbench uses from a host's shortcuts. A host sees only the element as
// their target, so it cannot tell that someone is typing.

const FIELD = "input, textarea, select, [contenteditable]";
const BUTTON = "button, summary, a";

/** @param {KeyboardEvent} event */
function isUsed({ key, target, defaultPrevented }) {
  const node = /** @type {Element} */ (target);
  if (defaultPrevented) return true;
  // A host's dialog closes on the one, and keeps the focus with the other.
  if (node.closest(FIELD)) return key !== "Escape" && key !== "Tab";
  return node.matches(BUTTON) && (key === " " || key === "Enter");
}

/** @param {ShadowRoot} shadow */
export function keepKeys(shadow) {
  for (const type of ["keydown", "keypress", "keyup"]) {
    shadow.addEventListener(type, (event) => {
      // What is slotted in is the host's own.
      const isOurs = shadow.contains(/** @type {Node} */ (event.target));
      if (isOurs && isUsed(/** @type {KeyboardEvent} */ (event))) event.stopPropagation();
    });
  }
}
