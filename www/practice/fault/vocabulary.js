// What a program already says, from which its edits are made: its tables, its pairs, its sums.

/** @import { Line, Name, Program } from "./program.js" */
import { GROUP, ITEM, NAME, OPERAND, pattern } from "./patterns.js";

/** @template T @param {T[]} items */
const distinct = (items) => [...new Map(items.map((item) => [String(item), item])).values()];

/**
 * @param {Program} program
 * @param {string} error What the failing call threw, or "".
 */
export function vocabularyOf(program, error) {
  const { lines, names, input } = program;
  const code = lines.map((line) => line.code).join("\n");
  /** @param {RegExp} shape */
  const found = (shape) => distinct([...code.matchAll(shape)].map((match) => match.slice(1)));
  /** @param {Name["role"]} role */
  const withRole = (role) => [...names.values()].filter((name) => name.role === role);

  const values = withRole("value").map(({ text }) => text);
  const sum = `${NAME} [-+] ${OPERAND}`;
  const pairs = distinct([
    [input.row, input.column],
    ...found(pattern`\[(${ITEM})(?=\]\[(${ITEM})\](?!\[))`),
    ...found(pattern`(?<![\w.])(${sum})(?=.*?(?<![\w.])(${sum}))`),
    ...values
      .slice(1)
      .map((second, index) => [values[index], second])
      .filter(([a, b]) => a.length === b.length || a.slice(0, 2) === b.slice(0, 2)),
  ]);
  const neighbours = found(pattern`(?<![\w.])(${NAME})(?=(?:, |\]\[| = )(${NAME}))`);
  const linked = new Set(
    [...pairs, ...neighbours, [input.n, input.k]].flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]),
  );

  return {
    ...program,
    tables: withRole("table").map(({ text }) => text),
    /** Two expressions that may be a row and a column. */
    pairs,
    numbers: found(pattern`(?<![\w.])(1|\d\d+)(?![\w.])`).flat(),
    /** What `+=` adds to. */
    totals: found(pattern`(?<![\w.])(${OPERAND}) \+=`).flat(),
    /** What makes a new table, such as `[[0] * n for _ in range(n)]`. */
    makers: found(
      pattern`[\w\]] = ((?:[[{]|new |Array|defaultdict|Counter|${NAME}${GROUP}).*?);?(?=\n|$)`,
    )
      .flat()
      .filter((maker) => !/[[{(,>]$|\d, ?-?\d/.test(maker)),
    /** Names that are set and never read. */
    unread: [...names.values()]
      .filter(({ text, role, uses }) => uses === 1 && role !== "function" && text !== "_")
      .map(({ text }) => text),
    /** Names that are read and may never be set. */
    unset: [...names.keys()].filter((name) => {
      const own = name.replace(/.*\./, "");
      if (own !== name)
        return (
          names.get(name)?.role !== "function" && !pattern`(?<!\w)${own}\b[^\n=([]* = `.test(code)
        );
      return /not defined|local variable/.test(error) && error.split(/[^\w$]+/).includes(name);
    }),
    /**
     * Whether one is easily typed for the other, as `r` for `c`, `dx` for `dy`, or `r` for `nr`.
     *
     * @param {string} a
     * @param {string} b
     */
    areKin: (a, b) =>
      linked.has(`${a} ${b}`) ||
      [
        [a, b],
        [b, a],
      ].some(([long, short]) => long.startsWith(short) || long.endsWith(short)),
    /**
     * The variables that a line can use.
     *
     * @param {Line} line
     */
    namesAt: ({ number }) => [...names.values()].filter(({ firstLine }) => firstLine <= number),
  };
}

/** @typedef {ReturnType<typeof vocabularyOf>} Vocabulary */
