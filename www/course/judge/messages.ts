// What a compiler or a dying process says, in short.

import { LONGEST_QUOTE, shortened, withLine } from "../check/trials/wording.ts";

export const DEFINE_IN_CPP =
  "Define double knightProbability(int n, int k, int row, int column), alone or in a class Solution.";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a compiler may colour its messages.
const COLOURS = /\x1b\[[\d;]*[mK]/g;
/** The place of a message of g++'s or javac's, if it is in the learner's code or at our call of it. */
const OWN_LINE = /\b(?:solution\.cpp|call\.cpp|Main\.java):(\d+)/;
const ERROR = /(?:\berror: |(?=undefined reference|relocation truncated))(.*)/;
/** What javac adds to "cannot find symbol". */
const SYMBOL = /^ +symbol: +(.*)/;
/** As a shell, or Python's faulthandler, words each. */
const SIGNALS = {
  SIGSEGV: "Segmentation fault",
  SIGABRT: "Aborted",
  SIGFPE: "Floating.point exception",
  SIGBUS: "Bus error",
  SIGILL: "Illegal instruction",
  SIGXFSZ: "File size limit exceeded",
  SIGPIPE: "Broken pipe",
  SIGXCPU: "CPU time limit exceeded",
  SIGKILL: "Killed",
};

const ending = (text: string) => text.slice(-LONGEST_QUOTE).replace(/\s+/g, " ").trim();

/** The first error, since the rest often follow from it. Undefined if it is no compiler's text. */
export function compileErrorIn(text: string) {
  const lines = text.replace(COLOURS, "").split(/\r?\n/);
  const first = lines.findIndex((line) => ERROR.test(line));
  if (first < 0) return undefined;
  const [, message] = ERROR.exec(lines[first]) as string[];
  const [, symbol] = SYMBOL.exec(lines[first + 3] ?? "") ?? [];
  // An error inside a library's header follows the learner's line that led to it.
  const leading = lines.slice(0, first).filter((line) => line.includes("required from"));
  const places = [lines[first], ...leading.reverse()].map((line) => OWN_LINE.exec(line));
  const [place = "", line] = places.find(Boolean) ?? [];
  let words = shortened(symbol ? `${message}: ${symbol}` : message);
  if (place.startsWith("call")) words = `${DEFINE_IN_CPP} It could not be called so: ${words}`;
  return { text: withLine(words, line), isOwn: Boolean(line) };
}

export const describeCompileError = (text: string) =>
  compileErrorIn(text)?.text ??
  (ending(text.replace(COLOURS, "")) || "The compiler gave no message.");

/** For a crash that the program itself had no chance to record. */
export function describeCrash(stderr: string) {
  const [, finding] = /SUMMARY: (\w+Sanitizer: \S+)/.exec(stderr) ?? [];
  const [, line] = OWN_LINE.exec(stderr) ?? [];
  if (finding) return withLine(finding, line);
  const [signal] =
    Object.entries(SIGNALS).find(([name, words]) => RegExp(`${name}|${words}`).test(stderr)) ?? [];
  return signal ?? (ending(stderr) || "no signal was reported");
}
