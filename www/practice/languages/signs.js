// Tells when code seems to be in another language than the one chosen.

import { LANGUAGES } from "./index.js";

const CPP = /^\s*(#include\b|public:|using namespace\b)|\bstd::|\bvector</m;
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** Each is typical of a solution in its language. */
const SIGNS = {
  python: /^\s*def \w+\(/m,
  javascript: /\bfunction\b|=>/,
  typescript: /\bfunction\b|=>/,
  java: /\bdouble knightProbability\(/,
};

/**
 * @param {string} source
 * @param {string} chosen
 */
export function adviceOnLanguage(source, chosen) {
  const languages = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));
  const fitting = languages.filter((language) => SIGNS[language].test(source));
  if (CPP.test(source.replace(COMMENTS, "")) && !fitting.includes("python"))
    return "This looks like C++, which this page cannot run. Write it in one of the page's languages: Java is the nearest.";
  if (fitting.length === 0 || fitting.some((language) => language === chosen)) return "";
  const { name } = LANGUAGES[/** @type {keyof typeof SIGNS} */ (chosen)];
  return `This looks like ${LANGUAGES[fitting[0]].name}, but the language chosen is ${name}.`;
}
