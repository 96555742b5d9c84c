// Rules that change an operator, a number or a name. rule.ts explains their format and the scale of
// costs.

import { ITEM, NAME, NUMBER, OPERAND, OPERATOR, pattern } from "./patterns.ts";
import { each, type Option, type Rule } from "./rule.ts";

/**
 * Families of tokens, in which any member may be typed for any other. Each has the cost of such a swap.
 * Two tokens can share several families, and the cheapest then counts.
 */
const FAMILIES: [kind: string, cost: number, family: string[]][] = [
  ["comparison", 1, ["<", "<="]],
  ["comparison", 1, [">", ">="]],
  ["comparison", 2.5, ["<", "<=", ">", ">=", "==", "!="]],
  ["comparison", 2, ["===", "!==", "<", ">", "<=", ">="]],
  ["comparison", 2, ["in", "not in"]],
  ["comparison", 2, ["is", "is not"]],
  ["logic", 1, ["and", "or"]],
  ["logic", 1, ["&&", "||"]],
  ["logic", 3, ["||", "??"]],
  ["logic", 3, ["&", "&&", "and"]],
  ["logic", 3, ["|", "||", "or"]],
  ["logic", 1.5, ["break", "continue", "return"]],
  ["logic", 2, ["True", "False"]],
  ["logic", 2, ["true", "false"]],
  ["logic", 2, ["all", "any"]],
  ["logic", 2, [".every", ".some"]],
  ["logic", 2, ["if", "elif", "while"]],
  ["assignment", 1.5, ["=", "+=", "-="]],
  ["assignment", 2.5, ["=", "+=", "*=", "/=", "//=", "==", "==="]],
  ["sign", 2, ["+", "-"]],
  ["sign", 1.5, ["++", "--"]],
  ["division", 1, ["//", "/"]],
  ["division", 1.5, ["*", "**", "^"]],
  ["division", 2.5, ["*", "/", "//", "%"]],
  ["operator", 4, ["+", "*", "-", "/"]],
  ["operator", 1.5, ["in", "of"]],
  ["operator", 2, ["const", "let"]],
  ["operator", 2, ["min", "max", "sum", "len"]],
  ["operator", 2, [".min", ".max"]],
  ["operator", 2, [".floor", ".ceil", ".round"]],
  ["operator", 2, [".keys", ".values", ".items", ".entries"]],
  ["operator", 2, [".pop", ".popleft", ".shift"]],
  ["operator", 2, [".map", ".forEach", ".flatMap", ".filter"]],
  ["operator", 2, [".append", ".extend"]],
  ["operator", 2, [".get", ".has"]],
  ["division", 2, ["Int32Array", "Uint32Array", "Uint8Array", "Float32Array", "Float64Array"]],
];
/** The tokens never to offer in each language, mostly because it lacks them or gives them another meaning. */
const FOREIGN = {
  python: ["===", "!==", "&&", "||", "??", "of", "^", "&", "|", "return", ".shift", ".entries"],
  script: ["//", "//=", "^", "&", "|", "and", "or", "not in", "elif", ".popleft", ".items"],
};
/**
 * Matches four numbers close together. Small ones there are most likely moves, which move-edits.ts
 * handles better.
 */
const LIST_OF_NUMBERS = /(-?\d[^\d]{1,9}){3}-?\d/;

