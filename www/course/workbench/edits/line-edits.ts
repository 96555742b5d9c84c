// Edits that add a missing line, drop an extra one, or change a line's indentation. The numbers beside
// the kinds are costs, on the scale that rule.ts explains.
//
// Say that a learner leaves out `grid = next_grid`. For each gap between two lines, each function in
// `MISSING_LINES` offers the statements that could belong there. One gap follows a block, and is inside
// exactly one loop, which is presumably the loop over hops. A hop ends there, so `loopUpkeep` offers to
// assign each table to each other table, and the missing line is among those offers.

import { ITEM, NAME, pattern } from "./patterns.ts";
import { offBoardTest, oneLineIf, swap } from "./phrases.ts";
import { type Line, parametersIn } from "./program.ts";
import type { Edit } from "./rule.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A place where a line could be added. */
interface Gap {
  above: Line;
  below?: Line;
  /** The line whose indentation the new line would copy. */
  level: Line;
  /** The lines that open the enclosing blocks, innermost first. */
  around: Line[];
  /** The number of enclosing blocks that are loops. */
  loopDepth: number;
  /** The parameters of the innermost enclosing block if that is a function, and otherwise none. */
  parameters: string[];
  endsBlock: boolean;
  followsBlock: boolean;
  /** The names that can be used in the gap. */
  known: string[];
  /** The tables among the known names, except constants and lists of moves. */
  tables: string[];
}

/** Statements that could be missing from a gap. */
type Offers = Generator<[statements: string[], kind: string, cost: number]>;

