// Keeps the keys that the workbench uses from a host's shortcuts. A host sees only the element as
// their target, so it cannot tell that someone is typing.

const FIELD = "input, textarea, select, [contenteditable]";
const BUTTON = "button, summary, a";

function isUsed({ key, target, defaultPrevented }: KeyboardEvent) {
  const node = target as Element;
  if (defaultPrevented) return true;
  // A host's dialog closes on the one, and keeps the focus with the other.
  if (node.closest(FIELD)) return key !== "Escape" && key !== "Tab";
  return node.matches(BUTTON) && (key === " " || key === "Enter");
}

export function keepKeys(shadow: ShadowRoot) {
  for (const type of ["keydown", "keypress", "keyup"]) {
    shadow.addEventListener(type, (event) => {
      // What is slotted in is the host's own.
      const isOurs = shadow.contains(event.target as Node);
      if (isOurs && isUsed(event as KeyboardEvent)) event.stopPropagation();
    });
  }
}
