// Plays a knight's random walk as a heatmap. Each step() makes one hop, and gives the new grid.
import init, { KnightWalk, knight_probability } from "knight-probability";

const MS_A_HOP = 900;
const BOARD_PIXELS = 1200;
const LARGEST_LABELLED_BOARD = 10;
/** A double soon loses digits below this, and then becomes 0. */
const TINY = 1e-300;

const [form] = document.forms;
const [canvas] = document.getElementsByTagName("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const palette = getComputedStyle(canvas).getPropertyValue("--heat").split(",");
const fields = ["n", "k", "row", "column"].map((name) => form[name]);
/** @type {KnightWalk} */
let walk;
/** The chance that gets the palest colour. It holds for all hops, so the board fades as it drains. */
let palest = 0;
let timer = 0;

/** @param {number} chance */
const powerOf = (chance) => Math.floor(Math.log10(Math.max(chance, TINY)));
/** If a first move lands, the knight can hop to and fro, so a 0 is only a chance too small to hold. */
const canLand = () => knight_probability(walk.n, 1, walk.row, walk.column) > 0;
/** @param {number} chance */
const writeTotal = (chance) =>
  chance < TINY && canLand() ? `below ${TINY}` : String(Number(chance.toPrecision(10)));

/** @type {(chance: number, peak: number) => string} One board's numbers share one notation. */
function writeSquare(chance, peak) {
  if (peak >= 0.001) return chance < 0.0001 ? "<0.0001" : chance.toFixed(4);
  const scaled = chance / 10 ** powerOf(peak);
  return `${scaled < 0.01 ? "<0.01" : scaled.toFixed(2)}e${powerOf(peak)}`;
}

/** @param {Float64Array} grid The chance of standing on each square, row by row. */
function draw(grid) {
  const { n, k, row, column, hop, survival } = walk;
  form.hop.value = `${hop} of ${k}`;
  form.survival.value = writeTotal(survival);
  Object.assign(form.slider, { max: k, value: hop });
  // The stylesheet draws the empty squares, the knight and the bar from these.
  for (const [name, value] of Object.entries({ n, row, column, hop, survival }))
    form.style.setProperty(`--${name}`, String(value));

  const side = Math.ceil(BOARD_PIXELS / n);
  const peak = grid.reduce((most, chance) => Math.max(most, chance));
  canvas.width = canvas.height = n * side; // This also clears it.
  Object.assign(pen, { font: `${side / 4.4}px system-ui, sans-serif`, textAlign: "center" });
  for (const [square, chance] of grid.entries()) {
    if (chance === 0) continue;
    const [left, top] = [(square % n) * side, Math.floor(square / n) * side];
    const heat = Math.max(0, 1 - Math.log(chance) / Math.log(palest)); // 0 at `palest`, and 1 at 1.
    const shade = Math.round(heat * (palette.length - 1));
    pen.fillStyle = palette[shade];
    pen.fillRect(left, top, side, side);
    if (n > LARGEST_LABELLED_BOARD || hop === 0) continue;
    pen.fillStyle = shade > 0.6 * palette.length ? "white" : "black";
    pen.fillText(writeSquare(chance, peak), left + side / 2, top + 0.6 * side, 0.9 * side);
  }
}

function playOneHop() {
  const grid = walk.step();
  if (grid) draw(grid);
  if (walk.hop === walk.k) setPlaying(false);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  if (playing && walk.hop === walk.k) draw(walk.seek(0));
  timer = playing && walk.k > 0 ? window.setInterval(playOneHop, MS_A_HOP) : 0;
  form.play.textContent = timer ? "Pause" : "Play";
}

/** @param {number} hop */
function pauseAt(hop) {
  setPlaying(false);
  draw(walk.seek(hop));
}

function start() {
  const [n, k, row, column] = fields.map((field) => field.valueAsNumber);
  try {
    const answer = knight_probability(n, k, row, column);
    const averageAtLastHop = answer / n ** 2;
    palest = 10 ** powerOf(Math.min(0.1, Math.max(averageAtLastHop, 1e-6)));
    walk = new KnightWalk(n, k, row, column);
    form.error.value = "";
    form.answer.value = writeTotal(answer);
    form.palest.value = `≤ ${palest.toPrecision(1)}`;
    draw(walk.grid());
  } catch (error) {
    form.error.value = /** @type {Error} */ (error).message.replace("got NaN", "got no number");
  }
  setPlaying(!form.error.value && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  const query = `?${new URLSearchParams(fields.map(({ name, value }) => [name, value]))}`;
  /** @type {HTMLAnchorElement} */ (document.getElementById("full-animation")).search = query;
  history.replaceState(null, "", query);
}

const address = new URLSearchParams(location.search);
for (const field of fields) field.value = address.get(field.name)?.trim() ?? field.value;
await init().catch(console.error); // If this fails, start() shows the visitor an error.
form.problem.addEventListener("input", start);
form.play.addEventListener("click", () => setPlaying(!timer));
form.slider.addEventListener("input", () => pauseAt(form.slider.valueAsNumber));
form.next.addEventListener("click", () => pauseAt(Math.min(walk.hop + 1, walk.k)));
start();
