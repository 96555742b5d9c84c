// Why a square has its value, in words.

/** @import { Square } from "./settings.js" */
/** @import { Frame } from "./view.js" */
import { formatChance, plural, superscript } from "./format.js";
import { hopsFrom } from "./hops.js";

/** 8^17 = 2^51: up to here a double holds every count of paths exactly. */
const LAST_EXACT_HOP = 17;

/** @param {Frame} frame @param {Square} square */
export function explain({ settings, hop, grid, previous, underflow }, square) {
  const { n } = settings;
  const forward = settings.view === "position";
  const chance = grid[square.row * n + square.column];
  const value = chance === 0 && underflow ? "0, or too small to hold" : formatChance(chance);
  const hops = hopsFrom(square, n);
  const feeders = hops.filter(({ onBoard }) => onBoard);
  const exits = hops.filter(({ onBoard }) => !onBoard);
  const wrongColour =
    forward && (square.row + square.column + settings.row + settings.column + hop) % 2 === 1;

  let sum = "";
  let reason;
  if (!previous) {
    reason = forward
      ? `The knight ${chance ? "starts here" : "has not hopped yet"}.`
      : "With no hop to make, every square is safe.";
  } else if (feeders.length === 0) {
    reason = "No square is a knight’s move from here.";
  } else {
    const terms = feeders.map(({ row, column }) => formatChance(previous[row * n + column]));
    sum = `(${terms.join(" + ")}) ÷ 8 = ${formatChance(chance)}`;
    reason = forward
      ? `Each ringed square hands on an eighth of what it held at hop ${hop - 1}.`
      : `Each ringed square gives an eighth of its own chance over ${plural(hop - 1, "hop")}.`;
    if (wrongColour)
      reason = `The ringed squares all held 0 at hop ${hop - 1}, as a knight changes square colour on every hop.`;
  }

  const paths = 8 ** hop;
  const directions = exits.map(
    ({ down, across }) =>
      `${down < 0 ? "up" : "down"} ${Math.abs(down)} ${across < 0 ? "left" : "right"} ${Math.abs(across)}`,
  );
  return {
    title: `Row ${square.row}, column ${square.column}: ${value}`,
    sum,
    reason,
    exact:
      hop > 0 && hop <= LAST_EXACT_HOP
        ? `Exactly ${(chance * paths).toLocaleString("en")} of 8${superscript(hop)} = ${plural(paths, "path")}.`
        : "",
    exits: `Of its own 8 hops, ${exits.length ? `${exits.length} (×)` : "none"} ${exits.length > 1 ? "leave" : "leaves"} the board.`,
    directions: directions.join(", "),
  };
}
