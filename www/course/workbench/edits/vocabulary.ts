// Collects the names and expressions that a program already uses, since edits are built from them.
//
// From `nxt[r + dr][c + dc] += grid[r][c] / 8` come the tables `nxt` and `grid`, the pairs (`r + dr`,
// `c + dc`) and (`r`, `c`), and the total `nxt[r + dr][c + dc]`. So a rule can offer a square or a sum in
// the learner's own names.

import { GROUP, ITEM, NAME, OPERAND, pattern, TOKEN } from "./patterns.ts";
import { type Line, type Name, type Program, unmask } from "./program.ts";

const distinct = <T>(items: T[]) => [
  ...new Map(items.map((item) => [String(item), item])).values(),
];

const extendsName = (long: string, short: string) => long.startsWith(short) || long.endsWith(short);

/** Maps each variable to the numbers of the lines that read it. */
function whereRead(variables: string[], lines: Line[]) {
  const linesReading = new Map(variables.map((name) => [name, [] as number[]]));
  const met = new Set();
  for (const line of lines) {
    // Two uses of a name do not count as reads: its first appearance (unless it is a field), and being
    // the target of an assignment or of a call such as `.append(`.
    const [target = ""] =
      line.code.match(pattern`^${NAME}(?=(?:${GROUP})* [-+*/]*= |\.(?:set|push|append)\()`) ?? [];
    for (const name of line.code.slice(target.length).match(TOKEN) ?? []) {
      if (met.has(name) || name.includes(".")) linesReading.get(name)?.push(line.number);
      met.add(name);
    }
    met.add(target);
  }
  return linesReading;
}

/** @param error What the failing call threw, or "". */
export function vocabularyOf(program: Program, error: string) {
  const { lines, names, input } = program;
  const code = lines.map((line) => line.code).join("\n");
  const found = (shape: RegExp) =>
    distinct([...code.matchAll(shape)].map((match) => match.slice(1)));
  const withRole = (role: Name["role"]) => [...names.values()].filter((name) => name.role === role);

  const values = withRole("value").map(({ text }) => text);
  const sum = `${NAME} [-+] ${OPERAND}`;
  const pairs = distinct([
    [input.row, input.column],
    // A row and a column may be the last two indices of a table, or two sums on one line.
    ...found(pattern`\[(${ITEM})(?=\]\[(${ITEM})\](?!\[))`),
    ...found(pattern`(?<![\w.])(${sum})(?=.*?(?<![\w.])(${sum}))`),
    // They may also be two names that first appear one after the other and look alike, such as `nr` and
    // `nc`.
    ...values
      .slice(1)
      .map((second, index) => [values[index], second])
      .filter(([a, b]) => a.length === b.length || a.slice(0, 2) === b.slice(0, 2)),
  ]);
  const neighbours = found(pattern`(?<![\w.])(${NAME})(?=(?:, |\]\[| = )(${NAME}))`);
  const linked = new Set(
    [...pairs, ...neighbours, [input.n, input.k]].flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]),
  );

  const variables = [...withRole("value"), ...withRole("table")].map(({ text }) => text);
  const linesReading = whereRead(variables, lines);
  const namesAt = ({ number }: Line) =>
    [...names.values()].filter(({ firstLine }) => firstLine <= number);

  return {
    ...program,
    tables: withRole("table").map(({ text }) => text),
    /** The pairs of expressions that may be a row and a column. */
    pairs,
    /** The program's whole numbers that may replace a name: 1, and those of two digits or more. */
    numbers: found(pattern`(?<![\w.])(1|\d\d+)(?![\w.])`).flat(),
    /** Each use of a table with three indices. */
    cells: found(pattern`(?<![\w.])(${NAME}(?:\[${ITEM}\]){3})`).flat(),
    /** The expressions that stand on the left of a `+=`. */
    totals: found(pattern`(?<![\w.])(${OPERAND}) \+=`).flat(),
    /** The expressions that may create a new table, such as `[[0] * n for _ in range(n)]`. */
    initializers: found(
      pattern`[\w\]] = ((?:[[{]|new |Array|defaultdict|Counter|${NAME}${GROUP}).*?);?(?=\n|$)`,
    )
      .flat()
      // This drops an expression that continues on the next line, and a list of moves.
      .filter((initializer) => !/[[{(,>]$|\d, ?-?\d/.test(initializer)),
    /** Names that are set and never read. */
    unread: variables.filter((name) => name !== "_" && linesReading.get(name)?.length === 0),
    /** Returns whether giving this line the new text would remove the only reads of some variable. */
    leavesNameUnread: (number: number, text: string) =>
      [...linesReading].some(
        ([name, at]) =>
          at.length > 0 &&
          at.every((line) => line === number) &&
          !text.match(TOKEN)?.some((token) => token === name),
      ),
    /** Objects whose fields are read, as `state` in `state.row`. */
    records: found(pattern`(?<![\w.])(${NAME})\.\w+(?![\w(])`).flat(),
    /** Names that are read and may never be set. */
    unset: [...names.keys()].filter((name) => {
      const field = name.replace(/.*\./, "");
      // A plain name counts as unset if the error names it. A field such as `self.memo` counts as unset
      // if nothing assigns to it.
      if (field === name)
        return (
          /not defined|local variable/.test(error) && error.split(/[^\w$]+/).includes(unmask(name))
        );
      const isAssigned = pattern`(?<!\w)${field}\b[^\n=([]* = `.test(code);
      return names.get(name)?.role !== "function" && !isAssigned;
    }),
    /**
     * Returns whether one name is easily typed for the other, as `r` for `c`, `dx` for `dy`, or `r` for
     * `nr`.
     */
    areConfusable: (a: string, b: string) =>
      linked.has(`${a} ${b}`) || extendsName(a, b) || extendsName(b, a),
    /** Returns the names that a line can use. */
    namesAt,
    /** Returns the names that a line can use, less those of tables and functions. */
    valuesAt: (line: Line) =>
      namesAt(line)
        .filter(({ role }) => role === "value")
        .map(({ text }) => text),
  };
}

export type Vocabulary = ReturnType<typeof vocabularyOf>;
