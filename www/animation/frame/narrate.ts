// Writes the sentence that tells the visitor what has just happened.

import { indexOf, type Square, targetsOf } from "../../shared/moves.ts";
import type { Words } from "../words/words.ts";
import { type Frame, TOO_SMALL } from "./frame.ts";
import type { Selection } from "./selection.ts";

type Sentence = [key: string, values?: object];

/** The keys of the closing sentences that already state the answer, and so need no ending added. */
const ENDINGS = ["lastHop", "summed", "lookedUp"];

export function narrate(frame: Frame) {
  const { settings, hop, step, words, answer } = frame;
  if (frame.stale) return words.say("stale", settings);
  const [key, values] = step.square
    ? describeTurn(frame, step.square)
    : [sentenceKeyOf(frame), { lost: frame.lost }];
  const count = key === "firstHop" ? 8 - targetsOf(settings, settings.n).length : hop;
  const said = words.say(key, { ...settings, hop, count, chance: answer, ...values });
  return ENDINGS.includes(key) ? said : `${said} ${endingOf(frame)}`.trim();
}

/** Returns the sentence that states the answer at the last step, and "" at any other step. */
export const endingOf = ({ player, words, answer }: Frame) =>
  player.position === player.last ? words.say("ending", { chance: answer }) : "";

/** Returns a sentence about as long as any, as a placeholder that the readout reserves space for. */
export const longestSentence = (words: Words) =>
  `${words.longest("survivalHop", "faded", "safeHop", "firstHop")} ${words.longest("ending")}`;

function sentenceKeyOf(frame: Frame) {
  const { settings, hop, step, forward, player } = frame;
  if (step.phase === "answer") return forward ? "summed" : "lookedUp";
  if (hop === 0) {
    if (!forward) return "survivalStart";
    const invites = frame.panels.includes("controls") && !player.playing && settings.k > 0;
    return invites ? "invitation" : "start";
  }
  if (settings.pace === "square") return hop < settings.k ? "swap" : "lastSwap";

  const survival = frame.survival();
  if (survival === TOO_SMALL) return "faded";
  if (!forward) return "survivalHop";
  if (survival === 0) return "allFell";
  if (survival === 1) return "safeHop";
  if (hop === 1) return "firstHop";
  return hop < settings.k ? "laterHop" : "lastHop";
}

/** Describes the selected square in one line. The readout shows this when there is no inspector panel. */
export function describeSelected(frame: Frame, { square, written, hop, value }: Selection) {
  const values = { ...square, hop, count: hop, chance: frame.spell(value, hop) };
  return frame.words.say(written ? "soFarTitle" : `${frame.settings.view}Value`, values);
}

function describeTurn(frame: Frame, square: Square): Sentence {
  const { settings, hop, grid } = frame;
  const targets = targetsOf(square, settings.n);
  const read = frame.forward ? [square] : targets;
  const total = read.reduce((sum, from) => sum + grid[indexOf(from, settings.n)], 0);
  if (total / 8 === 0 && read.some((from) => frame.valueAt(from) > 0)) return ["faded"];
  const whole = frame.spell(total);
  const eighth = frame.spell(total / 8, hop + 1);
  if (!frame.forward)
    return ["gather", { ...square, count: targets.length, total: whole, chance: eighth }];
  const count = 8 - targets.length;
  const key = count > 0 ? "handOut" : "handOutSafely";
  return [key, { ...square, count, chance: whole, share: eighth }];
}