const isLoop = (line?: Line) => /^(for|while)\b|\.forEach\(/.test(line?.code ?? "");

/** Returns the line itself, and then the lines that open the blocks around it, innermost first. */
function outwardFrom(line: Line, lines: Line[]) {
  const outward = [line];
  for (const earlier of lines.slice(0, lines.indexOf(line)).reverse())
    if (earlier.indent < outward[outward.length - 1].indent) outward.push(earlier);
  return outward;
}

/** Returns the lines whose indentation a new line between `above` and `below` could copy. */
function levelsBetween(above: Line, below: Line | undefined, { lines, python }: Vocabulary) {
  if (below?.continues) return [];
  const outward = outwardFrom(above, lines).filter(({ continues }) => !python || !continues);
  const opensBlock = below && below.indent > (outward[0] ?? above).indent;
  if (opensBlock) return [below];
  // Only in Python does the indentation choose the block.
  if (python) return outward.filter(({ indent }) => indent >= (below?.indent ?? 1));
  return below && !below.code.startsWith("}") ? [below] : [above];
}

function gapsIn(words: Vocabulary): Gap[] {
  const { lines, python } = words;
  return lines.flatMap((above, index) => {
    const below = lines.at(index + 1);
    const known = words.namesAt(above).map(({ text }) => text);
    const tables = words.tables.filter(
      (table) => known.includes(table) && !/^[A-Z_]+$|move|dir/.test(table),
    );
    return levelsBetween(above, below, words).map((level) => {
      const around = outwardFrom(level, lines).slice(1);
      return {
        above,
        below,
        level,
        around,
        loopDepth: around.filter(isLoop).length,
        parameters: around[0] ? parametersIn(around[0].code) : [],
        endsBlock: !below || below.indent < level.indent,
        followsBlock: python ? above.indent > level.indent : above.code.startsWith("}"),
        known,
        tables,
      };
    });
  });
}

/** Returns whether every name in an expression can be used in the gap. */
const isKnown = (code: string, { known }: Gap) =>
  (code.match(pattern`(?<![\w.])${NAME}`) ?? []).every((name) => known.includes(name));

/**
 * Offers statements that end one turn of a loop or prepare the next: swapping two tables, stepping a
 * counter, dividing a total by 8, or clearing a total or a table.
 */
function* loopUpkeep(gap: Gap, words: Vocabulary): Offers {
  const { below, level, around, endsBlock, followsBlock, known, tables } = gap;
  const totals = words.totals.filter((total) => isKnown(total, gap));
  const isInHopLoop = gap.loopDepth === 1;
  if (isInHopLoop && (endsBlock || followsBlock)) {
    const pairs = tables.flatMap((a) => tables.filter((b) => b !== a).map((b) => [a, b]));
    yield [pairs.map(([a, b]) => `${a} = ${b}`), "swap", 2.5];
    yield [pairs.map(([a, b]) => swap(a, b, words)), "swap", 3];
  }
  if (endsBlock && around[0]?.code.startsWith("while")) {
    const counters = known.filter((name) => around[0].code.split(/[^\w.]/).includes(name));
    for (const name of counters)
      yield [[`${name} += 1`, `${name} -= 1`], "counter", name === words.input.k ? 2.5 : 2];
  }
  if (followsBlock) yield [totals.map((total) => `${total} /= 8`), "division", 3.5];
  if (isLoop(below) && level.indent === below?.indent) {
    yield [totals.map((total) => `${total} = 0`), "new-table", 4];
    const clearings = (table: string) => [
      ...words.initializers.map((initializer) => `${table} = ${initializer}`),
      `${table}.clear()`,
      ...(words.python ? [] : [`${table}.fill(0)`]),
    ];
    if (isInHopLoop) yield [tables.flatMap(clearings), "new-table", 4];
  }
}

/** Offers the statement before the loops that puts a 1 on the starting square. */
function* setup(
  { above, below, around, loopDepth, endsBlock, tables }: Gap,
  { python, input }: Vocabulary,
): Offers {
  if (around.length === 0 || loopDepth > 0 || endsBlock) return;
  if (!isLoop(below) && !above.code.includes(" = ")) return;
  const { n, row, column } = input;
  const square = `[${row}][${column}]`;
  const starts = [
    square,
    `[0]${square}`,
    `${square}[0]`,
    `[${row} * ${n} + ${column}]`,
    ...(python ? [`[${row}, ${column}]`] : []),
  ];
  yield [tables.flatMap((table) => starts.map((start) => `${table}${start} = 1`)), "start", 3];
}

/**
 * Offers a `continue` for a square off the board, testing a row and a column that the next line uses, or
 * one of them.
 */
function* edgeTests(gap: Gap, words: Vocabulary): Offers {
  const { below, loopDepth } = gap;
  if (!below || loopDepth === 0) return;
  const tests = words.pairs
    .filter((pair) => pair.every((index) => isKnown(index, gap) && below.code.includes(index)))
    .flatMap(([row, column]) => [[row, column], [row], [column]])
    .map((indices) => offBoardTest(indices, words));
  yield [tests.map((test) => oneLineIf(test, "continue", words)), "edge", 4];
}

const couldBeInRecursion = ({ parameters, endsBlock }: Gap) => parameters.length > 1 && !endsBlock;

/**
 * Offers a recursion's edge test and its base case. The edge test is likeliest as the first statement,
 * and the base case as the second, so each costs 1 more for every statement away from that place.
 */
function* earlyReturns(gap: Gap, words: Vocabulary): Offers {
  if (!couldBeInRecursion(gap)) return;
  const { above, level, around, parameters } = gap;
  const statementsBefore = words.lines.filter(
    ({ number, indent }) =>
      indent === level.indent && number > around[0].number && number <= above.number,
  ).length;
  const equals = words.python ? "==" : "===";
  const baseCases = parameters
    .flatMap((name) => [`${name} ${equals} 0`, `${name} ${equals} ${words.input.k}`])
    .map((test) => oneLineIf(test, "return 1", words));
  yield [baseCases, "base-case", 3 + Math.abs(statementsBefore - 1)];
  const guards = parameters
    .slice(1)
    .map((column, index) => offBoardTest([parameters[index], column], words))
    .map((test) => oneLineIf(test, "return 0", words));
  yield [guards, "guard", 3 + statementsBefore];
}

/** Offers the look-up or the store of a memo, modelled on whichever of the two the program already has. */
function* memoUses(gap: Gap, words: Vocabulary): Offers {
  if (!couldBeInRecursion(gap)) return;
  const [, returned] = gap.below?.code.match(/^return (.*?);?$/) ?? [];
  for (const { code } of words.lines) {
    // This matches `memo[subscript]`, or a Map's `memo.get(key)` or `memo.set(key, …)`.
    const [, memo, subscript, key = subscript] =
      pattern`(${NAME})(?:\[(.+)\](?= =|;?$|:$)|\.(?:get|set)\((${ITEM}))`.exec(code) ?? [];
    if (!memo || !isKnown(key, gap)) continue;
    const isMap = !subscript;
    const isBareTuple = key.includes(",") && !key.startsWith("(");
    const has = isMap ? `${memo}.has(${key})` : `${isBareTuple ? `(${key})` : key} in ${memo}`;
    const get = isMap ? `${memo}.get(${key})` : `${memo}[${key}]`;
    yield [[oneLineIf(has, `return ${get}`, words)], "memo", 4];

    if (returned === undefined) continue;
    const values = returned.startsWith(memo)
      ? words.totals.flatMap((total) => [total, `${total} / 8`])
      : [returned];
    const stores = values.map((one) => (isMap ? `${memo}.set(${key}, ${one})` : `${get} = ${one}`));
    yield [stores, "memo", 4];
  }
}

/** Offers a `return` at the end of a function, and `@cache` above a Python function. */
function* functionEnds(
  { above, below, level, parameters, endsBlock, known }: Gap,
  { python, totals }: Vocabulary,
): Offers {
  if (parameters.length > 0 && endsBlock && !above.code.startsWith("return")) {
    const results = [...totals, ...known.slice(-8), python ? "True" : "true", 0, 1];
    yield [results.map((result) => `return ${result}`), "answer", 4];
  }
  if (python && below?.code.startsWith("def") && level.indent === below.indent)
    yield [["@cache"], "memo", 3];
}

/** Offers assignments to the names that are read and never set. */
function* definitions(
  { below, around, known }: Gap,
  { python, input, unset, unread, initializers }: Vocabulary,
): Offers {
  if (around.length === 0) return;
  const targets = unset.map((name) => (python || name.includes(".") ? name : `let ${name}`));
  const settings = (values: string[]) =>
    targets.flatMap((target) => values.map((value) => `${target} = ${value}`));
  if (unset.some((name) => below?.code.includes(name))) {
    // If `nr = r + dr` is missing, nothing reads `dr`. So each unread name is tried as the step of a sum.
    const sums = unread.flatMap((step) => known.map((name) => `${name} + ${step}`));
    yield [settings(sums), "unset", 3];
  }
  yield [settings(["0", input.n, input.k, "{}", ...initializers]), "unset", 2.5];
}

/** Offers the `nonlocal` or `global` line that lets a Python function assign to a variable outside it. */
function* outerNames({ above, around }: Gap, { python, unset }: Vocabulary): Offers {
  if (!python || above !== around[0] || !above.code.startsWith("def")) return;
  yield [unset.flatMap((name) => [`nonlocal ${name}`, `global ${name}`]), "unset", 1];
}

/**
 * The order matters: if two offers for a gap cost the same, the one from the earlier function is tried
 * first.
 */
const MISSING_LINES = [
  loopUpkeep,
  setup,
  edgeTests,
  earlyReturns,
  memoUses,
  functionEnds,
  definitions,
  outerNames,
];

export function* lineEdits(words: Vocabulary): Generator<Edit> {
  const { lines, python } = words;
  const ending = !python && lines.some(({ code }) => code.endsWith(";")) ? ";" : "";
  for (const gap of gapsIn(words)) {
    const { above, below, level } = gap;
    const offers = MISSING_LINES.flatMap((offersFor) => [...offersFor(gap, words)]);
    for (const [statements, kind, cost] of offers) {
      // A decorator goes directly above its function. Any other statement goes directly below the line
      // above.
      const line = below && statements[0] === "@cache" ? below.number : above.number + 1;
      for (const statement of statements)
        yield { line, kind, cost, adds: true, text: statement + ending, indentOf: level.number };
    }
    // In Python, the line below the gap may itself belong at this level, so it is offered re-indented.
    if (python && below && !below.code.endsWith(":") && level.indent !== below.indent)
      yield {
        line: below.number,
        kind: "indent",
        cost: 2,
        text: below.code,
        indentOf: level.number,
      };
  }
  // A statement that opens or closes nothing can be dropped, or moved out of its block.
  const simple = lines.filter(({ code, continues }) => !continues && !/[:{}([]$/.test(code));
  for (const line of simple) {
    const edit = { line: line.number, indentOf: line.number };
    yield { ...edit, kind: "drop", cost: 4.5, text: null };
    for (const outer of python ? outwardFrom(line, lines).slice(1, -1) : [])
      yield { ...edit, kind: "indent", cost: 2, text: line.code, indentOf: outer.number };
  }
}
