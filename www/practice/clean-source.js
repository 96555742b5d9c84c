// Undoes what pasting does to code. Lines keep their numbers, and strings and comments their text.

/** @import { Language } from "./languages.js" */

const STRINGS = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
const C_COMMENTS = String.raw`//.*|/\*[^]*?\*/`;
const UNTOUCHED = {
  python: `#.*|"""[^]*?"""|'''[^]*?'''|${STRINGS}`,
  javascript: String.raw`${C_COMMENTS}|\x60(?:\\[^]|[^\x60\\])*\x60|${STRINGS}`,
  java: `${C_COMMENTS}|"""[^]*?"""|${STRINGS}`,
};
/** A string whose quotes, or one of them, a phone has curled. */
const CURLED = String.raw`["“”„][^"“”\n]*["“”]|['‘’‚][^'‘’\n]*['‘’]`;

/** @param {string} source @param {Language} language */
export function cleanSource(source, language) {
  const tokens = new RegExp(String.raw`(${UNTOUCHED[language]})|(${CURLED})|[\p{Zs}\p{Cf}−]`, "gu");
  const cleaned = source
    .replace(/\r\n?/g, "\n")
    .replace(/["“”]{3}/g, '"""')
    .replace(/['‘’]{3}/g, "'''")
    .replace(tokens, (token, untouched, curled) => {
      if (untouched) return token;
      if (curled) {
        const quote = /^["“”„]/.test(token) ? '"' : "'";
        return quote + token.slice(1, -1) + quote;
      }
      if (token === "−") return "-";
      return /\p{Zs}/u.test(token) ? " " : "";
    });
  if (language !== "python") return cleaned;
  const indents = new RegExp(`${UNTOUCHED.python}|^([ \\t]+)`, "gm");
  return cleaned.replace(indents, (token, indent) => (indent ? expandTabs(indent) : token));
}

/** Python refuses tabs mixed with spaces. This reads them as the editor shows them. @param {string} indent */
function expandTabs(indent) {
  let width = 0;
  for (const character of indent) width += character === "\t" ? 4 - (width % 4) : 1;
  return " ".repeat(width);
}
