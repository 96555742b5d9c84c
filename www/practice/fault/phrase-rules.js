// Changes to a whole phrase, for the mistakes that no single token mends.

/** @import { Option, Rule } from "./edits.js" */
/** @import { Vocabulary } from "./vocabulary.js" */
import { GROUP, ITEM, NAME, OPERAND, pattern } from "./patterns.js";

/** A value, to the end of its statement. */
const REST = String.raw`(?:[^;()[\]{}]|${GROUP})+(?=;|$)`;
/** Such as `r + dr >= 0` or `0 <= r < n`. */
const COMPARISON = `(?:0 ?<=? ?)?${NAME}(?: ?[-+] ?${OPERAND})? ?[<>]=? ?${OPERAND}`;

/**
 * @param {string} kind
 * @param {number} cost
 * @param {string[]} texts
 * @returns {Option[]}
 */
const each = (kind, cost, texts) => texts.map((text) => [text, kind, cost]);

/**
 * The ways to read an answer from a table.
 *
 * @param {string} table
 * @param {Vocabulary} words
 */
function answersIn(table, { python, input: { n, row, column } }) {
  const sums = python
    ? [`sum(map(sum, ${table}))`, `sum(${table}.values())`, `sum(${table})`]
    : [`${table}.flat()`, table, `[...${table}.values()]`, `Object.values(${table})`].map(
        (all) => `${all}.reduce((a, b) => a + b, 0)`,
      );
  return [...sums, `${table}[${row}][${column}]`, `${table}[${row} * ${n} + ${column}]`];
}

