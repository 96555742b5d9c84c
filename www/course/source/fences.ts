// Markdown's fences, round code that was copied from a page or a chat.

/** A line of backticks or tildes, with any label, or backticks that end the last line of code. */
export const FENCE = /^ {0,3}(?:`{3,}[^`\r\n]*|~{3,}[\w+#]*(?: .*)?)$|(?<=[^`\s]) ?`{3}[ \t]*$/gm;
/** The heading of a solution, or its export, in any of the languages. */
export const DEFINES =
  /\b(def|function|const|let|var|double)\s+knight_?probability\b|^[^\S\r\n]*(public )?knight_?probability\(.*\{|(exports =|export default) (function|class|\()/im;
/** The same, where a sentence such as "The function knight_probability returns…" must not count. */
const LINE_DEFINES =
  /^((export|default|async|public|static) )*(def|function|const|let|var|double) +knight_?probability *[(=:]/im;
/**
 * A string of several lines, which may hold fences as text: Python's or Java's, C++'s raw one, or a
 * JavaScript template.
 */
const LONG_STRING = [
  String.raw`"""(?:\\[^]|[^\\])*?"""|'{3}(?:\\[^]|[^\\])*?'{3}`,
  String.raw`\bR"\w*\([^]*?(?:\)\w*"|$(?!\n))`,
  String.raw`(?<!\x60)\x60(?:\\[^]|[^\x60\\])+\x60(?!\x60)`,
].join("|");
/** A quote starts no long string if it is escaped, or stands in a short string or a line's comment. */
const OTHER_TEXT = String.raw`\\.|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:#|//).*`;
const BLOCK_COMMENT = String.raw`^/\*(?:(?!^/\*)[^])*?\*/`;
const TEXT_TO_KEEP = `${LONG_STRING}|${OTHER_TEXT}`;
const STRING_OR_COMMENT = new RegExp(`${TEXT_TO_KEEP}|${BLOCK_COMMENT}`, "gm");
const STRING_OR_FENCE = new RegExp(`(${TEXT_TO_KEEP})|${FENCE.source}`, "gm");
/** A block may stand in a list or a quotation. */
const MARGIN = /^[ \t>]+/gm;
const NOT_CODE = /\b(text|txt|plain(text)?|output|console|sh|bash|shell|math)\b/i;
/** One with a letter in it, and no label such as "Output: ". */
const LINE_OF_CODE = /^(?![A-Z][a-z ]*: ).*[A-Za-z]/m;

export const blank = (text: string) => text.replace(/.+/g, "");

/** Removes the fences, but not those that are part of a string. */
export const withoutFences = (text: string) => text.replace(STRING_OR_FENCE, "$1");

/**
 * How many blocks of code a text with fences has. A block that only shows a command or its output is none.
 */
export function countBlocks(text: string) {
  const bare = text.replace(MARGIN, "").replace(STRING_OR_COMMENT, "");
  const fences = bare.match(FENCE) ?? [];
  const blocks = bare.split(FENCE).filter((part, index) => {
    if (LINE_DEFINES.test(part)) return true;
    return index % 2 === 1 && LINE_OF_CODE.test(part) && !NOT_CODE.test(fences[index - 1]);
  });
  return blocks.length;
}

/** For an answer that was copied whole: only the fenced part that holds the solution is kept. */
export function withoutProse(text: string) {
  const parts = text.split(FENCE);
  const kept = parts.findIndex((part, index) => index % 2 === 1 && DEFINES.test(part));
  return kept < 0
    ? text
    : parts.map((part, index) => (index === kept ? part : blank(part))).join("");
}
