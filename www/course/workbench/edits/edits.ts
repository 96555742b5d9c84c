// Lists every one-line edit that is worth trying, the likeliest first. rule.ts explains the scale of
// costs.
//
// Take `if 0 <= r <= n:`. A rule matches at the second `<=`, and offers `<` at a cost of 1. The edited
// line says `< n`, as right solutions do, which halves the cost. If the checker has named the mistake
// `bounds`, which a change of comparison can cure, the cost is halved again. Another rule offers
// `<= n - 1`, which would mend the line too. But that edit starts at a cost of 3.5, so the learner is
// shown `< n`.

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

/** Making one change in several places on a line adds this fraction to its cost. */
const REPEATED = 0.7;

/**
 * The number of edits of a kind that cures the named mistake to put before all others, whatever they
 * cost.
 */
const CURES_FIRST = 50;

/** Code that right solutions seldom contain. An edit that introduces it costs more. */
const ODD_CODE = new RegExp(
  [
    String.raw`[-+] 0(?![.\d])`, // k - 0
    String.raw`[*/] 1(?![.\d])`, // chance / 1
    String.raw`= 0; \w+ <= `, // for (hop = 0; hop <= k
    String.raw`^return .*[(,] ?[kK] \+ 1[,)]`, // return stay(k + 1)
    String.raw`^if \(?\w+( < 0| [<=]=+ -1| \+ 1 ===? 0)[:)]`, // if k < 0:
  ].join("|"),
);
/** Matches a repeated test, as in `r < n and r < n`, where the learner copied one and forgot to change it. */
const REPEATS_A_TEST =
  /(?:^|[ (])((?:0 <= )?[\w.]+(?: [-+] \w+)? [<>]=? [\w.]+) (?:.* )?\1(?![\w.])/;

const RULES = [...TOKEN_RULES, ...PHRASE_RULES].map((rule) => ({
  ...rule,
  at: new RegExp(rule.at, "y"),
}));

/** Returns a pattern for code that right solutions tend to contain, in this program's own names. */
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
 * Returns the sets of places at which to make one change, since a slip is often made twice on a line. The
 * first set is the match alone. The others add later matches of the same text: the next one, all of them,
 * those with the same token after them, and those with the same token before them.
 * @param matches Every match of the same rule on the line.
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

/**
 * Returns the edits in the order to try them, and `bare`, which is the source's lines with the learner's
 * own tests left blank. This function runs in a worker.
 */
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

  /**
   * Adjusts an edit's cost for its context. A factor under 1 moves the edit up the list, and one over 1
   * down.
   */
  function costOf({ line, text, adds, kind, cost }: Edit) {
    const { code = "" } = lines.get(line) ?? {};
    const edited = text ?? "";
    const idiomsLost = countIdioms(code) - countIdioms(edited);
    const factors = {
      preferIdioms: adds ? 1 : 2 ** Math.sign(idiomsLost),
      preferCures: cures?.includes(kind) ? 0.5 : 1,
      avoidOddCode: ODD_CODE.test(edited) && !ODD_CODE.test(code) ? 3 : 1,
      preferEndingARepeat: REPEATS_A_TEST.test(code) && !REPEATS_A_TEST.test(edited) ? 0.3 : 1,
      avoidUnreadNames: !adds && words.leavesNameUnread(line, edited) ? 2.5 : 1,
      preferTheLineThatThrew: !adds && line === errorLine ? 0.8 : 1,
      // Renaming a parameter can cancel out a slip that lies elsewhere, and would blame the wrong line.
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
    // If only one hop is tested, k is always 1. An edit could replace a 1 with k and pass, but would
    // mislead.
    .filter((edit) => !(clues.isOneHopOnly && bringsInK(edit)))
    // The tiny subtraction breaks ties in favour of the later place in the source. Where code was copied
    // and not changed, the copy is the slip.
    .map((edit, index) => ({
      ...edit,
      cost: costOf(edit) - (edit.adds ? 0 : index / 1e7),
    }))
    .sort((a, b) => a.cost - b.cost);
  // Each edit is kept once, at its lowest cost. The set starts with the lines as they are, which drops
  // the edits that change nothing.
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
