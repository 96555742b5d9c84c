// Leaves out of a hint the causes that cannot be in this code. The source never adds a claim.

/** @import { Hint, Trait } from "../../check/hints.js" */
/** @import { Trial } from "../../check/trial.js" */
/** @import { Language } from "../languages/index.js" */
import { linesOf } from "../fault/program.js";

const DEFINED =
  /(?:def|function) (\w+)|(\w+)(?::[^=]*)? = (?:function|lambda|.*=>)|^(?!if|for|while|switch)(?:\w+ )*(\w+)\(.*\{$/;

/** @param {import("../fault/program.js").Line[]} lines */
function recurses(lines) {
  return lines.some(({ code, indent }, index) => {
    const name = code.match(DEFINED)?.slice(1).find(Boolean);
    const end = lines.findIndex((line, at) => at > index && line.indent <= indent);
    const body = lines.slice(index + 1, end < 0 ? undefined : end).map((line) => line.code);
    const calls = new RegExp(String.raw`(?<![\w.])(self\.|this\.)?${name}\(`);
    return (
      name !== undefined &&
      [code.slice(code.indexOf(name) + 1), ...body].some((text) => calls.test(text))
    );
  });
}

/**
 * @param {string} source
 * @param {Language} language
 * @returns {Record<Trait | "narrowFloats" | "complement", boolean>}
 */
export function traitsOf(source, language) {
  const lines = linesOf(source, language === "python");
  const code = lines.map((line) => line.code).join("\n");
  const loops = code.match(/\b(for|while)\b|\.(map|forEach|reduce)\(/g)?.length ?? 0;
  const recursion = recurses(lines);
  return {
    any: true,
    recursion,
    grids: !recursion && loops > 1,
    straight: !recursion && loops <= 1,
    rounding: /\/\/|\b(int|long|floor|round|trunc|toFixed)\b ?[(\w]|\| ?0|>>|Int\d+Array/.test(
      code,
    ),
    wrapping: language === "python",
    narrowFloats: /Float32|fround|\bfloat[ []\w*\]? ?\w+ ?=|array\(/.test(code),
    complement: /\b1(\.0)? ?- ?\w/.test(code),
  };
}

/**
 * @param {Hint["causes"]} causes
 * @param {ReturnType<typeof traitsOf>} [traits] Lacking where the source is not known.
 */
export const possibleCauses = (causes, traits) =>
  Object.entries(causes).flatMap(([trait, text]) =>
    traits?.[/** @type {Trait} */ (trait)] === false ? [] : text,
  );

/**
 * For results that have no named mistake.
 *
 * @param {string} verdict
 * @param {Trial[]} trials
 * @param {ReturnType<typeof traitsOf>} traits
 * @param {Language} language
 */
export function otherCauses(verdict, trials, traits, language) {
  const isScript = language === "javascript" || language === "typescript";
  const causes = [
    verdict === "imprecise" &&
      traits.narrowFloats &&
      "A 32-bit float keeps only about seven digits.",
    verdict === "imprecise" && traits.rounding && "Rounding loses digits.",
    verdict === "imprecise" &&
      traits.complement &&
      "Working out 1 minus the lost chance loses the digits of a small answer.",
    isScript &&
      trials.some(({ actual }) => Number.isNaN(actual)) &&
      "One read outside an array, or of a square never set, turns a sum into NaN.",
  ];
  return causes.filter((cause) => typeof cause === "string");
}
