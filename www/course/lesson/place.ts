// Keeps the reader's place: for the Lesson tab, for Back and Forward, and across a reload.
//
// Results come and go and figures grow, so a distance from the top of the page soon leads somewhere
// else. A place is instead one block of the page, and where that block stood in the window.

import { find } from "../../shared/dom.ts";
import { Store } from "../workbench/core/store.ts";

interface Place {
  /** The index of the block in `blocks`. */
  block: number;
  /** How far the block's top was below the window's, in pixels. */
  top: number;
}

const READING_MS = 1500;

const blocks = [...document.querySelectorAll<HTMLElement>(".text > *, #practice")];
const reachesMiddle = (bottom: number) => bottom > innerHeight / 2;

/**
 * Takes the block in the middle of the window. A block has no `offsetParent` if it is hidden, or fixed
 * as the workbench is beside the text, and then it does not count.
 */
function placeNow(): Place {
  const block = blocks.findIndex(
    (one) => one.offsetParent && reachesMiddle(one.getBoundingClientRect().bottom),
  );
  return { block, top: blocks[block]?.getBoundingClientRect().top };
}

function returnTo({ block, top }: Place) {
  const box = blocks[block]?.getBoundingClientRect();
  if (!box) return;
  if (reachesMiddle(Math.ceil(top + box.height))) scrollBy(0, box.top - top);
  // The block has shrunk, as the workbench does without its results.
  else blocks[block].scrollIntoView();
}

/** Where the reader last was in the lesson. */
let placeInLesson: Place | undefined;

const isInLesson = ({ block }: Place) => blocks[block]?.closest("#intuition");

function notePlace() {
  const place = placeNow();
  history.replaceState(place, "");
  if (isInLesson(place)) placeInLesson = place;
}

/** The Lesson tab takes a reader who has left the lesson back to where they were in it. */
function returnToLesson(event: MouseEvent) {
  const isReading = isInLesson(placeNow()) && !document.documentElement.matches(".boards-open");
  if (!placeInLesson || isReading || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(placeInLesson, "", "#intuition");
  returnTo(placeInLesson);
}

function restore(place: Place | null) {
  if (place) returnTo(place);
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

export function keepPlace() {
  // A reader who only scrolls past a block has not been reading it, so the scrolling has to rest first.
  let resting: ReturnType<typeof setTimeout> | undefined;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(notePlace, READING_MS);
  });
  addEventListener("click", notePlace, { capture: true });
  find("a", "[href='#intuition']").addEventListener("click", returnToLesson);
  // The browser would restore a distance from the top, and so undo our own scrolling.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => restore(history.state));

  // A page that is being reloaded can no longer change its history, so this place goes in storage.
  // A phone may discard a tab that is hidden, and gives no later event.
  const store = new Store(() => sessionStorage);
  document.addEventListener("visibilitychange", () => {
    const { block, top } = placeNow();
    store.write("place", `${block} ${top}`);
  });
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const [block, top] = (store.read("place") ?? "").split(" ").map(Number);
  restore(visit?.type !== "navigate" && Number.isFinite(top) ? { block, top } : history.state);
}
