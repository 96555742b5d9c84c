/**
 * Scrolls a box, and never the page, until a stretch of its content shows.
 *
 * @param {Element} box
 * @param {number} top
 * @param {number} bottom
 */
export function revealIn(box, top, bottom) {
  const margin = Math.min(30, (box.clientHeight - (bottom - top)) / 2);
  const lowest = bottom + margin - box.clientHeight;
  box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), top - margin);
}
