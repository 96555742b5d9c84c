// Each public call, beside JavaScript that does the same work. Every entrant returns a chance, and
// leaves its last grid in `sink`, so that the race can check that they agree.
/** @import { Solver } from "./baselines/answer.js" */
import { exactProbability, KnightWalk, knight_probability, survivalGrid } from "../pkg/index.js";
import { textbook, tuned, tunedFraction, tunedGrid } from "./baselines/answer.js";
import { TunedWalk } from "./baselines/walk.js";

/**
 * @typedef {object} Entrants
 * @property {Solver} ours
 * @property {Solver} best
 * @property {Solver} [textbook]
 * @property {(n: number, k: number) => void} [floor] Making and filling the arrays, with no hop.
 */

/** @type {Float64Array[]} */
const keptGrids = [];
/** @param {number} n */
function keptGrid(n) {
  keptGrids[n] ??= new Float64Array(n * n);
  return keptGrids[n];
}

/** The grid made last is stored here, so that no engine can leave out making it. */
export const sink = { grid: keptGrid(0) };

/** @param {{ numerator: bigint, denominator: bigint }} fraction */
const quotient = ({ numerator, denominator }) => Number(numerator) / Number(denominator);

/** @param {KnightWalk} walk */
function finish(walk) {
  const { survival } = walk;
  walk.free();
  return survival;
}

/** @type {Solver} */
function tunedSteps(n, k, row, column) {
  const walk = new TunedWalk(n, k, row, column);
  for (let grid = walk.step(); grid; grid = walk.step()) sink.grid = grid;
  return walk.survival;
}

/** @type {(n: number, k: number) => void} */
function newArraysAlone(n, k) {
  const grid = keptGrid(n);
  for (let hop = 0; hop < k; hop++) {
    sink.grid = new Float64Array(n * n);
    sink.grid.set(grid);
  }
}

// The loops are written out for each class, since a shared one would be optimised for neither.
/** @type {Record<string, Entrants>} */
export const CALLS = {
  knight_probability: { ours: knight_probability, best: tuned, textbook },
  "step()": {
    ours(n, k, row, column) {
      const walk = new KnightWalk(n, k, row, column);
      for (let grid = walk.step(); grid; grid = walk.step()) sink.grid = grid;
      return finish(walk);
    },
    best: tunedSteps,
    floor: newArraysAlone,
  },
  "for…of": {
    ours(n, k, row, column) {
      const walk = new KnightWalk(n, k, row, column);
      for (const grid of walk) sink.grid = grid;
      return finish(walk);
    },
    best: tunedSteps,
  },
  "step(into)": {
    ours(n, k, row, column) {
      const walk = new KnightWalk(n, k, row, column);
      const grid = keptGrid(n);
      sink.grid = grid;
      while (walk.step(grid));
      return finish(walk);
    },
    best(n, k, row, column) {
      const walk = new TunedWalk(n, k, row, column);
      const grid = keptGrid(n);
      sink.grid = grid;
      while (walk.step(grid));
      return walk.survival;
    },
  },
  "seek(k)": {
    ours(n, k, row, column) {
      const walk = new KnightWalk(n, k, row, column);
      sink.grid = walk.seek(k);
      return finish(walk);
    },
    best(n, k, row, column) {
      const walk = new TunedWalk(n, k, row, column);
      sink.grid = walk.seek(k) ?? sink.grid;
      return walk.survival;
    },
  },
  survivalGrid: {
    ours(n, k) {
      sink.grid = survivalGrid(n, k);
      return sink.grid[0];
    },
    best(n, k) {
      sink.grid = tunedGrid(n, k);
      return sink.grid[0];
    },
  },
  exactProbability: {
    ours: (n, k, row, column) => quotient(exactProbability(n, k, row, column)),
    best: (n, k, row, column) => quotient(tunedFraction(n, k, row, column)),
  },
};
