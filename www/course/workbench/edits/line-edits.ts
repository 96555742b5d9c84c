// Edits to whole lines: one that is indented wrongly, one too many, or one that was left out.
//
// A learner leaves out `grid = next_grid`. Each gap between two lines is asked what it could lack. One
// gap lies in a single loop, the one over hops, just after a block. A hop ends there, so it is offered
// each table assigned to each other, and the missing line is among them.

import { ITEM, NAME, pattern } from "./patterns.ts";
import { offBoardTest, oneLineIf, swap } from "./phrases.ts";
import { type Line, parametersIn } from "./program.ts";
import type { Edit } from "./rule.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A place where a line could be added. */
interface Gap {
  above: Line;
  below?: Line;
  /** The line whose indentation it would have. */
  level: Line;
  /** The lines that open the blocks round it, innermost first. */
  around: Line[];
  /** How many of those are loops. */
  loopDepth: number;
  /** Those of the innermost block, if it is a function. */
  parameters: string[];
  endsBlock: boolean;
  followsBlock: boolean;
  /** The names that can be used there. */
  known: string[];
  /** Those of them that are tables, but for constants and lists of moves. */
  tables: string[];
}

/** Statements that could be missing from a gap. */
type Offers = Generator<[statements: string[], kind: string, cost: number]>;

const isLoop = (line?: Line) => /^(for|while)\b|\.forEach\(/.test(line?.code ?? "");

/** The line itself, and then each nearest line above it that is indented less. */
function outwardFrom(line: Line, lines: Line[]) {
  const outward = [line];
  for (const earlier of lines.slice(0, lines.indexOf(line)).reverse())
    if (earlier.indent < outward[outward.length - 1].indent) outward.push(earlier);
  return outward;
}

/** The lines whose indentation a new line between these two could have. */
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

/** Whether every name in an expression can be used in the gap. */
const isKnown = (code: string, { known }: Gap) =>
  (code.match(pattern`(?<![\w.])${NAME}`) ?? []).every((name) => known.includes(name));

/** What ends one turn of a loop, or prepares for the next: a swap, a count, a division or a clearing. */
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
      ...words.makers.map((maker) => `${table} = ${maker}`),
      `${table}.clear()`,
      ...(words.python ? [] : [`${table}.fill(0)`]),
    ];
    if (isInHopLoop) yield [tables.flatMap(clearings), "new-table", 4];
  }
}

/** What comes before the loops: the 1 on the start. */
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

/** An edge test in a loop, of a row and a column that the next line uses, or of one of them. */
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

/** A recursion's edge test, which is likeliest as its first statement, and its base case, as its second. */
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

/** The look-up or the store of a memo, modelled on whichever of the two the program has. */
function* memoUses(gap: Gap, words: Vocabulary): Offers {
  if (!couldBeInRecursion(gap)) return;
  const [, returned] = gap.below?.code.match(/^return (.*?);?$/) ?? [];
  for (const { code } of words.lines) {
    // `memo[subscript]`, or a Map's `memo.get(key)` or `memo.set(key, …)`.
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

/** A function's last line, or the decorator above its first. */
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

/** A value for a name that is read and never set. */
function* definitions(
  { below, around, known }: Gap,
  { python, input, unset, unread, makers }: Vocabulary,
): Offers {
  if (around.length === 0) return;
  const targets = unset.map((name) => (python || name.includes(".") ? name : `let ${name}`));
  const settings = (values: string[]) =>
    targets.flatMap((target) => values.map((value) => `${target} = ${value}`));
  if (unset.some((name) => below?.code.includes(name))) {
    // Without `nr = r + dr`, nothing reads `dr`.
    const sums = unread.flatMap((step) => known.map((name) => `${name} + ${step}`));
    yield [settings(sums), "unset", 3];
  }
  yield [settings(["0", input.n, input.k, "{}", ...makers]), "unset", 2.5];
}

/** The line that lets a Python function assign to a variable outside it. */
function* outerNames({ above, around }: Gap, { python, unset }: Vocabulary): Offers {
  if (!python || above !== around[0] || !above.code.startsWith("def")) return;
  yield [unset.flatMap((name) => [`nonlocal ${name}`, `global ${name}`]), "unset", 1];
}

/** Of two offers that cost the same, the earlier is tried first. */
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
      // A decorator touches its function. Anything else goes next to the line above.
      const line = below && statements[0] === "@cache" ? below.number : above.number + 1;
      for (const statement of statements)
        yield { line, kind, cost, adds: true, text: statement + ending, indentOf: level.number };
    }
    // The line below could belong at any level that a new line could.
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
