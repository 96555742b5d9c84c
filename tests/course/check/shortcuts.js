// Families of shortcuts that people take in a solution that is otherwise right. Some are harmless.
// Each family gives [name, solve] pairs. They are model-written.
import { knight_probability, survivalGrid } from "knight-probability";
import { neighbours } from "../../../www/course/check/models/model.ts";
import { range } from "../../../www/course/check/trials/cases.ts";

const ANSWERS = range(25).map((below) => range(101).map((k) => survivalGrid(below + 1, k)));
const answer = (n, k, row, column) => ANSWERS[n - 1][k][row * n + column];

const product = (first, ...rest) =>
  first ? first.flatMap((one) => product(...rest).map((others) => [one, ...others])) : [[]];
const compile = (expression) => new Function("n", "k", "r", "c", `return ${expression}`);

/** For each board, the squares that each square's moves land on. */
const TARGETS = range(26).map((n) => range(n * n).map((square) => neighbours(n, square)));

function withMemo(expression) {
  const keyOf = compile(expression);
  function solve(n, k, row, column) {
    const memo = new Map();
    function stay(left, square) {
      if (left === 0) return 1;
      const key = keyOf(n, left, Math.floor(square / n), square % n);
      let total = memo.get(key);
      if (total !== undefined) return total;
      total = 0;
      for (const target of TARGETS[n][square]) total += stay(left - 1, target) / 8;
      memo.set(key, total);
      return total;
    }
    return stay(k, row * n + column);
  }
  // A call meets only squares of one colour for each count of hops. If no two such states with
  // different answers share a key, it is right, which is far quicker to show than by calling it.
  // The state with 100 hops left is looked up first and stored last, so its key does not matter.
  solve.isRightOn = (n) => {
    const seen = [new Map(), new Map()];
    for (let k = 1; k < 100; k++) {
      for (let square = 0; square < n * n; square++) {
        const [r, c] = [Math.floor(square / n), square % n];
        const [key, value, ofColour] = [
          keyOf(n, k, r, c),
          answer(n, k, r, c),
          seen[(k + r + c) % 2],
        ];
        if (Math.abs(ofColour.get(key) - value) > 1e-12) return false;
        ofColour.set(key, value);
      }
    }
    return true;
  };
  return solve;
}

const WIDTHS = ["n", "(n - 1)", 8, 10, 16, 20, 24, 25, 32, 100];
const LAYERS = ["n", "n * n", 100, 128, 256, 400, 500, 512, 576, 600, 625, 1000, 1024];
const DEPTHS = ["n", 10, 16, 25, 26, 31, 32, 50, 64, 99, 100, 128];

/** A C array that is too small has the results of such a key too, until it is read past its end. */
const narrowKeys = [
  ...product(LAYERS, WIDTHS).map(([layer, width]) => `k * ${layer} + r * ${width} + c`),
  ...product(WIDTHS, DEPTHS).map(([width, depth]) => `(r * ${width} + c) * ${depth} + k`),
  ...product(["r + c", "r * c", "r ^ c", "r << 4 | c", "r << 5 | c"], [8, 9, 10]).map(
    ([square, bits]) => `k << ${bits} | (${square})`,
  ),
  ...["k r c", "r c k", "r k c"].map((order) => `"" + ${order.replaceAll(" ", " + ")}`),
  'k + "," + r + c',
  "(k * 1024 + r * 32 + c) & 0xffff",
  "(k * 625 + r * 25 + c) & 0x7fff",
].map((key) => [`a memo keyed by ${key}`, withMemo(key)]);

/** Each throws, as Java does, or else reads 0 past its end, as C may. */
const smallTables = product(
  [8, 10, 12, 16, 20, 24, 25],
  [30, 32, 50, 64, 99, 100, 101],
  [0, 1],
).map(([side, layers, isFlat]) => [
  `${isFlat ? "a flat" : "a"} table of ${side} × ${side} × ${layers}`,
  (n, k, r, c) => {
    const fits = isFlat
      ? (r * side + c) * layers + k < side * side * layers
      : n <= side && k < layers;
    return fits ? answer(n, k, r, c) : Number.NaN;
  },
]);

