// The bar at the top: brings the text back from under the boards, and the boards back over it.

import { find } from "../../shared/dom.ts";
import type { KnightWorkbenchElement } from "../../types/workbench.d.ts";

const READING_MS = 1500;

/** The Lesson tab takes a reader who has left the lesson back to where they were in it. */
function keepPlaceInLesson() {
  const [lesson, bar] = [find("section", "#intuition"), find("nav", ".tabs")];
  /** Results come and go and figures grow, so the place is a block and where it stood in the window. */
  let place: { block: Element; top: number } | undefined;
  const topOf = (block: Element) => block.getBoundingClientRect().top;
  const depth = () => bar.offsetHeight - topOf(lesson);
  const isInLesson = () => depth() > 0 && depth() < lesson.offsetHeight - bar.offsetHeight;
  function notePlace() {
    if (!isInLesson()) return;
    const block = [...lesson.children].find((one) => topOf(one) >= bar.offsetHeight) ?? lesson;
    place = { block, top: topOf(block) };
  }
  // A reader who scrolls through on the way to the editor has not been reading.
  let resting: ReturnType<typeof setTimeout> | undefined;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(notePlace, READING_MS);
  });
  addEventListener("click", notePlace, { capture: true });
  find("a", "[href='#intuition']", bar).addEventListener("click", (event) => {
    const isReading = isInLesson() && !document.documentElement.matches(".boards-open");
    if (!place || isReading || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", "#intuition");
    scrollBy(0, topOf(place.block) - place.top);
  });
}

export function startNavigation(workbench: KnightWorkbenchElement) {
  keepPlaceInLesson();
  const page = document.documentElement;
  const toBoards = find("button", "#to-boards");

  function show(hash: string) {
    const target = document.getElementById(hash.slice(1));
    if (!target || target.id === "practice") return;
    page.classList.remove("boards-open");
    if (target instanceof HTMLDetailsElement) target.open = true;
  }

  addEventListener("hashchange", () => show(location.hash));
  // A link to where the page already is changes no address.
  addEventListener("click", (event) => {
    const [target] = event.composedPath();
    if (target instanceof HTMLAnchorElement) show(target.getAttribute("href") ?? "");
  });
  toBoards.addEventListener("click", () => page.classList.toggle("boards-open"));
  workbench.addEventListener("boardschange", ({ detail: { shown } }) => {
    toBoards.hidden = !shown;
    page.classList.toggle("boards-open", shown);
  });
  show(location.hash);
  // Starting the page folds things away above the target. After a reload, the browser restores its place.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "navigate") document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
