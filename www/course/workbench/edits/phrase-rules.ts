// Rules that rewrite a whole expression, for the slips that no change to one token mends. rule.ts
// explains their format and the scale of costs.

import { GROUP, ITEM, MASKED_DOLLAR, MASKED_QUOTE, NAME, OPERAND, pattern } from "./patterns.ts";
import { offBoardTest, onBoardTest } from "./phrases.ts";
import { each, type Rule } from "./rule.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Matches an expression that runs to the end of its statement. */
const REST = String.raw`(?:[^;()[\]{}]|${GROUP})+(?=;|$)`;
/** Matches a comparison such as `r + dr >= 0` or `0 <= r < n`. */
const COMPARISON = `(?:0 ?<=? ?)?${NAME}(?: ?[-+] ?${OPERAND})? ?[<>]=? ?${OPERAND}`;

/** Returns the expressions that could read the answer from a table: its sum, or its starting square. */
function answersIn(table: string, { python, input: { n, row, column } }: Vocabulary) {
  const sums = python
    ? [`sum(map(sum, ${table}))`, `sum(${table}.values())`, `sum(${table})`]
    : [`${table}.flat()`, table, `[...${table}.values()]`, `Object.values(${table})`].map(
        (all) => `${all}.reduce((a, b) => a + b, 0)`,
      );
  return [...sums, `${table}[${row}][${column}]`, `${table}[${row} * ${n} + ${column}]`];
}

