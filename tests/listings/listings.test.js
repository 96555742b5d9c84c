// knight-probability/listings.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { listings } from "knight-probability/listings";
import { linesIn, readListing } from "../../tools/build/listings.js";
import { inRoot } from "../../tools/shell.js";
import { CATALOGUE } from "../../www/listings/catalogue.ts";

/** In any of the languages: the whole of each phase, and nothing round it. */
const PHASES = {
  start:
    /^(.*\bgrid\b.*\n.*row.*column.*= (1|BigInteger.ONE).*|paths = .*row, column.*|.*\bgrid = .*(1\.0\]|fill\(1\)).*|.*grid = new.*\n.*fill\(line, 1\);)$/,
  square:
    /^for .*\bmoves\b.*\n(.*\n)*if .*< n.*\n.*( \+= |\.add\().*$|^for .*MOVES.*\nif .*contains.*\n.* \+= .*$/i,
  swap: /^(grid = .*next.*|paths = longer)$/,
  answer:
    /^(total := 0\.0\n(.*\n){3}return total|return grid\[row\]\[column\];?|.*(sum|accumulate|reduce)\b.*)$/,
};

test("every solution is there, whole", () => {
  const files = readdirSync(inRoot("www/listings")).filter(
    (file) => !/^(catalogue|one_hop)\./.test(file),
  );
  assert.deepEqual(
    listings.map(({ source }) => source).sort(),
    files.map((file) => readFileSync(inRoot("www/listings", file), "utf8")).sort(),
  );
});

for (const { language, approach, source, lines } of listings) {
  test(`${language}, ${approach}: each phase has its own lines`, () => {
    assert.deepEqual(Object.keys(lines), Object.keys(PHASES));
    if (/memo|recursion/.test(approach)) return assert.deepEqual(Object.values(lines).flat(), []);
    const all = source.split("\n").map((line) => line.trim());
    for (const [phase, pattern] of Object.entries(PHASES)) {
      const text = (shift) => lines[phase].map((line) => all[line - 1 + shift]).join("\n");
      assert.match(text(0), pattern);
      for (const shift of [-1, 1]) assert.doesNotMatch(text(shift), pattern);
    }
  });
}

const MEMO_STEPS = {
  base: /^if \(?left ==+ 0(:\n|\) )return 1;?$/,
  ask: /^if .*(not in memo|!memo\.has|memo.* == null).*\n(.*total = 0;\n)?.*stay\(.*left - 1.*$/,
  answer: /^memo.*total \/ 8.*\n(\}\n)?return memo.*$/,
  recall: /^return memo.*$/,
};
const CALL_STEPS = {
  memo: MEMO_STEPS,
  recursion: {
    base: MEMO_STEPS.base,
    ask: /^(.*total = 0;\n)?.*stay\(.*left - 1.*$/,
    answer: /^return total \/ 8;?$/,
  },
};

for (const { file, approach, callSpans } of CATALOGUE.filter((one) => one.approach in CALL_STEPS)) {
  test(`${file}: each step of the call tree has its own lines`, () => {
    const all = readListing(file).split("\n");
    for (const [kind, pattern] of Object.entries(CALL_STEPS[approach])) {
      const lines = linesIn(callSpans[kind]).map((line) => all[line - 1].trim());
      assert.match(lines.join("\n"), pattern);
    }
  });
}
