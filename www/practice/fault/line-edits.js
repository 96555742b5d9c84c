// Edits to whole lines: one that is indented wrongly, one too many, or one that was left out.

/** @import { Edit } from "./edits.js" */
/** @import { Line } from "./program.js" */
/** @import { Vocabulary } from "./vocabulary.js" */
import { ITEM, NAME, pattern } from "./patterns.js";
import { parametersIn } from "./program.js";

/**
 * A place where a line could be added.
 *
 * @typedef {object} Gap
 * @property {Line} above
 * @property {Line} [below]
 * @property {Line} level The line whose indentation it would have.
 * @property {Line[]} around The lines that open the blocks round it, innermost first.
 */

/** @param {Line} [line] */
const isLoop = (line) => /^(for|while)\b|\.forEach\(/.test(line?.code ?? "");

/**
 * The line itself, and then each nearest line above it that is indented less.
 *
 * @param {Line} line
 * @param {Line[]} lines
 */
function outwardFrom(line, lines) {
  const outward = [line];
  for (const earlier of lines.slice(0, lines.indexOf(line)).reverse())
    if (earlier.indent < outward[outward.length - 1].indent) outward.push(earlier);
  return outward;
}

/**
 * @param {Vocabulary} words
 * @returns {Gap[]}
 */
function gapsIn({ lines, python }) {
  return lines.flatMap((above, index) => {
    const below = lines.at(index + 1);
    if (below?.continues) return [];
    const outward = outwardFrom(above, lines).filter(({ continues }) => !python || !continues);
    // Only in Python does the indentation choose the block.
    let levels = python ? outward.filter(({ indent }) => indent >= (below?.indent ?? 1)) : [above];
    if (
      below &&
      (below.indent > (outward[0] ?? above).indent || (!python && !below.code.startsWith("}")))
    )
      levels = [below];
    return levels.map((level) => ({
      above,
      below,
      level,
      around: outwardFrom(level, lines).slice(1),
    }));
  });
}

/**
 * The statements that could be missing from a gap, each with its kind and cost.
 *
 * @param {Gap} gap
 * @param {Vocabulary} words
 * @returns {Generator<[statements: string[], kind: string, cost: number]>}
 */
function* missingFrom({ above, below, level, around }, words) {
  const { python, input, totals, pairs, makers, lines } = words;
  const { n, k, row, column } = input;
  const known = words.namesAt(above).map(({ text }) => text);
  const isKnown = (/** @type {string} */ text) =>
    (text.match(pattern`(?<![\w.])${NAME}`) ?? []).every((name) => known.includes(name));
  const tables = words.tables.filter(
    (table) => known.includes(table) && !/^[A-Z_]+$|move|dir/.test(table),
  );
  const endsBlock = !below || below.indent < level.indent;
  const followsBlock = python ? above.indent > level.indent : above.code.startsWith("}");
  const loops = around.filter(isLoop);
  const parameters = around[0] ? parametersIn(around[0].code) : [];
  /**
   * @param {string} test
   * @param {string} action
   */
  const when = (test, action) => (python ? `if ${test}: ${action}` : `if (${test}) ${action}`);
  /** @param {string} name */
  const declared = (name) => (python || name.includes(".") ? name : `let ${name}`);
  /** @param {string[]} indices */
  const isOff = (indices) =>
    indices.flatMap((index) => [`${index} < 0`, `${index} >= ${n}`]).join(python ? " or " : " || ");

  if (loops.length === 1 && (endsBlock || followsBlock)) {
    const others = tables.flatMap((a) => tables.filter((b) => b !== a).map((b) => [a, b]));
    yield [others.map(([a, b]) => `${a} = ${b}`), "swap", 2.5];
    yield [
      others.map(([a, b]) => (python ? `${a}, ${b} = ${b}, ${a}` : `[${a}, ${b}] = [${b}, ${a}]`)),
      "swap",
      3,
    ];
  }
  if (endsBlock && around[0]?.code.startsWith("while")) {
    const counters = known.filter((name) => around[0].code.split(/[^\w.]/).includes(name));
    for (const name of counters)
      yield [[`${name} += 1`, `${name} -= 1`], "counter", name === k ? 2.5 : 2];
  }
  if (followsBlock) yield [totals.filter(isKnown).map((total) => `${total} /= 8`), "division", 3.5];
  if (isLoop(below) && level.indent === below?.indent) {
    yield [totals.filter(isKnown).map((total) => `${total} = 0`), "new-table", 4];
    if (loops.length === 1) {
      const clear = (/** @type {string} */ table) => [
        ...makers.map((maker) => `${table} = ${maker}`),
        `${table}.clear()`,
        ...(python ? [] : [`${table}.fill(0)`]),
      ];
      yield [tables.flatMap(clear), "new-table", 4];
    }
  }
  if (
    around.length > 0 &&
    loops.length === 0 &&
    !endsBlock &&
    (isLoop(below) || above.code.includes(" = "))
  ) {
    const square = `[${row}][${column}]`;
    const starts = [
      square,
      `[0]${square}`,
      `${square}[0]`,
      `[${row} * ${n} + ${column}]`,
      ...(python ? [`[${row}, ${column}]`] : []),
    ];
    yield [tables.flatMap((table) => starts.map((start) => `${table}${start} = 1`)), "start", 3];
    yield [tables.map((table) => `${table}.clear()`), "key", 5];
  }
  if (below && loops.length > 0) {
    const used = pairs.filter((pair) =>
      pair.every((one) => isKnown(one) && below.code.includes(one)),
    );
    yield [
      used.flatMap((pair) =>
        [pair, ...pair.map((one) => [one])].map((some) => when(isOff(some), "continue")),
      ),
      "edge",
      4,
    ];
  }
  if (parameters.length > 1 && !endsBlock) {
    const depth = lines.filter(
      ({ number, indent }) =>
        indent === level.indent && number > around[0].number && number <= above.number,
    ).length;
    const equals = python ? "==" : "===";
    // The edge test comes first, and then the base case.
    yield [
      parameters.flatMap((name) =>
        [0, k].map((end) => when(`${name} ${equals} ${end}`, "return 1")),
      ),
      "base-case",
      3 + Math.abs(depth - 1),
    ];
    yield [
      parameters.slice(1).map((name, index) => when(isOff([parameters[index], name]), "return 0")),
      "guard",
      3 + depth,
    ];
    for (const { code } of lines) {
      const [, memo, index, key = index] =
        pattern`(${NAME})(?:\[(.+)\](?= =|;?$|:$)|\.(?:get|set)\((${ITEM}))`.exec(code) ?? [];
      if (!memo || !isKnown(key)) continue;
      const [has, get] = index
        ? [
            `${index.includes(",") && !index.startsWith("(") ? `(${key})` : key} in ${memo}`,
            `${memo}[${key}]`,
          ]
        : [`${memo}.has(${key})`, `${memo}.get(${key})`];
      yield [[when(has, `return ${get}`)], "memo", 4];
      const [, value] = below?.code.match(/^return (.*?);?$/) ?? [];
      const values = value?.startsWith(memo)
        ? totals.flatMap((total) => [total, `${total} / 8`])
        : [value ?? []].flat();
      yield [
        values.map((one) => (index ? `${get} = ${one}` : `${memo}.set(${key}, ${one})`)),
        "memo",
        4,
      ];
    }
  }
  if (parameters.length > 0 && endsBlock && !above.code.startsWith("return")) {
    const results = [...totals, ...known.slice(-8), python ? "True" : "true", 0, 1];
    yield [results.map((result) => `return ${result}`), "answer", 4];
  }
  if (python && below?.code.startsWith("def") && level.indent === below.indent)
    yield [["@cache"], "memo", 3];
  if (around.length > 0 && words.unset.some((name) => below?.code.includes(name))) {
    const sums = words.unread.flatMap((step) => known.map((name) => `${name} + ${step}`));
    yield [
      words.unset.flatMap((name) => sums.map((sum) => `${declared(name)} = ${sum}`)),
      "unset",
      3,
    ];
  }
  if (around.length > 0)
    yield [
      words.unset.flatMap((name) =>
        [0, n, k, "{}", ...makers].map((value) => `${declared(name)} = ${value}`),
      ),
      "unset",
      2.5,
    ];
}

/**
 * @param {Vocabulary} words
 * @returns {Generator<Edit>}
 */
export function* lineEdits(words) {
  const { lines, python } = words;
  const ending = !python && lines.some(({ code }) => code.endsWith(";")) ? ";" : "";
  for (const gap of gapsIn(words)) {
    const { above, below, level } = gap;
    for (const [statements, kind, cost] of missingFrom(gap, words)) {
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
  for (const line of lines.filter(({ code, continues }) => !continues && !/[:{}([]$/.test(code))) {
    const edit = { line: line.number, indentOf: line.number };
    yield { ...edit, kind: "drop", cost: 4.5, text: null };
    for (const outer of python ? outwardFrom(line, lines).slice(1, -1) : [])
      yield { ...edit, kind: "indent", cost: 2, text: line.code, indentOf: outer.number };
  }
}
