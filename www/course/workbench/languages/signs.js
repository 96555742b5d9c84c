// Tells when code seems to be in another language than the one chosen.

import { LANGUAGES } from "./index.js";

const CPP = /^[ \t]*(#include\b|public:|using namespace\b)|\bstd::|\bvector</m;
/** What these hold says nothing of the language. One that is left open runs to the end. */
const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|# .*|"(?:\\.|[^"\\\n])*"?/g;
const SCRIPT = /(?<!\.)\bfunction\b|=>/;
/** Each is typical of a solution in its language. */
const SIGNS = {
  python: /^[ \t]*def +\w+ *\(/m,
  javascript: SCRIPT,
  typescript: SCRIPT,
  java: /\b(double|float)\s+knight_?probability\s*\(/i,
};

/**
 * @param {string} source
 * @param {string} chosen
 */
export function adviceOnLanguage(source, chosen) {
  const code = source.replace(COMMENTS_AND_STRINGS, " ");
  const languages = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));
  const fitting = languages.filter((language) => SIGNS[language].test(code));
  if (CPP.test(code) && !fitting.includes("python"))
    return "This looks like C++, which this page cannot run. Write it in one of the page's languages: Java is the nearest.";
  if (fitting.length === 0 || fitting.some((language) => language === chosen)) return "";
  const { name } = LANGUAGES[/** @type {keyof typeof SIGNS} */ (chosen)];
  return `This looks like ${LANGUAGES[fitting[0]].name}, but the language chosen is ${name}.`;
}
