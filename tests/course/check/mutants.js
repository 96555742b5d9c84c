// Three right solutions, and every slip of one token that a program can make in them.
// The comment on a line lists the names that are true of some slip in it. They are model-labelled.

const HOPS = "[[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]]";

export const SOLUTIONS = {
  forward: `
    let grid = board(n, 0); // all-squares-summed
    grid[row][column] = 1; // row-for-column
    for (let hop = 0; hop < k; hop++) { // hops-off-by-one nothing-leaves n-for-k
      const next = board(n, 0); // starts-from-ones
      for (let r = 0; r < n; r++) { // skipped-line nothing-arrives n-for-k bounds
        for (let c = 0; c < n; c++) { // skipped-line nothing-arrives n-for-k bounds
          for (const [dr, dc] of HOPS) {
            if (r + dr >= 0 && r + dr < n && c + dc >= 0 && c + dc < n) // bounds missing-edge-test row-for-column nothing-arrives n-for-k
              next[r + dr][c + dc] += grid[r][c] / 8; // row-for-column overwrites subtracts wrong-divisor nothing-arrives
          }
        }
      }
      grid = next; // nothing-leaves never-swaps
    }
    return sum(grid);`,
  backward: `
    let grid = board(n, 1);
    for (let hop = 1; hop <= k; hop++) { // hops-off-by-one nothing-leaves n-for-k
      const next = board(n, 0); // starts-from-ones
      for (let r = 0; r < n; r++) { // skipped-line nothing-arrives n-for-k bounds
        for (let c = 0; c < n; c++) { // skipped-line nothing-arrives n-for-k bounds
          for (const [dr, dc] of HOPS) {
            const y = r + dr; // row-for-column
            const x = c + dc; // row-for-column
            if (y < 0 || y >= n || x < 0 || x >= n) continue; // bounds missing-edge-test nothing-arrives n-for-k
            next[r][c] += grid[y][x]; // row-for-column overwrites subtracts nothing-arrives
          }
        }
      }
      grid = next; // nothing-leaves never-swaps
    }
    return grid[row][column] / 8 ** k; // row-for-column wrong-divisor`,
  recursive: `
    const memo = [];
    function stay(left, r, c) {
      if (r < 0 || r >= n || c < 0 || c >= n) return 0; // bounds missing-edge-test nothing-leaves n-for-k
      if (left === 0) return 1; // hops-off-by-one nothing-leaves
      const key = slot(left, r, c); // row-for-column memo-without-k
      if (memo[key] !== undefined) return memo[key];
      let total = 0; // starts-from-ones
      for (const [dr, dc] of HOPS)
        total += stay(left - 1, r + dr, c + dc) / 8; // endless-recursion row-for-column overwrites subtracts wrong-divisor
      memo[key] = total;
      return total;
    }
    return stay(k, row, column); // row-for-column n-for-k`,
};

const SLIPS = {
  0: ["1"],
  1: ["0", "2"],
  8: ["7", "4"],
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">=": [">", "<="],
  "===": ["!=="],
  "+": ["-"],
  "-": ["+"],
  "/": ["*"],
  "**": ["*", "^"],
  "+=": ["=", "-="],
  "&&": ["||"],
  "||": ["&&"],
  ...Object.fromEntries(
    ["row column", "r c", "dr dc", "y x", "grid next", "n k"]
      .map((pair) => pair.split(" "))
      .flatMap(([a, b]) => [
        [a, [b]],
        [b, [a]],
      ]),
  ),
};

/** A solution that throws where it would never end. */
export function compile(body) {
  const guarded = body.replaceAll(/(function .*|for .*\+\+\)) \{/g, "$& tick();");
  return new Function(`
    const HOPS = ${HOPS};
    const board = (n, value) => Array.from({ length: n }, () => Array(n).fill(value));
    const sum = (grid) => grid.flat().reduce((total, value) => total + value);
    const slot = (left, r, c) => (left * 512 + r + 256) * 512 + c + 256;
    let ticks;
    const tick = () => { if (ticks-- === 0) throw new Error("endless"); };
    return (n, k, row, column) => { ticks = Math.min(9 * (n + k + 1) ** 3, 600_000); ${guarded}\n};`)();
}

/** Names being declared are left alone, since renaming one is a syntax error or no change at all. */
const isDeclared = (before) => /(let|const) (\[\w*,? ?)?$|function [^)]*$/.test(before);

export function* mutantsOf(source) {
  const lines = source.split("\n");
  for (const [index, line] of lines.entries()) {
    const [code, labels = ""] = line.split(" // ");
    for (const { 0: token, index: at } of code.matchAll(/\w+|[-+*/<>=!&|]+/g)) {
      // A loop's own counter is left alone too: changing it only makes the loop endless.
      if (isDeclared(code.slice(0, at)) || (/for \(let/.test(code) && /^[rc]$/.test(token)))
        continue;
      for (const slip of SLIPS[token] ?? []) {
        const changed = code.slice(0, at) + slip + code.slice(at + token.length);
        const body = lines.with(index, changed).join("\n");
        yield {
          line: changed.trim(),
          token,
          slip,
          labels: labels.split(" "),
          solve: compile(body),
        };
      }
    }
  }
}