export const PHRASE_RULES: Rule[] = [
  {
    // Shared rows: `[[0] * n] * n` → `[[0] * n for _ in range(n)]`
    at: pattern`(?<![\w)\]])\[(${ITEM})\] ?\* ?(${OPERAND})`,
    options: ([, item, count], { python }) =>
      python && /[[{(]/.test(item)
        ? [[`[${item} for _ in range(${count})]`, "new-table", 1.5]]
        : [],
  },
  {
    // Shared rows within shared layers:
    // `[[[0] * n] * n] * k` → `[[[0] * n for _ in range(n)] for _ in range(k)]`
    at: pattern`\[\[(\[${ITEM}\] ?\* ?${OPERAND})\] ?\* ?(${OPERAND})\] ?\* ?(${OPERAND})`,
    options: ([, row, rows, layers]) => [
      [`[[${row} for _ in range(${rows})] for _ in range(${layers})]`, "new-table", 1.5],
    ],
  },
  {
    // Shared rows in JavaScript: `.fill([])` → `.fill(0).map(() => [])`
    at: pattern`\.fill\((${ITEM})\)`,
    options: ([, item]) =>
      /[[{(]/.test(item) ? [[`.fill(0).map(() => ${item})`, "new-table", 1.5]] : [],
  },
  {
    // An array of holes: `Array(n)` → `Array(n).fill(0)`
    at: pattern`Array(?:<.*?>)?\(${ITEM}\)(?!\.fill)`,
    options: ([array]) => [
      [`${array}.fill(0)`, "new-table", 2],
      // Only a memo is filled with -1, so this costs a little more, and 0 is tried first.
      [`${array}.fill(-1)`, "new-table", 2.1],
    ],
  },
  {
    // A second name for a table, or a shallow copy: `nxt = grid` → `nxt = [line[:] for line in grid]`
    at: pattern`(?<= = )(?:list\(|\[\.\.\.)?(${NAME})(?:\)|\]|\[:\]|\.copy\(\)|\.slice\(\))?(?=;?$)`,
    options([, table], { python, tables, initializers }) {
      if (!tables.includes(table)) return [];
      const copies = python
        ? [`${table}.copy()`, `[line[:] for line in ${table}]`]
        : [`${table}.slice()`, `${table}.map((line) => [...line])`];
      const empty = python ? ["{}", "[]", "defaultdict(float)"] : ["{}", "[]", "new Map()"];
      return [
        ...each("new-table", 3, [...initializers, ...copies]),
        ...each("new-table", 4, empty),
      ];
    },
  },
  {
    // The wrong part of a table: `return grid[row][column]` → `return sum(map(sum, grid))`
    at: pattern`(?<=return |= )${OPERAND}`,
    options([operand], words) {
      const { tables, input } = words;
      const table = operand
        .match(pattern`(?<![\w.])${NAME}`)
        ?.find((name) => tables.includes(name));
      if (!table) return [];
      const isResult = /^(sum|len|max)\(/.test(operand) || operand.includes(input.row);
      const answers = [table, `${table}[${input.k}]`].flatMap((grid) => answersIn(grid, words));
      return each("answer", isResult ? 3.5 : 7, answers);
    },
  },
  {
    // A division that is missing: `return total` → `return total / 8`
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
    // The wrong divisor: `total / 8 * k` → `total / 8 ** k`
    at: pattern`(?<=[\w)\]] ?\/\/? ?)${OPERAND}(?: ?(?:\*\*?|\^) ?${OPERAND})?`,
    options: (_, { input: { k } }) => each("division", 2.5, ["8", `8 ** ${k}`]),
  },
  {
    // A quotient that is not rounded down: `r / n` → `Math.floor(r / n)`
    at: pattern`${OPERAND} ?\/ ?${OPERAND}`,
    options: ([quotient], { python }) =>
      python || /8/.test(quotient) ? [] : [[`Math.floor(${quotient})`, "division", 2.5]],
  },
  {
    // A result that is thrown away: `stay(r, c)` → `return stay(r, c)`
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
    // A comma that is missing from a list: `[1, 2] [2, 1]` → `[1, 2], [2, 1]`
    at: pattern`(?<=, ?-?\d)[\])](?= ?[[(]-?\d,|$)`,
    options: ([bracket]) => [[`${bracket},`, "moves", 2]],
  },
  {
    // A result that is only printed: `print(total)` → `return total`
    at: pattern`^(?:print|console\.log)\((${ITEM})\)`,
    options: ([, value]) => [[`return ${value}`, "answer", 2]],
  },
  {
    // A test, or a sign, where an assignment was meant: `total =+ 1` → `total += 1`
    at: pattern`^(${OPERAND}) ?(?:===?|=([-+]) )`,
    options: ([text, target, sign = ""]) => [
      [`${target} ${sign}=${text.endsWith(" ") ? " " : ""}`, "assignment", 0.5],
    ],
  },
  {
    // A share that is not multiplied by a square's chance: `total += 0.125` →
    // `total += grid[r][c] * 0.125`
    at: pattern`(?<=\+= )[\d. /]*\d(?=;?$)`,
    options([share], { tables, pairs, cells }) {
      const squares = tables.flatMap((table) => pairs.map(([a, b]) => `${table}[${a}][${b}]`));
      const terms = [...squares, ...cells].map((cell) =>
        `${cell} * ${share}`.replace(/ \* 1(\.0)?(?![\d.])/, ""),
      );
      return each("term", 4, terms);
    },
  },
  {
    // A key, an index or a list of arguments that lacks something: `memo[r, c]` → `memo[r, c, k]`
    at: pattern`(?<=[([]|, ?)${NAME}(?:, ?${NAME})*(?=[)\]])|(?<== )${NAME}(?:, ?${NAME})+$`,
    options([list], words, line) {
      const isKey = /key|memo|cache|seen/i.test(line.code) || list.includes(",");
      const absent = words.valuesAt(line).filter((name) => !list.split(/, ?/).includes(name));
      const longer = absent.flatMap((name) => [`${list}, ${name}`, `${name}, ${list}`]);
      return [...each("key", isKey ? 4.5 : 8, longer), [`_, ${list}`, "key", 6]];
    },
  },
  {
    // A template that lacks a part: `f"{r},{c}"` → `f"{r},{c},{k}"`
    at: pattern`(?<=(${MASKED_DOLLAR}?))\{${NAME}\}`,
    options([part, dollar], words, line) {
      const longer = words.valuesAt(line).map((name) => `${part},${dollar}{${name}}`);
      return each("key", 3, longer);
    },
  },
  {
    // Parts of a template that run together: `f"{r}{c}"` → `f"{r},{c}"`
    at: pattern`\}(?=${MASKED_DOLLAR}?\{)`,
    options: () => [["},", "key", 1.5]],
  },
  {
    // Numbers that are still text: `key.split(",")` → `key.split(",").map(Number)`
    at: pattern`\.split\(.*?\)(?!\.map)`,
    options: ([split], { python }) => (python ? [] : [[`${split}.map(Number)`, "operator", 2]]),
  },
  {
    // Parts of a key that run together: `str(r) + str(c)` → `str(r) + "," + str(c)`
    at: pattern`\+`,
    options: (_, __, { code }) => (/key|str\(/i.test(code) ? [['+ "," +', "key", 2.5]] : []),
  },
  {
    // A key made of text, with a part left out: `key = r + "," + c` → `key = r + "," + c + "," + k`
    at: pattern`(?<== )(?=.*\+ ${MASKED_QUOTE})${REST}`,
    options([key], words, line) {
      const parts = words.valuesAt(line).map((name) => (words.python ? `str(${name})` : name));
      const longer = parts.map((part) => `${key} + "," + ${part}`);
      return each("key", 3, longer);
    },
  },
  {
    // A call's last argument is left out: `stay(r, c)` → `stay(r, c, memo)`
    at: pattern`(\.?${NAME})(?=\()(${GROUP})`,
    options([, name, list], words, line) {
      const opening = `${name}${list.slice(0, -1)}, `;
      if (name === ".reduce") return [[`${opening}0)`, "term", 3]];
      if (words.names.get(name)?.role !== "function") return [];
      const variables = words.namesAt(line).filter(({ role }) => role !== "function");
      const calls = variables.map(({ text }) => `${opening}${text})`);
      return each("memo", 6, calls);
    },
  },
  {
    // An edge test that lacks a part: `r < n` → `r < n and c < n`
    at: pattern`(${NAME}(?: [-+] ${OPERAND})?) ?(<|>=|>) ?${OPERAND}`,
    options([test], words, line) {
      const { python, pairs, input } = words;
      const [and, or] = python ? ["and", "or"] : ["&&", "||"];
      const [size = input.n] = line.code.match(pattern`(?<=(?:<|>=) )${NAME}(?! [-+<])`) ?? [];
      const partners = pairs
        .filter((pair) => pair.some((one) => test.startsWith(`${one} `)))
        .flat();
      const longer = [...new Set(partners)].flatMap((one) => [
        `${test} ${and} ${one} >= 0`,
        `${test} ${and} ${one} < ${size}`,
        `${test} ${or} ${one} < 0`,
        `${test} ${or} ${one} >= ${size}`,
        `${test} ${and} ${onBoardTest([one], words, size)}`,
        `${test} ${or} ${offBoardTest([one], words, size)}`,
        ...(python && test.startsWith(`${one} `) ? [`0 <= ${test}`] : []),
      ]);
      return each("edge", 3.5, longer);
    },
  },
  {
    // An edge test that lacks several parts: `if r < n:` → `if 0 <= r < n and 0 <= c < n:`
    at: pattern`(?<=\bif \(?)${COMPARISON}(?: (?:and|or|&&|\|\|) ${COMPARISON}){0,2}(?=[:)]|$)`,
    options([test], words) {
      const wholes = words.pairs
        .filter((pair) => pair.some((one) => ` ${test}`.includes(` ${one} `)))
        .flatMap((pair) => [onBoardTest(pair, words), offBoardTest(pair, words)]);
      // This rewrites the whole test, so it costs more than the rule above, which only adds to it.
      return each("edge", 3.8, wholes);
    },
  },
  {
    // A chain of comparisons, which only Python has: `0 <= r < n` → `0 <= r && r < n`
    at: pattern`(0 ?<= ?)(${NAME}(?: [-+] ${OPERAND})?)(?= ?<)`,
    options: ([, low, middle], { python }) =>
      python ? [] : [[`${low}${middle} && ${middle}`, "edge", 1]],
  },
  {
    // A step that changes the variable itself: `stay(r, k--)` → `stay(r, k - 1)`
    at: pattern`(${NAME})(\+\+|--)|(\+\+|--)(${NAME})`,
    options([text, nameBefore, postfix, prefix, nameAfter], _, line) {
      const [name, step] = [nameBefore ?? nameAfter, postfix ?? prefix];
      if (line.code.startsWith("for") || line.code.length <= text.length + 1) return [];
      return each("step", 2, [`${name} ${step[0]} 1`, name + step, step + name]);
    },
  },
  {
    // A range with the wrong start: `range(1, n)` → `range(n)`
    at: pattern`(?<=range\()(?:(${ITEM}), ?)?(${ITEM})(?=\))`,
    options: ([, start, end]) => each("step", 3, start ? [end] : [`1, ${end}`, `1, ${end} + 1`]),
  },
];
