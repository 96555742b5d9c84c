// Reads a solution's list of moves from its answers for one hop on 7×7.
//
// The move (2, 1) lands on the board from rows up to 4 and columns up to 5. Of the starts (4, 5), (5, 5),
// (4, 6) and (5, 6), it counts only for the first. Every other move cancels out of
//
//     answer(4, 5) - answer(5, 5) - answer(4, 6) + answer(5, 6)  =  6/8 - 4/8 - 4/8 + 3/8  =  1/8
//
// That is the move's weight. It is 0 if the list lacks the move, and 2/8 if it has it twice.

import { MOVES } from "../../../shared/moves.ts";
import { isSmall, range } from "../trials/cases.ts";
import { agrees, type Trial } from "../trials/trial.ts";
import { solvers } from "./solver.ts";

const SIDE = 7;
/** The longest step, down or across, that a board of that side can show. */
const REACH = 3;
/** A solution divides by 8, or by the length of its list. */
const DIVISORS = [8, 7, 9, 6, 10, 5, 4];

/**
 * The lines whose answers, added with these signs, leave only the moves with this offset: a move
 * first lands on the board from the line that is as far from the edge as the move is long.
 */
function isolating(offset: number): [line: number, sign: number][] {
  if (offset < 0)
    return [
      [-offset, 1],
      [-offset - 1, -1],
    ];
  if (offset > 0)
    return [
      [SIDE - 1 - offset, 1],
      [SIDE - offset, -1],
    ];
  return [
    [0, 1],
    [SIDE - 1, 1],
    [REACH, -1],
  ];
}

/** @param answers One for each start, in reading order. */
function weightOf([down, across]: number[], answers: Trial[]) {
  let weight = 0;
  for (const [row, rowSign] of isolating(down)) {
    for (const [column, columnSign] of isolating(across)) {
      weight += rowSign * columnSign * answers[row * SIDE + column].value;
    }
  }
  return weight;
}

export function findWrongMoves(trials: Trial[]) {
  const answers = trials.filter(({ n, k }) => n === SIDE && k === 1);
  if (answers.length < SIDE ** 2) return false;
  const offsets = range(SIDE).map((line) => line - REACH);
  const weighted = offsets
    .flatMap((down) => offsets.map((across) => [down, across]))
    .map((move) => ({ move, weight: weightOf(move, answers) }));
  // The right divisor turns each weight into the times that its move is listed.
  const divisor = DIVISORS.find((candidate) =>
    weighted.every(({ weight }) =>
      [0, 1, 2, 3].some((times) => Math.abs(weight * candidate - times) < 1e-5),
    ),
  );
  if (!divisor) return false;

  const moves = weighted.flatMap(({ move, weight }) =>
    range(Math.round(weight * divisor)).map(() => move),
  );
  const [used, knights] = [moves, MOVES].map((list) => list.map((move) => `(${move.join(", ")})`));
  const missing = knights.filter((move) => !used.includes(move));
  const extra = used.filter((move, index) => !knights.includes(move) || used.indexOf(move) < index);
  // A list that is mostly wrong is more likely some other mistake.
  if (missing.length + extra.length === 0 || missing.length > 4 || extra.length > 4) return false;

  // One hop suggested the list. It has to explain the results for more hops too.
  const [model] = solvers({ style: ["guarded"], moves: [moves] });
  const fits = (trial: Trial) => agrees(trial, Number(model(trial)) * (8 / divisor) ** trial.k);
  if (!trials.filter((trial) => isSmall(trial) && trial.k > 0).every(fits)) return false;
  const faults = [
    missing.length && `without ${missing.join(", ")}`,
    extra.length && `with an extra ${extra.join(", ")}`,
  ];
  return {
    detail: `In (rows, columns), that knight moves ${faults.filter(Boolean).join(" and ")}. The signs are reversed if your squares gather from their sources.`,
  };
}