export const TOKEN_RULES: Rule[] = [
  {
    // The wrong member of a family: `r <= n` → `r < n`
    at: pattern`not in\b|is not\b|${OPERATOR}|\.?\w+`,
    options([token], { python }) {
      const isNative = (other: string) => !FOREIGN[python ? "python" : "script"].includes(other);
      return FAMILIES.flatMap(([kind, cost, family]) =>
        family.includes(token) ? each(kind, cost, family.filter(isNative)) : [],
      );
    },
  },
  {
    // The wrong number: `total / 7` → `total / 8`
    at: pattern`((?<![\w)\]] ?)-)?(${NUMBER})(?!\w)`,
    options([text, , digits], words, line) {
      const value = Number(text);
      const spell = (other: number) => other + (digits.match(/\.0*$/)?.[0] ?? "");
      if (LIST_OF_NUMBERS.test(line.code) && Math.abs(value) < 3 && !/\bfor\b/.test(line.code))
        return [-value, -2, -1, 1, 2].map((other) => [spell(other), "moves", 3.5]);
      // A large number was most likely meant to be 8, a 0 to be 1, and any other to be 0.
      const usual = value > 2 ? 8 : Number(value === 0);
      const fillsTable = value === 0 && /\[0|fill\(0/.test(line.code);
      const inputs = Object.values(words.input);
      return [
        [spell(usual), "number", 1.5],
        ...each("number", 2.5, [value + 1, value - 1].map(spell)),
        ...each("number", 4, [0, 1, value + 2, 2 * value, 8].map(spell)),
        // A table that is filled with 0 may be a memo, whose empty cells need a value that cannot be an
        // answer.
        ...each("number", 1.5, fillsTable ? ["-1", words.python ? "None" : "null"] : []),
        ["0.125", "division", value > 0 && value < 1 ? 1.5 : 6],
        ...words
          .valuesAt(line)
          .flatMap((name) => each("name", inputs.includes(name) ? 4 : 5.5, [name])),
      ];
    },
  },
  {
    // The wrong name: `grid[r][r]` → `grid[r][c]`
    at: pattern`${NAME}`,
    options([text], words, line) {
      const name = words.names.get(text);
      const isUnset = words.unset.includes(text);
      if (!name || (name.role === "function" && !isUnset)) return [];
      const others = words.namesAt(line).filter(({ role }) => role !== "function" || isUnset);
      const options = others.map(({ text: other, role }) => {
        // A similar name is the likeliest replacement, and one with another role the least likely. A name
        // that is never set, or a replacement that is never read, is a strong sign of the slip.
        let cost = words.areConfusable(text, other) || name.role === "table" ? 2.5 : 5;
        if (role !== name.role && !isUnset) cost = 9;
        if (isUnset || words.unread.includes(other)) cost /= 2.5;
        return [other, "name", cost] as Option;
      });
      for (const record of words.records) options.push([`${record}.${text}`, "name", 4]);
      if (words.names.has(`self.${text}`)) options.push([`self.${text}`, "name", 2]);
      if (words.names.has(`this.${text}`)) options.push([`this.${text}`, "name", 2]);
      if (name.role !== "value") return options;
      return [...options, ...each("number", 5, ["0", "8"]), ...each("number", 7, words.numbers)];
    },
  },
  {
    // Off by one, or a term too few: `range(k)` → `range(k + 1)`
    at: pattern`${OPERAND}(?!,? ?(?:[-+*/]?=[^=]|in |of |=>|\+\+|--))(?=(.?))`,
    options([operand, next], words, line) {
      if (/^[[{]/.test(operand) || /^(def|class|function)\b/.test(line.code)) return [];
      const isNumber = /^\d/.test(operand);
      const isSize = [words.input.n, words.input.k].includes(operand);
      // A missing `+ 1` or `- 1` is likelier at the end of an index or an argument.
      const stepCost = /[\],)]/.test(next) ? 4 : 5.5;
      const options: Option[] = words.unread.flatMap((name) => [
        [name, "name", 2.5],
        [`${operand} + ${name}`, "term", 3],
        [`${name} + ${operand}`, "term", 3],
        [`${operand} * ${name}`, "term", 3.5],
      ]);
      if (Number(operand) === 8) options.push([`${operand} ** ${words.input.k}`, "division", 2]);
      if (isNumber) return options;
      if (words.totals.includes(operand)) options.push([`${operand} / 8`, "division", 2]);
      if (/[.[(]/.test(operand)) options.push(["0", "number", 7]);
      return [
        ...options,
        [`${operand} + 1`, "step", isSize ? 3 : stepCost],
        [`${operand} - 1`, "step", isSize ? 3.5 : stepCost],
        [`${operand} + 2`, "step", 7],
        [`${operand} * ${words.input.n}`, "term", 7],
      ];
    },
  },
  {
    // A term too many: `range(n - 1)` → `range(n)`
    at: pattern`(${OPERAND}) ?([-+*/%]|\*\*|\/\/) ?(${OPERAND})`,
    options: ([, left, , right]) => [
      [left, right === "1" ? "step" : "term", right === "1" ? 1.5 : 3.5],
      [right, "term", 4.5],
    ],
  },
  {
    // Operands the wrong way round: `k ** 8` → `8 ** k`
    at: pattern`(${OPERAND}) ?(\*\*|[-/%^]|\/\/) ?(${OPERAND})`,
    options: ([, left, operator, right]) => [[`${right} ${operator} ${left}`, "order", 4]],
  },
  {
    // Arguments or indices out of order: `stay(c, r)` → `stay(r, c)`
    at: pattern`(?<=[([,] ?)(?! )(${ITEM})(, ?|\]\[)(${ITEM})(?:(, ?|\]\[)(${ITEM}))?`,
    options([, first, joint, second, nextJoint = "", third = ""], _, line) {
      if (LIST_OF_NUMBERS.test(line.code)) return [];
      const join = ([a, b, c]: string[]) => a + joint + b + nextJoint + c;
      const turns = [
        [second, third, first],
        [third, first, second],
        [third, second, first],
      ];
      return [
        [join([second, first, third]), "order", 2.5],
        ...each("order", 3, third ? turns.map(join) : []),
      ];
    },
  },
  {
    // The wrong square: `grid[row][column]` → `grid[r][c]`
    at: pattern`(?<=[([,] ?)(?![ \d-])(${ITEM}|0)(, ?|\]\[)(${ITEM})|(?<=\[)0(\]\[)0`,
    options: ([text, first, joint = "]["], { pairs, areConfusable }) =>
      pairs.map(([a, b]) => [
        a + joint + b,
        "name",
        !first || areConfusable(first, a) || text.includes(b) ? 3 : 5,
      ]),
  },
  {
    // The wrong square of a flat table, or a square's number worked out wrongly: `r * c` → `r * n + c`
    at: pattern`(${NAME}) ?[*+] ?(${NAME})(?: ?[*+] ?(${NAME}))?(?![\w.([])`,
    options([, first, second, third], { pairs, input, areConfusable }) {
      const width = third ? second : input.n;
      return pairs
        .filter(
          ([a, b]) =>
            !`${a}${b}`.includes(" ") &&
            (third
              ? areConfusable(a, first) || areConfusable(b, third)
              : a === first && b === second),
        )
        .map(([a, b]) => [`${a} * ${width} + ${b}`, "name", 3]);
    },
  },
  {
    // A margin that is forgotten: `grid[r][c]` → `grid[r + 2][c + 2]`
    at: pattern`\[(${NAME})\]\[(${NAME})\](?!\[)`,
    options: ([, row, column]) =>
      ["+ 2", "- 2", "+ 1", "- 1"].map((by) => [`[${row} ${by}][${column} ${by}]`, "step", 6]),
  },
  {
    // An operator that binds too tightly: `r + 1 * n` → `(r + 1) * n`
    at: pattern`${OPERAND} ?(?:[-+]|\|\||\?\?) ?${OPERAND}(?= ?[-+*/%])|(?<=[*/] ?)${OPERAND} ?[-+*] ?${OPERAND}`,
    options: ([text]) => [[`(${text})`, "brackets", 3]],
  },
  {
    // A longer sum that lacks its brackets: `return r + c + k / 8` → `return (r + c + k) / 8`
    at: pattern`(?<== |return )${OPERAND}(?: [-+] ${OPERAND}){2,}(?= ?\/)`,
    options: ([sum]) => [[`(${sum})`, "brackets", 2]],
  },
];