/**
 * @param adjust Changes each square's value after each hop.
 * @param isBackward If so, one walk answers for every start.
 */
function withGrids(adjust, isBackward) {
  let last = {};
  const solve = (n, k, row, column) => {
    const start = row * n + column;
    const name = `${n} ${isBackward || start}`;
    if (last.name !== name) {
      const grid = new Float64Array(n * n).fill(Number(isBackward));
      grid[start] = 1;
      last = { name, grids: [grid] };
    }
    const { grids } = last;
    while (grids.length <= k) {
      const grid = grids.at(-1);
      const next = new Float64Array(n * n);
      for (let square = 0; square < n * n; square++) {
        let sum = 0;
        for (const target of TARGETS[n][square]) sum += grid[target];
        next[square] = sum && adjust(sum / 8);
      }
      grids.push(next);
    }
    return isBackward ? grids[k][start] : grids[k].reduce((total, chance) => total + chance);
  };
  return Object.assign(solve, { isSymmetric: true });
}

const thresholds = product([4, 5, 6, 7, 8, 9], [false, true]).flatMap(([digits, isBackward]) => {
  const scale = 10 ** digits;
  return Object.entries({
    skips: (chance) => (chance * scale > 1 ? chance : 0),
    rounds: (chance) => Math.round(chance * scale) / scale,
    truncates: (chance) => Math.floor(chance * scale) / scale,
  }).map(([name, adjust]) => [
    `${name} at 1e-${digits}, ${isBackward ? "backward" : "forward"}`,
    withGrids(adjust, isBackward),
  ]);
});

/** @param stops Is asked after each hop, with the last three chances and the hop. */
const stopping = (stops, finish) => (n, k, r, c) => {
  const chanceAt = (hop) => answer(n, hop, r, c);
  const hop = range(k).find(
    (hop) => hop > 1 && stops(chanceAt(hop), chanceAt(hop - 1), chanceAt(hop - 2), hop),
  );
  return hop ? finish(chanceAt, hop, k) : chanceAt(k);
};
const extrapolate = (span) => (chanceAt, hop, k) =>
  chanceAt(hop) && chanceAt(hop) * (chanceAt(hop) / chanceAt(hop - span)) ** ((k - hop) / span);

const HOP_LIMITS = [10, 20, 25, 30, 40, 50, 60, 64, 70, 80, 90, 99];
const earlyExits = [
  ...[1e-3, 1e-4, 1e-5, 1e-6, 1e-7].flatMap((least) => [
    [
      `0 once under ${least}`,
      stopping(
        (now) => now < least,
        () => 0,
      ),
    ],
    [
      `stops once a hop loses under ${least}`,
      stopping(
        (now, before) => now < 1 && before - now < least,
        (chanceAt, hop) => chanceAt(hop),
      ),
    ],
  ]),
  ...HOP_LIMITS.map((most) => [
    `at most ${most} hops`,
    (n, k, r, c) => answer(n, Math.min(k, most), r, c),
  ]),
  ...[
    ...product(range(20), [7, 15, ...HOP_LIMITS]).map(([side, most]) => [
      `n <= ${side + 1} && k > ${most}`,
      0,
    ]),
    ...range(10).map((below) => [`k > ${below + 1} * n`, 0]),
    ...product([4, 5, 6], [0, 3]).map(([times, least]) => [`n > ${times} * k && k > ${least}`, 1]),
    ["k > n * n", 0],
  ].map(([condition, value]) => {
    const holds = compile(condition);
    return [
      `${value} if ${condition}`,
      (n, k, r, c) => (holds(n, k, r, c) ? value : answer(n, k, r, c)),
    ];
  }),
];

