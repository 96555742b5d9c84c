// The exact fraction for the problem and the hop that are set above it.

import { isRounded, Numbers } from "../../../animation/words/numbers.ts";
import { create, find } from "../../../shared/dom.ts";
import { init, wasm } from "../../../solver/wasm.ts";

/** Counting can take longer than a frame, so it follows play at this interval. */
const INTERVAL_MS = 200;
/** In digits. A longer one may have to be scrolled. */
const SHORT_NUMBER = 30;
const DIGITS = 6;
const MOST_INDENT = 12;

export function startFraction() {
  const walk = find("knight-walk", "", find("details", "#exact"));
  const display = find("p", "#fraction");
  const numbers = new Numbers(["en"]);
  let due = false;

  async function show() {
    due = false;
    try {
      await Promise.all([init(), walk.ready]);
      const { n, hop, row, column } = walk;
      const fraction = wasm().exactProbability(n, hop, row, column);
      const [above, below] = [fraction.numerator, fraction.denominator].map(String);
      const sizes =
        below.length > SHORT_NUMBER
          ? ` The two have ${above.length} and ${below.length} digits.`
          : "";
      // Both may be cut off at the right, so the shorter has to begin later.
      const numerator = create("span", {}, above);
      numerator.style.paddingLeft = `${Math.min(below.length - above.length, MOST_INDENT)}ch`;
      const { survival } = walk;
      const about = isRounded(survival, DIGITS) ? "about " : "";
      const decimal = `That is ${about}${numbers.chance(survival, DIGITS)}.`;
      display.replaceChildren(
        `From (${row}, ${column}) on ${n}×${n}: the paths that survive ${hop} ${hop === 1 ? "hop" : "hops"}, over all paths. ${decimal}${sizes}`,
        create(
          "span",
          { tabindex: 0, role: "group", "aria-label": "The fraction" },
          numerator,
          create("span", {}, below),
        ),
      );
    } catch (error) {
      const beyond = "The exact fraction is shown for boards up to 64×64 and up to 300 hops.";
      display.textContent = error instanceof RangeError ? beyond : (error as Error).message;
    }
  }

  const showSoon = () => {
    if (!due) setTimeout(show, INTERVAL_MS);
    due = true;
  };
  walk.addEventListener("hopchange", showSoon);
  // A new problem opens at hop 0, but it is the last hop that was asked for.
  walk.addEventListener("problemchange", () => {
    walk.seek(walk.k);
    showSoon();
  });
  showSoon();
}
