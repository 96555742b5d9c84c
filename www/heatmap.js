// Plays a knight's random walk as a heatmap. Each step() makes one hop, and gives the new grid.
import init, { KnightWalk, knight_probability } from "knight-probability";

const MS_A_HOP = 800;
const BOARD_PIXELS = 1000;
const LARGEST_LABELLED_BOARD = 10;

const [form] = document.forms;
const [canvas] = document.getElementsByTagName("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {KnightWalk} */
let walk;
let timer = 0;
const ready = init().catch(() => {});

/** @type {(chance: number, digits: number) => string} */
const rounded = (chance, digits) => {
  const short = Number(chance.toPrecision(digits));
  return short > 0 && short < 0.001 ? short.toExponential() : String(short);
};

/** @param {Float64Array} grid The chance of standing on each square, row by row. */
function draw(grid) {
  const { n, k, hop, survival } = walk;
  form.hop.value = `${hop} of ${k}`;
  form.survival.value = rounded(survival, 10);
  form.step.ariaDisabled = String(hop === k);

  const side = Math.ceil(BOARD_PIXELS / n);
  const likeliest = grid.reduce((most, chance) => Math.max(most, chance));
  canvas.width = canvas.height = n * side;
  Object.assign(pen, { font: `${side / 4.2}px system-ui, sans-serif`, textAlign: "center" });
  for (const [index, chance] of grid.entries()) {
    const [row, column] = [Math.floor(index / n), index % n];
    const heat = chance / likeliest;
    const unlit = (row + column) % 2 ? "#8883" : "#8881";
    pen.fillStyle = chance > 0 ? `hsl(${48 - 36 * heat} 95% ${86 - 30 * heat}%)` : unlit;
    pen.fillRect(column * side, row * side, side, side);
    if (chance === 0 || n > LARGEST_LABELLED_BOARD) continue;
    pen.fillStyle = "black";
    pen.fillText(rounded(chance, 3), (column + 0.5) * side, (row + 0.6) * side, 0.9 * side);
  }
}

function step() {
  const grid = walk.step();
  if (grid) draw(grid);
  else clearInterval(timer);
}

async function start() {
  await ready;
  clearInterval(timer);
  const [n, k, row, column] = ["n", "k", "row", "column"].map((name) => form[name].valueAsNumber);
  try {
    form.answer.value = rounded(knight_probability(n, k, row, column), 10);
    walk = new KnightWalk(n, k, row, column);
    form.error.value = "";
  } catch (error) {
    form.error.value = /** @type {Error} */ (error).message;
  }
  canvas.hidden = form.results.hidden = form.error.value !== "";
  if (canvas.hidden) return;
  draw(walk.grid());
  if (!stillness.matches) timer = window.setInterval(step, MS_A_HOP);
}

form.addEventListener("change", start);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
form.step.addEventListener("click", () => {
  clearInterval(timer);
  step();
});
document.getElementById("unloaded")?.remove();
start();
