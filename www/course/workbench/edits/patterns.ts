// Pieces of regular expressions that Python and JavaScript share. They need not be exact, since
// an edit that makes nonsense fails when it is tried.

/** The characters that can start a name. The last range holds the letters that program.ts has disguised. */
const LETTER = String.raw`A-Za-z_$\u00c0-\ud7ff\ue161-\ue17a`;

/** Matches an identifier. A field such as `self.memo` counts as one name. */
export const NAME = String.raw`(?:(?:self|this)\.#?)?[${LETTER}][\d${LETTER}]*`;
export const NUMBER = String.raw`\d+(?:\.\d*)?`;

/** The forms that `$` and the two quotation marks have in a string that program.ts has masked. */
export const MASKED_DOLLAR = "\ue024";
export const MASKED_QUOTE = "[\ue022\ue027]";

const nested = (depth: number): string =>
  String.raw`[([{](?:[^()[\]{}]${depth > 0 ? `|${nested(depth - 1)}` : ""})*[)\]}]`;

/** Matches a pair of brackets with their contents, which may hold four more levels of brackets. */
export const GROUP = nested(4);
/** Matches an argument or an index: everything up to the next comma or closing bracket. */
export const ITEM = String.raw`(?:[^,()[\]{}]|${GROUP})+`;

/** The keywords of only one language. Each is an ordinary name in the other. */
export const OWN_KEYWORDS = {
  python: "and def del elif except from global is lambda nonlocal not or pass raise".split(" "),
  script: `case catch const default do export extends function interface let new of private public
    readonly static throw type typeof var`.split(/\s+/),
};
export const KEYWORDS = new Set([
  ...OWN_KEYWORDS.python,
  ...OWN_KEYWORDS.script,
  ...`as assert async await break class continue else finally for if import in return try while with
    yield`.split(/\s+/),
]);

/** Matches a whole operand with its members, indices and calls, such as `8`, `r` or `grid[r].get(c)`. */
export const OPERAND = String.raw`(?!(?:${[...KEYWORDS].join("|")})\b)(?:${NAME}|${NUMBER}|(?<![\w)\]])${GROUP})(?:\??\.${NAME}|(?:\?\.)?${GROUP})*(?![\w([.])`;

export const OPERATOR = String.raw`\*\*=?|\/\/=?|[=!]==?|[<>]=|=>|->|<<|>>|\+\+|--|&&|\|\||\?\?|[-+*/%]=?|[<>=^&|]`;
/** Matches one token. A member's name includes its dot, so that no edit mistakes it for a variable. */
export const TOKEN = new RegExp(String.raw`${NUMBER}|\.\.\.|\.?${NAME}|${OPERATOR}|\S`, "g");

/** A template tag for a pattern that is made of the pieces above. */
export const pattern = (strings: TemplateStringsArray, ...pieces: string[]) =>
  new RegExp(String.raw(strings, ...pieces), "g");
