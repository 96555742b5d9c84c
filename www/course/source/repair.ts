// Undoes what pasting does to code. A language takes the first candidate that it can parse, and the
// first differs from the text only by its line endings, an untouched starter, and Markdown's fences
// outside strings. Java and C++ get one try, which `fullyRepaired` prepares. Lines keep their numbers.

import { spellCount } from "../check/trials/paths.ts";
import { withoutComments } from "./braces.ts";
import { blank, countBlocks, DEFINES, FENCE, withoutFences, withoutProse } from "./fences.ts";
import { LoadError } from "./load-error.ts";

/** A string in plain quotes, triple or single, or an escaped quote, which starts none. */
const STRAIGHT = String.raw`\\["']|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
/** A string whose quotes, or one of them, a phone has curled. */
const CURLED = String.raw`["“”„][^"“”„\n]*["“”]|['‘’‚][^'‘’‚\n]*['‘’]`;
/** The same for triple quotes. Straight ones count only if no straight ones close them. */
const CURLED_TRIPLE = [`"“”`, "'‘’"]
  .map(([straight, ...curls]) => {
    const [curl, any] = [`[${curls.join("")}]`, `[${straight}${curls.join("")}]`];
    return `(?:${curl}${any}{2}|${straight}{3}(?![^]*?${straight}{3}))[^]*?${any}{3}(?!${any})`;
  })
  .join("|");
/** Lone words, such as "Solution", above the first fence. */
const HEADING = /^\s*(?:\w+[ \t]*\n\s*)+(?=```|~~~)/;
/** What a page writes above a listing. */
const CAPTION = /^\s*((python|javascript|typescript|java|copy( code)?) *\n+)+/i;
const STRINGS = new RegExp(`(${CURLED_TRIPLE})|${STRAIGHT}|(${CURLED})`, "g");

/** Many times a solution's length. It bounds the time that reading takes. */
const LONGEST_SOURCE = 100_000;

/** From the gentlest. Each is applied on top of those before it. */
const REPAIRS: ((code: string) => string)[] = [
  // These go at once, since JavaScript would parse a fence as a string, and a heading as a name.
  (code) => withoutFences(code.replace(/\r\n?/g, "\n").replace(HEADING, blank)),
  (code) => code.replace(CAPTION, blank),
  withoutLineNumbers,
  (code) => code.replace(/^[\p{Zs}\p{Cf}\t]+/gmu, plainIndent),
  // Unusual spaces, and invisible marks.
  (code) => code.replace(/\p{Zs}/gu, " ").replace(/\p{Cf}/gu, ""),
  // The prompts of Python's shell.
  (code) => (/^>>> /m.test(code) ? code.replace(/^(>>>|\.\.\.)( |$)/gm, "") : code),
  (code) => code.replace(/[−–—]/g, "-"),
  (code) =>
    code.replace(STRINGS, (text, triple, single) => {
      if (!triple && !single) return text;
      const quotes = (/^["“”„]/.test(text) ? '"' : "'").repeat(triple ? 3 : 1);
      return quotes + text.slice(quotes.length, -quotes.length) + quotes;
    }),
];

/**
 * The code as typed, then ever more repaired. Of several fenced blocks, any choice would be a guess,
 * so they are refused. So is a very long text.
 * @param starter Left out if it is still there, untouched, beside a pasted solution.
 */
export function candidatesOf(source: string, starter = "") {
  if (source.length > LONGEST_SOURCE) {
    const [typed, limit] = [source.length, LONGEST_SOURCE].map(spellCount);
    throw new LoadError(`It is too long: ${typed} characters, and the limit is ${limit}.`);
  }
  const pasted = source.replace(starter.trim(), blank);
  const whole = DEFINES.test(pasted) ? pasted : source;
  const blocks = countBlocks(whole);
  if (blocks > 1)
    throw new LoadError(
      `It has ${blocks} blocks of code, so none was graded. Keep the one that you mean, and delete the rest.`,
    );
  const candidates = [whole, withoutProse(whole)].flatMap((code) => {
    let candidate = code;
    return REPAIRS.map((repair) => {
      candidate = repair(candidate);
      return candidate;
    });
  });
  return [...new Set(candidates)];
}

/**
 * For Java and C++, which get one try at compiling. Repairs leave valid code as it is, but for spaces
 * and dashes in its strings.
 */
export function fullyRepaired(source: string, starter = "") {
  const candidates = candidatesOf(source, starter);
  // Fences in a comment do not make prose of the code around them.
  if (withoutComments(source).match(FENCE)) return candidates[candidates.length - 1];
  return REPAIRS.reduce((code, repair) => repair(code), candidates[0]);
}

/**
 * For code copied from a listing, where each line starts with its number. A line that an edit adds
 * repeats its neighbour's.
 */
function withoutLineNumbers(code: string) {
  const margins = code.match(/^ *\d+(?:[.:)]| *\|)?/gm) ?? [];
  const numbers = margins.map((margin) => Number.parseInt(margin, 10));
  const areInOrder = numbers.every((number, index) => index === 0 || number >= numbers[index - 1]);
  if (!areInOrder || 2 * margins.length <= code.trim().split(/\n+/).length) return code;
  // "9 x" over "10 y" lines up once the numbers are cut. "9  x" over "10 y" does once they are blanked.
  // The right way is the one that leaves fewer kinds of indentation.
  const marginAndTab = /^ *\d+(?:[.:)]| *\|)?\t?/gm;
  const cut = code.replace(marginAndTab, "");
  const blanked = code.replace(marginAndTab, (margin) => " ".repeat(margin.length));
  const indents = (text: string) => [...new Set(text.match(/^[ \t]*(?=\S)/gm))];
  const text = indents(blanked).length < indents(cut).length ? blanked : cut;
  const least = Math.min(...indents(text).map(({ length }) => length));
  return text.replace(new RegExp(`^ {${least}}`, "gm"), "");
}

/** Python refuses tabs mixed with spaces. This reads them as the editor shows them. */
function plainIndent(indent: string) {
  let width = 0;
  for (const character of indent.replace(/\p{Cf}/gu, ""))
    width += character === "\t" ? 4 - (width % 4) : 1;
  return " ".repeat(width);
}
