// Starts the lesson's figures when the reader is near one. Each has its full size before that.

import { create, find } from "../shared/dom.ts";
import { lazyImport } from "../shared/lazy-import.ts";
import type { Listings } from "./lesson/listings.ts";

const download: () => Promise<typeof import("./lesson/figures/index.ts")> = lazyImport(
  "figures.js",
  () => `./${find("meta", "[name=figures]").content}`,
);

export function loadFiguresWhenNear(listings: Listings) {
  const sentences = document.querySelectorAll(".narration");
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && start(),
    { rootMargin: "600px" },
  );

  // A press that comes before the figures do is made again. If it came even before this script, its
  // button still has the focus.
  let early = document.querySelector("#experiment button:focus:not(:focus-visible)");
  function noteEarly({ target }: Event) {
    early = (target as Element).closest("#experiment button, .tree button") ?? early;
    // The tree reads its switch when it starts.
    if ((target as Element).matches("#use-memo")) find("input", "[role=switch]").checked = true;
  }
  addEventListener("click", noteEarly);

  async function start() {
    observer.disconnect();
    for (const sentence of sentences) sentence.replaceChildren();
    try {
      const figures = await download();
      removeEventListener("click", noteEarly);
      await Promise.all(Object.values(figures).map((startFigure) => startFigure(listings)));
      (early as HTMLElement | null)?.click();
    } catch (error) {
      const { advice = "" } = error as { advice?: string };
      for (const sentence of sentences) {
        const retry = create("button", { type: "button", click: start }, "Retry");
        sentence.replaceChildren(`This did not load. ${advice} `, retry);
      }
    }
  }

  for (const figure of document.querySelectorAll(".figure, #calls, #fraction"))
    observer.observe(figure);
}
