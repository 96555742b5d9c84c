// Every one-line edit that is worth trying, the most natural first.
//
// Take `if 0 <= r <= n:`. A rule matches at the second `<=`, and offers `<` at a cost of 1. The line
// then says `< n`, as right solutions do, which halves the cost. So does the checker's finding that
// the mistake is `bounds`. Offering `<= n - 1` would mend it too, but costs 3.5 before those, so the
// learner is shown the first.

import { lineIn } from "../../check/trials/wording.ts";
import { lineEdits } from "./line-edits.ts";
import { moveEdits } from "./move-edits.ts";
import { TOKEN } from "./patterns.ts";
import { PHRASE_RULES } from "./phrase-rules.ts";
import {
  disguiseNames,
  type Line,
  type Program,
  parametersIn,
  readProgram,
  unmask,
} from "./program.ts";
import type { Edit } from "./rule.ts";
import { TOKEN_RULES } from "./token-rules.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** The same change in a second place on the line costs this much more. */
const REPEATED = 0.7;

/** So many of the edits that mend a named mistake go before all others. */
const CURES_FIRST = 50;

/** What right solutions seldom say. */
const ODD_CODE = new RegExp(
  [
    String.raw`[-+] 0(?![.\d])`, // k - 0
    String.raw`[*/] 1(?![.\d])`, // chance / 1
    String.raw`= 0; \w+ <= `, // for (hop = 0; hop <= k
    String.raw`^return .*[(,] ?[kK] \+ 1[,)]`, // return stay(k + 1)
    String.raw`^if \(?\w+( < 0| [<=]=+ -1| \+ 1 ===? 0)[:)]`, // if k < 0:
  ].join("|"),
);
/** As in `r < n and r < n`, where one was copied and not changed. */
const REPEATS_A_TEST =
  /(?:^|[ (])((?:0 <= )?[\w.]+(?: [-+] \w+)? [<>]=? [\w.]+) (?:.* )?\1(?![\w.])/;

const RULES = [...TOKEN_RULES, ...PHRASE_RULES].map((rule) => ({
  ...rule,
  at: new RegExp(rule.at, "y"),
}));

/** What right solutions tend to say. */
function idiomsOf({ input: { n, k, row, column } }: Program) {
  const size = String.raw`(?:${n}|n|N|(?:self|this)\.\w+|\w*[sS]ize)\b(?! ?[-+])`;
  const idioms = [
    `(?:<|>=) ?${size}`, // < n
    String.raw`(?:>=|<|[ =]=) ?0\b|\b0 ?<=`, // >= 0
    String.raw`\/ ?8\b|8 ?\*\* ?${k}\b`, // / 8
    String.raw`range\((?:${size}|${k}\))|\b${k} ?\+ ?1\b`, // range(n), k + 1
    String.raw`\b${row}(?:, ?|\]\[)${column}\b`, // row, column
    String.raw`\+=|\[(\w+)\] = \w+\.get\(\1\b|set\((\w+), .*get\(\2\)`, // +=, or the same through `get`
    String.raw`< ?${k}\b|= 1; \w+ <= ${k}\b`, // hop < k
    String.raw`\((?:self, )?[nN]\b[^,]*, [kK]\b`, // (n, k, …
  ];
  return new RegExp(idioms.join("|").replaceAll("$", "\\$"), "g");
}

/**
 * The sets of places at which to make one change, since a slip is often made twice on a line.
 * @param matches All of its rule's, on the line.
 */
function placesWith(match: RegExpExecArray, matches: RegExpExecArray[], code: string) {
  const tokenAfter = (one: RegExpExecArray) =>
    code.slice(one.index + one[0].length).match(TOKEN)?.[0];
  const tokenBefore = (one: RegExpExecArray) => code.slice(0, one.index).match(TOKEN)?.at(-1);
  const alike = matches.filter((other) => other[0] === match[0] && other.index >= match.index);
  const several = [
    alike.slice(0, 2),
    alike,
    alike.filter((other) => tokenAfter(other) === tokenAfter(match)),
    alike.filter((other) => tokenBefore(other) === tokenBefore(match)),
  ];
  return [[match], ...several.filter(({ length }) => length > 1)];
}

const replaceAt = (code: string, places: RegExpExecArray[], replacement: string) =>
  places.reduceRight(
    (text, { index, 0: old }) =>
      text.slice(0, index) + replacement + text.slice(index + old.length),
    code,
  );

function* editsWithin(line: Line, words: Vocabulary): Generator<Edit> {
  const { code, number } = line;
  const starts = [...code.matchAll(TOKEN)].map(({ index }) => index);
  for (const { at, options } of RULES) {
    const matches = starts.flatMap((start) => {
      at.lastIndex = start;
      const match = at.exec(code);
      return match ? [match] : [];
    });
    for (const match of matches) {
      for (const places of placesWith(match, matches, code)) {
        for (const [replacement, kind, cost] of options(match, words, line)) {
          const text = replaceAt(code, places, replacement);
          const extra = places.length > 1 ? REPEATED * cost : 0;
          yield { line: number, indentOf: number, text, kind, cost: cost + extra };
        }
      }
    }
  }
}

/** Runs in a worker. `bare` has the source's lines, with the learner's own tests left blank. */
export function listEdits(clues: {
  repaired: string;
  python: boolean;
  failedLines: number[];
  /** The kinds of edit that mend the mistake that was named. */
  cures?: string[];
  /** What the failing call threw, with its line, or "". */
  error: string;
  isOneHopOnly?: boolean;
}): { edits: Edit[]; bare: string[] } {
  const { repaired, python, failedLines, cures, error } = clues;
  const program = readProgram(disguiseNames(repaired, python), python, failedLines);
  const words = vocabularyOf(program, error);
  const idioms = idiomsOf(program);
  const errorLine = lineIn(error);
  const lines = new Map(program.lines.map((line) => [line.number, line]));
  const countIdioms = (code: string) => code.match(idioms)?.length ?? 0;

  const namesK = (code?: string | null) =>
    code?.match(TOKEN)?.some((one) => one === program.input.k);
  const bringsInK = ({ line, text, adds }: Edit) =>
    namesK(text) && (adds || !namesK(lines.get(line)?.code));

  function costOf({ line, text, adds, kind, cost }: Edit) {
    const { code = "" } = lines.get(line) ?? {};
    const edited = text ?? "";
    const idiomsLost = countIdioms(code) - countIdioms(edited);
    const factors = {
      preferIdioms: adds ? 1 : 2 ** Math.sign(idiomsLost),
      preferCures: cures?.includes(kind) ? 0.5 : 1,
      avoidOddCode: ODD_CODE.test(edited) && !ODD_CODE.test(code) ? 3 : 1,
      preferEndingARepeat: REPEATS_A_TEST.test(code) && !REPEATS_A_TEST.test(edited) ? 0.3 : 1,
      avoidUnreadNames: !adds && words.orphans(line, edited) ? 2.5 : 1,
      preferTheLineThatThrew: !adds && line === errorLine ? 0.8 : 1,
      // Renaming a parameter can undo a slip that lies elsewhere.
      avoidSignatures: !adds && parametersIn(code).length > 1 && idiomsLost >= 0 ? 2.5 : 1,
    };
    return Object.values(factors).reduce((product, factor) => product * factor, cost);
  }

  const within = program.lines
    .filter(({ code }) => !/^(import|from|interface|type)\b/.test(code))
    .flatMap((line) => [...editsWithin(line, words)]);
  const all = [...moveEdits(program), ...within, ...lineEdits(words)]
    // If a memo gives wrong answers, `@cache` would only bypass it, and leave the mistake in place.
    .filter(({ text }) => text !== "@cache" || cures?.includes("memo"))
    // With one hop, k is 1. An edit could write it for a 1 and pass, but would mislead.
    .filter((edit) => !(clues.isOneHopOnly && bringsInK(edit)))
    // Where something was copied and not changed, the later place is the slip.
    .map((edit, index) => ({
      ...edit,
      cost: costOf(edit) - (edit.adds ? 0 : index / 1e7),
    }))
    .sort((a, b) => a.cost - b.cost);
  // Each edit is kept once, at its lowest cost. One that changes nothing counts as seen.
  const seen = new Set(
    program.lines.map(({ number, code }) => [number, number, false, code].join()),
  );
  const edits = all.flatMap((edit) => {
    const key = [edit.line, edit.indentOf, Boolean(edit.adds), edit.text].join();
    if (seen.has(key)) return [];
    seen.add(key);
    const tail = edit.adds ? "" : lines.get(edit.line)?.tail;
    return [{ ...edit, text: edit.text === null ? null : unmask(edit.text + tail) }];
  });
  const cured = new Set(edits.filter(({ kind }) => cures?.includes(kind)).slice(0, CURES_FIRST));
  return {
    edits: [...cured, ...edits.filter((edit) => !cured.has(edit))],
    bare: program.bare.map(unmask),
  };
}
