// Keeps the reader's place: for the Lesson tab, and across a reload.
//
// Results come and go and figures grow, so a distance from the top of the page soon leads somewhere
// else. A place is instead one block of the page, and where that block stood in the window.

import { find } from "../../shared/dom.ts";
import { Store } from "../workbench/core/store.ts";

interface Place {
  /** The block's index. */
  block: number;
  top: number;
}

const READING_MS = 1500;

const blocks = [...document.querySelectorAll<HTMLElement>(".text > *, #practice")];
const reachesMiddle = (bottom: number) => bottom > innerHeight / 2;

/** The place is the block in the middle of the window, or -1. A workbench that stands beside the text does not count. */
function placeNow(): Place {
  const block = blocks.findIndex(
    (one) => one.offsetParent && reachesMiddle(one.getBoundingClientRect().bottom),
  );
  return { block, top: blocks[block]?.getBoundingClientRect().top };
}

function returnTo({ block, top }: Place) {
  const box = blocks[block]?.getBoundingClientRect();
  if (!box) return;
  if (reachesMiddle(top + box.height + 1)) scrollBy(0, box.top - top);
  // The block has shrunk, as the workbench does without its results.
  else blocks[block].scrollIntoView();
}

/** The Lesson tab takes a reader who has left the lesson back to where they were in it. */
export function keepPlaceInLesson() {
  const isInLesson = () => blocks[placeNow().block]?.closest("#intuition");
  let place: Place | undefined;
  function notePlace() {
    if (isInLesson()) place = placeNow();
  }
  // A reader who scrolls through on the way to the editor has not been reading.
  let resting: ReturnType<typeof setTimeout> | undefined;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(notePlace, READING_MS);
  });
  addEventListener("click", notePlace, { capture: true });
  find("a", "[href='#intuition']").addEventListener("click", (event) => {
    const isReading = isInLesson() && !document.documentElement.matches(".boards-open");
    if (!place || isReading || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", "#intuition");
    returnTo(place);
  });
}

export function keepPlaceOverReload() {
  const store = new Store(() => sessionStorage);
  // A phone may discard a tab that is hidden, and gives no later event.
  document.addEventListener("visibilitychange", () => {
    const { block, top } = placeNow();
    // Left to itself, the browser would restore its own distance after our place.
    if (store.write("place", `${block} ${top}`)) history.scrollRestoration = "manual";
  });
  // Back from a link within the page still needs the browser's.
  addEventListener("click", () => {
    history.scrollRestoration = "auto";
  });
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const [block, top] = (store.read("place") ?? "").split(" ").map(Number);
  // Starting the page has folded things away above the address's target.
  if (visit?.type === "navigate") document.getElementById(location.hash.slice(1))?.scrollIntoView();
  else if (Number.isFinite(top)) returnTo({ block, top });
}
