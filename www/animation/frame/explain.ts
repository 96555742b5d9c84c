// Writes the sums that explain a square's value (for the inspector) and where the chance has gone (for
// the ledger).

import { hopsFrom, onBoard, targetsOf } from "../../shared/moves.ts";
import { isRounded, superscript } from "../words/numbers.ts";
import { LONG_CHANCE, type Words } from "../words/words.ts";
import { type Frame, NOISE, TOO_SMALL } from "./frame.ts";
import type { Selection } from "./selection.ts";

/** The last hop at which a double holds every count of paths exactly, since 8^17 = 2^51. */
const LAST_EXACT_HOP = 17;
const DIGITS = 4;
/** Below this share, the ledger's two parts would need too many decimals to add up visibly to 1. */
const SMALLEST_SHARE = 1e-4;

export function explain(frame: Frame, selection: Selection) {
  const { settings, words } = frame;
  const { square, written, hop, value, terms, awaited } = selection;
  const exits = hopsFrom(square).filter(({ row, column }) => !onBoard(settings.n, row, column));
  const paths = 8 ** hop;
  const exact = { count: value * paths, power: words.numbers.plain(8) + superscript(hop), paths };
  const chance = frame.spell(value, hop);
  return {
    title: words.say(written ? "soFarTitle" : "squareTitle", { ...square, chance }),
    sum: terms.length > 0 && value !== TOO_SMALL ? sumOf(frame, selection) : "",
    reason: words.say(reasonFor(frame, selection), { hop: hop - 1, count: awaited }),
    exact: hop > 0 && hop <= LAST_EXACT_HOP && awaited === 0 ? words.say("exactly", exact) : "",
    exits: words.say(exits.length ? "exits" : "noExit", { count: exits.length }),
    // Screen readers get this text in place of the crosses on the board.
    landings: exits.map((exit) => words.say("exit", exit)).join(" "),
  };
}

function reasonFor({ settings, forward }: Frame, { square, hop, value, awaited }: Selection) {
  if (hop === 0 && !forward) return "survivalStart";
  if (hop === 0) return value ? "startsHere" : "notYet";
  if (targetsOf(square, settings.n).length === 0) return "isolated";
  if (awaited > 0) return forward ? "awaited" : "unwritten";
  if (!forward) return "gathered";
  // Each hop changes the colour of the knight's square.
  const rightColour = (square.row + square.column + settings.row + settings.column + hop) % 2 === 0;
  return rightColour ? "handedOn" : "wrongColour";
}

function sumOf(frame: Frame, { hop, value: chance, terms }: Selection) {
  const { numbers } = frame.words;
  const fractions = frame.inFractions(hop);
  const values = terms.map(({ value }) => value);
  const spell = (value: number, ofHop: number) =>
    fractions
      ? frame.spell(value, ofHop)
      : numbers.rounded(value === TOO_SMALL ? 0 : value, DIGITS);
  const rounded = !fractions && [...values, chance].some((value) => isRounded(value, DIGITS));
  const added = values.map((value) => spell(value, hop - 1));
  return writeSum(numbers, added, rounded ? "≈" : "=", spell(chance, hop));
}

const writeSum = (numbers: Words["numbers"], terms: string[], sign: string, result: string) =>
  numbers.inOrder(`(${terms.join(" + ")}) ÷ ${numbers.plain(8)} ${sign} ${result}`);

/**
 * Returns a long title and a sum of eight terms, as a placeholder that a panel reserves space for.
 * @param chance A sample term, which has as many digits as the space should allow for.
 */
export function longSum(words: Words, chance: number = LONG_CHANCE) {
  const term = words.numbers.plain(chance);
  const sum = writeSum(words.numbers, Array(8).fill(term), "=", term);
  return `${words.longest("squareTitle", "soFarTitle")}\n${sum}`;
}

/** Writes the chance on the board and the chance that is gone, rounded so that they add up to 1. */
export function balance(frame: Frame) {
  const { words, hop } = frame;
  const survival = frame.survival();
  const smaller = Math.min(survival, 1 - survival);
  if (frame.inFractions(hop) || smaller === 0)
    return words.say("ledger", { on: frame.spell(survival), gone: frame.spell(1 - survival) });

  if (smaller < SMALLEST_SHARE) {
    // A tiny survival is accurate until it underflows. A tiny 1 − survival is mostly rounding error much
    // sooner.
    const unclear = survival < 0.5 ? survival === TOO_SMALL : smaller < NOISE;
    const shares = [
      unclear ? words.say("almostZero") : frame.spell(smaller),
      words.say("almostOne"),
    ];
    const [on, gone] = survival < 0.5 ? shares : shares.reverse();
    return words.say("ledgerRounded", { on, gone });
  }
  // Both parts get enough decimals for the smaller one to show `DIGITS` significant digits.
  const decimals = DIGITS - 1 - Math.floor(Math.log10(smaller));
  const on = Number(survival.toFixed(decimals));
  const gone = Number((1 - on).toFixed(decimals));
  return words.say(on === survival ? "ledger" : "ledgerRounded", { on, gone });
}
