// The right calculation for one input, as a grid and a sentence for each hop.

import { KnightWalk } from "../../../solver/index.ts";
import type { Problem } from "../../../types/element.d.ts";
import { MOST_HOPS_IN_PATHS, spellCount } from "../../check/trials/paths.ts";
import { spell } from "../../trace/spell.ts";

export interface Calculation {
  /** What the number in a square is. */
  key: string;
  /** From hop 0. */
  hops: { grid: Float64Array; sentence: string }[];
  ending: string;
}

const sum = (grid: Float64Array) => grid.reduce((total, value) => total + value);

function describeHop(hop: number, before: number, staying: number) {
  if (before === 0) return `Hop ${hop}: no path is left.`;
  const [moves, landing] = [8 * before, staying].map(spellCount);
  const opening =
    hop === 1
      ? "the knight has 8 moves"
      : `the ${spellCount(before)} paths that are left have 8 moves each, ${moves} in all`;
  const falling = spellCount(8 * before - staying);
  return `Hop ${hop}: ${opening}. Of those, ${landing} land on the board and ${falling} fall off.`;
}

function describeEnding(k: number, staying: number, answer: number) {
  if (k === 0) return "With no hop to make it is still there, so the answer is 1.";
  if (staying === 0) return "So the answer is 0.";
  const total = spellCount(8 ** k);
  const share = `the answer is ${spellCount(staying)}/${total} = ${answer}.`;
  if (k === 1) return `Each move has chance 1/8, so ${share}`;
  return `If those that fell off hopped on, there would be ${Array(k).fill(8).join(" × ")} = ${total} paths, all as likely. So ${share}`;
}

export function calculate({ n, k, row, column }: Problem): Calculation {
  const walk = new KnightWalk(n, k, row, column);
  const chances = [walk.grid(), ...walk];
  const answer = walk.survival;
  walk.free();
  const start = `The knight starts on row ${row}, column ${column}.`;
  if (k > MOST_HOPS_IN_PATHS)
    return {
      key: "Each square shows the chance of standing on it.",
      hops: chances.map((grid, hop) => ({
        grid,
        sentence: hop ? `After hop ${hop}, the squares add up to ${spell(sum(grid))}.` : start,
      })),
      ending: `So the answer is ${spell(answer)}.`,
    };
  const counts = chances.map((grid, hop) => grid.map((chance) => Math.round(chance * 8 ** hop)));
  const staying = counts.map(sum);
  return {
    key: "Each square shows how many paths end on it.",
    hops: counts.map((grid, hop) => ({
      grid,
      sentence: hop ? describeHop(hop, staying[hop - 1], staying[hop]) : start,
    })),
    ending: describeEnding(k, staying[k], answer),
  };
}
