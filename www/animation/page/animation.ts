// index.html: keeps the element and the address in step.

import { queryOfProblem, readAddress, showComplaints, writeAddress } from "../../shared/address.ts";
import { find, prefersReducedMotion } from "../../shared/dom.ts";
import { printInLight } from "../../shared/paper.ts";
import { ATTRIBUTE_NAMES, isOfProblem, Reader } from "../../shared/settings.ts";
import { CodeRegion } from "./code-region.ts";
import { takePageKeys } from "./keys.ts";

/** Browsers refuse more than about three history updates a second. */
const WRITE_INTERVAL_MS = 350;
/** Half of the first hop falls off. */
const OPENING = { n: 5, k: 6, row: 1, column: 1 };
/** There is time to read each sentence. */
const OPENING_SPEED = 0.5;

const walk = find("knight-walk");
const framed = window !== parent;
const { attributes, theme, code, complaints } = readAddress(location.search);
const isBare = Object.keys(attributes).length === 0 && !theme && !code && complaints.length === 0;
/** While the opening plays by itself, the address stays bare, so that a reload plays it again. */
let opening = isBare && !framed;
/** The opening's speed lasts until its play stops, and is never part of a link. */
let slowed = false;

if (isBare) walk.setAttribute("scale", "fixed");
for (const [name, text] of Object.entries(opening ? OPENING : attributes))
  walk.setAttribute(name, String(text));
document.body.classList.toggle("framed", framed);
// A frame cannot see the page around it, and most are light whatever the visitor's system is.
const shownTheme = theme ?? (framed ? "light" : undefined);
if (shownTheme) document.documentElement.dataset.theme = shownTheme;

const codeRegion = new CodeRegion(walk, keepAddress);
codeRegion.show(code);
showComplaints(complaints);
printInLight();

/** The visitor has gone on with what is on show, so that takes the place of what was refused. */
function dropRefused() {
  const reader = new Reader((name) => walk.getAttribute(name));
  reader.settings();
  // A bad problem stays, in the fields and the address, for the visitor to correct.
  if (reader.refusals.some(isOfProblem)) return;
  for (const { name } of reader.refusals) walk.removeAttribute(name);
  Object.assign(walk, { hop: walk.hop, substep: walk.substep });
}

async function updateAddress() {
  await walk.ready;
  if (walk.error) dropRefused();
  await walk.ready;
  if (walk.error) return;
  try {
    const overrides = { theme, code: codeRegion.language, ...(slowed && { speed: undefined }) };
    history.replaceState(null, "", writeAddress(walk, overrides) + location.hash);
  } catch {
    // A sandboxed frame may not change its address, and nobody sees it there.
  }
}

/** Whether the last write is too recent for another. */
let resting = false;
/** Whether something has changed during that rest. */
let outdated = false;

function keepAddress() {
  if (opening) return;
  outdated = resting;
  if (resting) return;
  resting = true;
  updateAddress();
  setTimeout(() => {
    resting = false;
    if (outdated) keepAddress();
  }, WRITE_INTERVAL_MS);
}

/** The plain heatmap opens on the same problem. */
function linkProblem() {
  find("a", "[href*='heatmap.html']").search = String(queryOfProblem(walk));
}

const attributeWatcher = new MutationObserver((changes) => {
  linkProblem();
  opening = false;
  if (changes.some(({ attributeName }) => attributeName === "speed")) slowed = false;
  keepAddress();
});

function playOpening() {
  slowed = true;
  walk.speed = OPENING_SPEED;
  walk.play();
  const restoreSpeed = () => {
    if (slowed) walk.removeAttribute("speed");
    slowed = false;
    // That was not the visitor's doing.
    attributeWatcher.takeRecords();
  };
  walk.addEventListener("playchange", restoreSpeed, { once: true });
}

// Only what happens after the address has been shown is the visitor's doing.
customElements.whenDefined("knight-walk").then(async () => {
  document.documentElement.classList.add("loaded");
  await walk.ready;
  linkProblem();
  takePageKeys(walk);
  if (opening && !prefersReducedMotion()) playOpening();
  for (const type of ["hopchange", "stepchange", "errorchange", "playchange"])
    walk.addEventListener(type, keepAddress);
  attributeWatcher.observe(walk, { attributeFilter: ATTRIBUTE_NAMES });
});
// On a short phone, the sum of a tapped square shows only once the page has scrolled to the board.
walk.addEventListener("click", (event) => {
  const [target] = event.composedPath();
  if (walk.selected && target instanceof HTMLCanvasElement)
    scrollBy(0, Math.max(0, target.getBoundingClientRect().top));
});
for (const type of ["pointerdown", "click", "keydown", "input"]) {
  addEventListener(
    type,
    () => {
      opening = false;
    },
    { capture: true },
  );
}
