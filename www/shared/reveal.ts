/** Scrolls a box, and never the page, until a stretch of its content shows. */
export function revealIn(box: Element, top: number, bottom: number) {
  const margin = Math.min(30, (box.clientHeight - (bottom - top)) / 2);
  const lowest = bottom + margin - box.clientHeight;
  box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), top - margin);
}