const extrapolations = [1, 2].flatMap((span) => [
  ...HOP_LIMITS.map((from) => [
    `the ratio over ${span} hops, from hop ${from}`,
    stopping((...chances) => chances[3] === from, extrapolate(span)),
  ]),
  ...[1e-3, 1e-4, 1e-5, 1e-6].map((change) => [
    `the ratio over ${span} hops, once it changes by under ${change}`,
    stopping(
      (now, before, earlier) => now < 1 && Math.abs(now / before - before / earlier) < change,
      extrapolate(span),
    ),
  ]),
]);

const FOLDS = [
  "Math.min(x, n - x)",
  "Math.max(0, Math.min(x, n - 2 - x))",
  "x > n / 2 ? n - x : x",
  "x % Math.ceil(n / 2)",
  "Math.min(x, n >> 1)",
  ...[2, 3, 4, 6, 8, 10, 11].map((depth) => `Math.min(x, n - 1 - x, ${depth})`),
  ...["k", "k + 1", "2 * k - 1", "2 * k"].map(
    (depth) => `Math.min(x, n - 1 - x, Math.max(0, ${depth}))`,
  ),
];
const symmetries = [
  ...FOLDS.map((fold) => {
    const folded = new Function("n", "k", "x", `return ${fold}`);
    return [`folds by ${fold}`, (n, k, r, c) => answer(n, k, folded(n, k, r), folded(n, k, c))];
  }),
  ...["2 * k", "2 * k + 1", "4 * k", 12, 16, 20, 24].map((side) => {
    const sideOf = compile(`Math.max(Math.min(n, ${side}), r + 1, c + 1)`);
    const near = (n, line) => Math.min(line, n - 1 - line);
    return [
      `a board cut to ${side}`,
      (n, k, r, c) =>
        knight_probability(sideOf(n, k, near(n, r), near(n, c)), k, near(n, r), near(n, c)),
    ];
  }),
];

const SIZES = [
  "true",
  "n === 1",
  "n === 2",
  "n < 4",
  "n === 3",
  "n === 4",
  "n === 7",
  "n > 8",
  "n > 12",
  "n === 19",
  "n > 20",
  "n === 25",
  "n % 2 === 0",
];
const HOPS = ["true", "k === 0", "k === 1", "k > 0", "k >= n", "k < n / 2"];
const STARTS = [
  "true",
  "r === c",
  "r === n - 1",
  "c === n - 1",
  "r > c",
  "r === 1 && c === 1",
  "Math.min(r, c, n - 1 - r, n - 1 - c) >= 2 * k - 1",
];
const specialCases = product(SIZES, HOPS, STARTS, [0, 1])
  .filter((parts) => parts.includes("true"))
  .map(([size, hops, start, value]) => {
    const holds = compile(`${size} && ${hops} && ${start}`);
    return [
      `${value} if ${size} && ${hops} && ${start}`,
      (n, k, r, c) => (holds(n, k, r, c) ? value : answer(n, k, r, c)),
    ];
  });

export const FAMILIES = {
  narrowKeys,
  smallTables,
  thresholds,
  earlyExits,
  extrapolations,
  symmetries,
  specialCases,
};

export const isWrongOn = (solve, ...input) =>
  !(Math.abs(solve(...input) - answer(...input)) <= 1e-5);

/** An input of the exercise, up to these sizes, on which a judge would fail it, if there is one. */
export function failureOf(solve, largest = 25, mostHops = 100) {
  for (let n = largest; n >= 1; n--) {
    if (solve.isRightOn?.(n)) continue;
    const isOfFirstEighth = ([row, column]) => column <= row && 2 * row < n;
    const starts = product(range(n), range(n));
    for (const [row, column] of solve.isSymmetric ? starts.filter(isOfFirstEighth) : starts)
      for (let k = 0; k <= mostHops; k++)
        if (isWrongOn(solve, n, k, row, column)) return [n, k, row, column];
  }
}
