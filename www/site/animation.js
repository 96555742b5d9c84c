// index.html: keeps the element and the address in step.

import { ATTRIBUTE_NAMES, DEFAULTS, PROBLEM_NAMES } from "../element/settings.js";
import { find } from "../shared/find.js";
import { handleKey } from "../shared/keys.js";

/** Browsers refuse more than about three history updates a second. */
const WRITE_INTERVAL_MS = 350;

const walk = find("knight-walk");
const query = new URLSearchParams(location.search);
for (const [key, text] of query) {
  const name = key.trim().toLowerCase();
  // A form sends an empty field for a value left out, while a flag is on by being there.
  const leftOut = text.trim() === "" && (name in DEFAULTS || name === "hop");
  if (ATTRIBUTE_NAMES.includes(name) && !leftOut) walk.setAttribute(name, text);
}
document.body.classList.toggle("framed", window !== parent);

function writeAddress() {
  // A bad address stays as it is, for the visitor to correct.
  if (walk.error) return;
  const next = new URLSearchParams(PROBLEM_NAMES.map((name) => [name, String(walk[name])]));
  for (const name of /** @type {const} */ (["view", "scale", "speed"])) {
    if (walk[name] !== DEFAULTS[name]) next.set(name, String(walk[name]));
  }
  if (walk.hop > 0) next.set("hop", String(walk.hop));
  if (walk.selected) next.set("selected", walk.selected);
  if (!walk.editable) next.set("editable", "false");
  try {
    history.replaceState(null, "", `?${String(next).replace("%2C", ",")}${location.hash}`);
  } catch {
    // A sandboxed frame may not change its address, and nobody sees it there.
  }
}

let resting = false;
let outdated = false;
function keepAddress() {
  outdated = resting;
  if (resting) return;
  resting = true;
  walk.ready.then(writeAddress);
  setTimeout(() => {
    resting = false;
    if (outdated) keepAddress();
  }, WRITE_INTERVAL_MS);
}

for (const type of ["hopchange", "errorchange"]) walk.addEventListener(type, keepAddress);
new MutationObserver(keepAddress).observe(walk, { attributes: true });

// Here the element is the whole page, so a clicker works without a click to focus it first.
const clickerKeys = {
  PageDown: () => walk.step(),
  PageUp() {
    walk.pause();
    walk.seek(Math.max(walk.hop - 1, 0));
  },
};
addEventListener("keydown", (event) => {
  if (!event.defaultPrevented) handleKey(event, clickerKeys);
});