/** @type {Rule[]} */
export const PHRASE_RULES = [
  {
    at: pattern`(?<![\w)\]])\[(${ITEM})\] ?\* ?(${OPERAND})`,
    options: ([, item, count], { python }) =>
      python && /[[{(]/.test(item)
        ? [[`[${item} for _ in range(${count})]`, "new-table", 1.5]]
        : [],
  },
  {
    // Shared rows within shared layers.
    at: pattern`\[\[(\[${ITEM}\] ?\* ?${OPERAND})\] ?\* ?(${OPERAND})\] ?\* ?(${OPERAND})`,
    options: ([, row, rows, layers]) => [
      [`[[${row} for _ in range(${rows})] for _ in range(${layers})]`, "new-table", 1.5],
    ],
  },
  {
    at: pattern`\.fill\((${ITEM})\)`,
    options: ([, item]) =>
      /[[{(]/.test(item) ? [[`.fill(0).map(() => ${item})`, "new-table", 1.5]] : [],
  },
  {
    at: pattern`Array(?:<.*?>)?\(${ITEM}\)(?!\.fill)`,
    options: ([array]) => each("new-table", 2, [`${array}.fill(0)`, `${array}.fill(-1)`]),
  },
  {
    // A second name for a table, or a shallow copy, where a new one was meant.
    at: pattern`(?<= = )(?:list\(|\[\.\.\.)?(${NAME})(?:\)|\]|\[:\]|\.copy\(\)|\.slice\(\))?(?=;?$)`,
    options([, table], { python, tables, makers }) {
      if (!tables.includes(table)) return [];
      const copies = python
        ? [`${table}.copy()`, `[line[:] for line in ${table}]`]
        : [`${table}.slice()`, `${table}.map((line) => [...line])`];
      const empty = python ? ["{}", "[]", "defaultdict(float)"] : ["{}", "[]", "new Map()"];
      return [...each("new-table", 3, [...makers, ...copies]), ...each("new-table", 4, empty)];
    },
  },
  {
    at: pattern`^(${NAME}) = (${NAME})(?=;?$)`,
    options: ([, a, b], { python }) => [
      [`${b} = ${a}`, "swap", 2],
      [python ? `${a}, ${b} = ${b}, ${a}` : `[${a}, ${b}] = [${b}, ${a}]`, "swap", 3],
    ],
  },
  {
    at: pattern`(?<=return |= )${OPERAND}`,
    options([operand], words) {
      const [table] =
        operand.match(pattern`(?<![\w.])${NAME}`)?.filter((name) => words.tables.includes(name)) ??
        [];
      const wholes = table ? [table, `${table}[${words.input.k}]`] : [];
      const isResult = /^(sum|len|max)\(/.test(operand) || operand.includes(words.input.row);
      return each(
        "answer",
        isResult ? 3.5 : 7,
        wholes.flatMap((whole) => answersIn(whole, words)),
      );
    },
  },
  {
    // A division that is missing.
    at: pattern`(?<=return |= )(${REST})`,
    options([value], { input: { k }, totals }, line) {
      const whole = pattern`^${OPERAND}$`.test(value) ? value : `(${value})`;
      const isSum =
        line.code.includes("+=") || /sum|reduce/.test(line.code) || totals.includes(value);
      return [
        [`${value} / 8`, "division", isSum ? 2 : 4],
        [`${whole} / 8`, "division", isSum ? 3 : 6],
        ...(line.code.startsWith("return") ? each("division", 3, [`${whole} / 8 ** ${k}`]) : []),
        ...(line.code.startsWith("return") ? each("answer", 4, [`1 - ${whole}`]) : []),
      ];
    },
  },
  {
    at: pattern`(?<=[\w)\]] ?\/\/? ?)${OPERAND}(?: ?(?:\*\*?|\^) ?${OPERAND})?`,
    options: (_, { input: { k } }) => each("division", 2.5, ["8", `8 ** ${k}`]),
  },
  {
    at: pattern`(?:Math\.)?(?:int|round|floor|trunc|abs|ceil|parseInt)\((${ITEM})(?:, ?\d+)?\)`,
    options: ([, inner]) => [[inner, "division", 2.5]],
  },
  {
    at: pattern`${OPERAND} ?\/ ?${OPERAND}`,
    options: ([quotient], { python }) =>
      python || /8/.test(quotient) ? [] : [[`Math.floor(${quotient})`, "division", 2.5]],
  },
  {
    // A result that is thrown away.
    at: pattern`^(?=[\w.]+\()${REST}`,
    options: ([call], words, line) => [
      [`return ${call}`, "answer", 2.5],
      ...words
        .namesAt(line)
        .filter(({ text }) => call.includes(text) || words.totals.includes(text))
        .flatMap(({ text }) => each("swap", 3, [`${text} = ${call}`, `${text} += ${call}`])),
    ],
  },
  {
    at: pattern`^(?:print|console\.log)\((${ITEM})\)`,
    options: ([, value]) => [[`return ${value}`, "answer", 2]],
  },
  {
    // A test, or a sign, where an assignment was meant.
    at: pattern`^(${OPERAND}) ?(?:===?|=([-+]) )`,
    options: ([text, target, sign = ""]) => [
      [`${target} ${sign}=${text.endsWith(" ") ? " " : ""}`, "assignment", 0.5],
    ],
  },
  {
    // A share of nothing in particular.
    at: pattern`(?<=\+= )[\d. /]*\d(?=;?$)`,
    options: ([share], { tables, pairs }) =>
      each(
        "term",
        4,
        tables.flatMap((table) =>
          pairs.map(([a, b]) =>
            `${table}[${a}][${b}] * ${share}`.replace(/ \* 1(\.0)?(?![\d.])/, ""),
          ),
        ),
      ),
  },
  {
    // A sum that forgets what it had.
    at: pattern`^(${NAME})(?:\[(.+?)\] = |\.set\((${ITEM}), )`,
    options([start, table, key, mapKey], { python }, line) {
      if (line.code.includes(".get(")) return [];
      if (mapKey) return [[`${start}(${table}.get(${mapKey}) ?? 0) + `, "assignment", 3]];
      const before = python ? `${table}.get(${key}, 0)` : `(${table}[${key}] ?? 0)`;
      return key.includes("][") ? [] : [[`${start}${before} + `, "assignment", 3]];
    },
  },
  {
    at: pattern`^return (${REST})`,
    options: ([, value], { totals }) => [
      ["continue", "logic", 3],
      ...each(
        "assignment",
        3.5,
        totals.map((total) => `${total} += ${value}`),
      ),
      ...each(
        "answer",
        4,
        totals.map((total) => `return ${total}`),
      ),
    ],
  },
  {
    // A key, an index or a list of arguments that lacks something.
    at: pattern`(?<=[([]|, ?)${NAME}(?:, ?${NAME})*(?=[)\]])|(?<== )${NAME}(?:, ?${NAME})+$`,
    options([list], words, line) {
      const isKey = /key|memo|cache|seen/i.test(line.code) || list.includes(",");
      const absent = words
        .namesAt(line)
        .filter(({ text, role }) => role === "value" && !list.split(/, ?/).includes(text));
      const longer = absent.flatMap(({ text }) => [`${list}, ${text}`, `${text}, ${list}`]);
      return [...each("key", isKey ? 4.5 : 8, longer), [`_, ${list}`, "key", 6]];
    },
  },
  {
    at: pattern`(?<=(\ue024?))\{${NAME}\}`,
    options: ([part, dollar], words, line) =>
      each(
        "key",
        3,
        words
          .namesAt(line)
          .filter(({ role }) => role === "value")
          .map(({ text }) => `${part},${dollar}{${text}}`),
      ),
  },
  {
    // Parts of a key that run together.
    at: pattern`\}(?=\ue024?\{)`,
    options: () => [["},", "key", 1.5]],
  },
  {
    at: pattern`\.split\(.*?\)(?!\.map)`,
    options: ([split], { python }) => (python ? [] : [[`${split}.map(Number)`, "operator", 2]]),
  },
  {
    at: pattern`(\ue022|\ue027)\1`,
    options: ([, quote]) => [[`${quote},${quote}`, "key", 2]],
  },
  {
    at: pattern`\+`,
    options: (_, __, { code }) => (/key|str\(/i.test(code) ? [['+ "," +', "key", 2.5]] : []),
  },
  {
    // A key made of text, with a part left out.
    at: pattern`(?<== )(?=.*\+ [\ue022\ue027])${REST}`,
    options: ([key], words, line) =>
      each(
        "key",
        3,
        words
          .namesAt(line)
          .filter(({ role }) => role === "value")
          .map(({ text }) => `${key} + "," + ${words.python ? `str(${text})` : text}`),
      ),
  },
  {
    // A call's last argument is left out.
    at: pattern`(\.?${NAME})(?=\()(${GROUP})`,
    options([, name, list], words, line) {
      const opening = `${name}${list.slice(0, -1)}, `;
      if (name === ".reduce") return [[`${opening}0)`, "term", 3]];
      if (words.names.get(name)?.role !== "function") return [];
      return each(
        "memo",
        6,
        words
          .namesAt(line)
          .filter(({ role }) => role !== "function")
          .map(({ text }) => `${opening}${text})`),
      );
    },
  },
  {
    // JavaScript compares arrays by identity, and reads `grid[r, c]` as `grid[c]`.
    at: pattern`\[(${ITEM}), ?(${ITEM})(?:, ?${ITEM})?\]`,
    options: ([list, first, second], { python }) => [
      [`[${first}][${second}]`, "operator", 5],
      [python ? `(${list.slice(1, -1)})` : `${list}.join()`, "key", 5],
    ],
  },
  {
    // A square that has nothing yet.
    at: pattern`${NAME}(?:\.get\((${ITEM}|${GROUP})\)|\[(${ITEM})\])(?![[(.]| ?[-+*/]?=[^=])`,
    options([read, mapKey, key], { python }) {
      const table = read.slice(0, read.search(/\.get\(|\[/));
      return each("assignment", mapKey ? 2.5 : 5.5, [
        python ? `${table}.get(${mapKey ?? key}, 0)` : `(${read} ?? 0)`,
      ]);
    },
  },
  {
    // A table where its contents were meant.
    at: pattern`(?<=\bin |\bof |sum\()${NAME}(?![\w.[(])|${NAME}(?:${GROUP})*(?=\.reduce)`,
    options: ([table], { python }) =>
      each(
        "answer",
        4,
        python
          ? [`${table}.items()`, `${table}.values()`]
          : [`${table}.flat()`, `${table}.values()`],
      ),
  },
  {
    at: pattern`(?<=@(?:functools\.)?)lru_cache(?:${GROUP})?`,
    options: () => [["lru_cache(None)", "memo", 2]],
  },
  {
    // An edge test that is missing.
    at: pattern`(${NAME}(?: [-+] ${OPERAND})?) ?(<|>=|>) ?${OPERAND}`,
    options([test], { python, pairs, input }, line) {
      const [and, or] = python ? ["and", "or"] : ["&&", "||"];
      const [size = input.n] = line.code.match(pattern`(?<=(?:<|>=) )${NAME}(?! [-+<])`) ?? [];
      const partners = pairs
        .filter((pair) => pair.some((one) => test.startsWith(`${one} `)))
        .flat();
      return each(
        "edge",
        3.5,
        [...new Set(partners)].flatMap((one) => [
          `${test} ${and} ${one} >= 0`,
          `${test} ${and} ${one} < ${size}`,
          `${test} ${or} ${one} < 0`,
          `${test} ${or} ${one} >= ${size}`,
          `${test} ${and} ${python ? `0 <= ${one}` : `${one} >= 0 && ${one}`} < ${size}`,
          `${test} ${or} ${one} < 0 ${or} ${one} >= ${size}`,
          ...(python && test.startsWith(`${one} `) ? [`0 <= ${test}`] : []),
        ]),
      );
    },
  },
  {
    // An edge test that lacks more than one part.
    at: pattern`(?<=\bif \(?)${COMPARISON}(?: (?:and|or|&&|\|\|) ${COMPARISON}){0,2}(?=[:)]|$)`,
    options([test], { python, pairs, input: { n } }) {
      const tested = pairs.filter((pair) => pair.some((one) => ` ${test}`.includes(` ${one} `)));
      /** @type {[join: string, part: (index: string) => string][]} */
      const forms = python
        ? [
            [" and ", (index) => `0 <= ${index} < ${n}`],
            [" or ", (index) => `${index} < 0 or ${index} >= ${n}`],
          ]
        : [
            [" && ", (index) => `${index} >= 0 && ${index} < ${n}`],
            [" || ", (index) => `${index} < 0 || ${index} >= ${n}`],
          ];
      const wholes = tested.flatMap((pair) =>
        forms.map(([join, part]) => pair.map(part).join(join)),
      );
      return each("edge", 3.8, wholes);
    },
  },
  {
    // A chain of comparisons, which only Python has.
    at: pattern`(0 ?<= ?)(${NAME}(?: [-+] ${OPERAND})?)(?= ?<)`,
    options: ([, low, middle], { python }) =>
      python ? [] : [[`${low}${middle} && ${middle}`, "edge", 1]],
  },
  {
    at: pattern`(?:and|or|&&|\|\|) (?:(?! and | or | && | \|\| )[^:()[\]{}]|${GROUP})+`,
    options: () => [["", "logic", 6]],
  },
  {
    // A step that changes the variable itself.
    at: pattern`(${NAME})(\+\+|--)|(\+\+|--)(${NAME})`,
    options([text, before, after, prefix, behind], _, line) {
      const [name, step] = [before ?? behind, after ?? prefix];
      if (line.code.startsWith("for") || line.code.length <= text.length + 1) return [];
      return each("step", 2, [`${name} ${step[0]} 1`, name + step, step + name]);
    },
  },
  {
    at: pattern`(?<=range\()(?:(${ITEM}), ?)?(${ITEM})(?=\))`,
    options: ([, start, end]) => each("step", 3, start ? [end] : [`1, ${end}`, `1, ${end} + 1`]),
  },
];
