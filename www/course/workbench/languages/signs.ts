// Tells when code seems to be in another language than the one chosen.

import { LANGUAGES } from "./index.ts";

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

export function adviceOnLanguage(source: string, chosen: string) {
  const code = source.replace(COMMENTS_AND_STRINGS, " ");
  const languages = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
  const fitting = languages.filter((language) => SIGNS[language].test(code));
  if (CPP.test(code) && !fitting.includes("python"))
    return "This looks like C++, which this page cannot run. Write it in one of the page's languages: Java is the nearest.";
  if (fitting.length === 0 || fitting.some((language) => language === chosen)) return "";
  const { name } = LANGUAGES[chosen as keyof typeof SIGNS];
  return `This looks like ${LANGUAGES[fitting[0]].name}, but the language chosen is ${name}.`;
}
