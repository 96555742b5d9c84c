// What a prediction is told.
import { gradeGuess, readGuess } from "./guess.ts";

const ASK_AGAIN = "Type one fraction, decimal or percentage, such as 1/4, 0.25 or 25%.";

/**
 * @param text As it was typed.
 * @param traps Wrong answers that have a reason of their own.
 */
export function feedbackOn(
  text: string,
  answer: number,
  traps: { value: number; reply: string }[],
) {
  const guess = readGuess(text);
  if (!guess) return { right: false, reply: ASK_AGAIN };
  const shown = Number(guess.value.toPrecision(8));
  const showsInFull = shown === Number(guess.value.toPrecision(14));
  const read = `Read as ${showsInFull ? shown : `about ${guess.value.toPrecision(4)}`}.`;
  const verdict = gradeGuess(guess, answer);
  if (verdict === "right") return { right: true, reply: `Right. ${read}` };

  const trap = traps.find(({ value }) => gradeGuess(guess, value) === "right");
  const direction = guess.value > answer ? "lower" : "higher";
  let why = trap?.reply ?? `The answer is ${direction} than that. Try again, or reveal it.`;
  if (verdict === "coarse")
    why = "That is close, but too rough. Give more exact digits, or a fraction.";
  if (guess.value < 0) why = "A chance is never below 0.";
  if (guess.value > 1) why = "A chance is at most 1. For a percentage, add %.";
  return { right: false, reply: `${read} ${why}` };
}
