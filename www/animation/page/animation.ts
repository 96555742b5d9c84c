// index.html: keeps the element and the address in step.

import { queryOfProblem, readAddress, showComplaints, writeAddress } from "../../shared/address.ts";
import { find, prefersReducedMotion } from "../../shared/dom.ts";
import { printInLight } from "../../shared/paper.ts";
import { ATTRIBUTE_NAMES, isOfProblem, Reader } from "../../shared/settings.ts";
import { CodeRegion } from "./code-region.ts";
import { takePageKeys } from "./keys.ts";

/** Browsers refuse more than about three history updates a second. */
const WRITE_INTERVAL_MS = 350;
/**
 * The "opening" is the demo that plays when the address has no settings. With this problem, four of the
 * first eight moves fall off the board.
 */
const OPENING = { n: 5, k: 6, row: 1, column: 1 };
/** The opening plays slowly enough for the visitor to read each sentence. */
const OPENING_SPEED = 0.5;

const walk = find("knight-walk");
const framed = window !== parent;
const { attributes, theme, code, complaints } = readAddress(location.search);
const isBare = Object.keys(attributes).length === 0 && !theme && !code && complaints.length === 0;
/**
 * Whether the visitor has yet to interrupt the opening. The address stays bare, so a reload plays it
 * again.
 */
let opening = isBare && !framed;
/**
 * Whether the opening's speed is in force. It lasts until play stops, and is never written to the
 * address.
 */
let slowed = false;

if (isBare) walk.setAttribute("scale", "fixed");
for (const [name, text] of Object.entries(opening ? OPENING : attributes))
  walk.setAttribute(name, String(text));
document.body.classList.toggle("framed", framed);
// An iframe cannot see its host's theme. Most hosts are light whatever the system setting, so it is light
// too.
const shownTheme = theme ?? (framed ? "light" : undefined);
if (shownTheme) document.documentElement.dataset.theme = shownTheme;

const codeRegion = new CodeRegion(walk, scheduleAddressUpdate);
codeRegion.show(code);
showComplaints(complaints);
printInLight();

/**
 * Clears the errors from invalid settings in the address. The visitor has carried on with what is shown,
 * so the values on screen replace the refused ones.
 */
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

/** Whether the address was written too recently to be written again. */
let isThrottled = false;
/** Whether something changed while writes were throttled, so that another write is needed. */
let hasPendingUpdate = false;

function scheduleAddressUpdate() {
  if (opening) return;
  hasPendingUpdate = isThrottled;
  if (isThrottled) return;
  isThrottled = true;
  updateAddress();
  setTimeout(() => {
    isThrottled = false;
    if (hasPendingUpdate) scheduleAddressUpdate();
  }, WRITE_INTERVAL_MS);
}

/** Makes the link to the plain heatmap open the current problem. */
function linkProblem() {
  find("a", "[href*='heatmap.html']").search = String(queryOfProblem(walk));
}

const attributeWatcher = new MutationObserver((changes) => {
  linkProblem();
  opening = false;
  if (changes.some(({ attributeName }) => attributeName === "speed")) slowed = false;
  scheduleAddressUpdate();
});

function playOpening() {
  slowed = true;
  walk.speed = OPENING_SPEED;
  walk.play();
  const restoreSpeed = () => {
    if (slowed) walk.removeAttribute("speed");
    slowed = false;
    // The page itself removed `speed`, so the watcher must not treat that as a change by the visitor.
    attributeWatcher.takeRecords();
  };
  walk.addEventListener("playchange", restoreSpeed, { once: true });
}

// The listeners are added only once the element is ready, so that applying the address does not count as
// a change by the visitor.
customElements.whenDefined("knight-walk").then(async () => {
  document.documentElement.classList.add("loaded");
  await walk.ready;
  linkProblem();
  takePageKeys(walk);
  if (opening && !prefersReducedMotion()) playOpening();
  for (const type of ["hopchange", "stepchange", "errorchange", "playchange"])
    walk.addEventListener(type, scheduleAddressUpdate);
  attributeWatcher.observe(walk, { attributeFilter: ATTRIBUTE_NAMES });
});
// On a short phone the sum of a tapped square is below the fold, so the page scrolls the board to the
// top.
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
