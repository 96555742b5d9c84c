// Fills the {{placeholders}} of a page, so that its code and figures are the project's own.
import { readFileSync } from "node:fs";
import { MISTAKES } from "../../www/course/check/mistakes/index.ts";
import { extraInputs, testCases } from "../../www/course/check/trials/cases.ts";
import { CLOSE_WITHIN, RIGHT_WITHIN } from "../../www/course/check/trials/trial.ts";
import { KnightWalk, knight_probability } from "../../www/solver/index.ts";
import { inRoot } from "../shell.js";
import { chartMarkup, treeCount, treeMarkup } from "./lesson-markup.js";
import { approachMarkup, NAMES, SOLUTIONS, solutionsMarkup } from "./listing-markup.js";

/** @param {string[]} values */
const options = (values) =>
  [...new Set(values)].map((value) => `<option value="${value}">${NAMES[value]}</option>`).join("");

/** @param {"n" | "k"} name */
const largest = (name) => Math.max(...testCases.map((input) => input[name]));
/** @param {number} number */
const powerOfTen = (number) => `10<sup>−${Math.round(-Math.log10(number))}</sup>`;

/** @type {Record<string, (...words: string[]) => string | number>} */
const FILLERS = {
  answer: (n, k, row, column) => knight_probability(+n, +k, +row, +column),
  square: (n, k, row, column, atRow, atColumn) =>
    new KnightWalk(+n, +k, +row, +column).seek(+k)[+atRow * +n + +atColumn],
  guess: (number) =>
    `<div class="guess needs-script"><input id="guess-${number}" autocomplete="off" placeholder="1/4, 0.25 or 25%"><button>Check</button></div><output for="guess-${number}"><span class="unloaded">Checking needs the page’s script, which did not load.</span></output>`,
  chart: chartMarkup,
  tree: treeMarkup,
  treeCount,
  listings: approachMarkup,
  solutions: solutionsMarkup,
  languages: () =>
    `<label>Code in <select class="listing-language">${options(SOLUTIONS.map(({ language }) => language))}</select></label> <span class="editor-language" aria-live="polite"></span>`,
  approaches: () => options(SOLUTIONS.map(({ approach }) => approach)),
  cases: () => testCases.length,
  largest: (name) => largest(/** @type {"n" | "k"} */ (name)),
  inputs() {
    const n = largest("n");
    const starts = (n * (n + 1) * (2 * n + 1)) / 6;
    return (starts * (largest("k") + 1)).toLocaleString("en");
  },
  right: () => powerOfTen(RIGHT_WITHIN),
  close: () => powerOfTen(CLOSE_WITHIN),
  extra: () => extraInputs().length,
  mistakes: () => new Set(MISTAKES.map(({ id }) => id)).size,
};

/**
 * @param {string} page
 * @param {Record<string, import("./bundle.js").Built>} files
 */
export function renderPage(page, files) {
  /** @type {typeof FILLERS} */
  const fillers = {
    ...FILLERS,
    file: (name) => files[name].path,
    module(name) {
      const { path, imports = [] } = files[name];
      const preloads = imports.map((chunk) => `<link rel="modulepreload" href="${chunk}">`);
      return `${preloads.join("")}<script src="${path}" type="module"></script>`;
    },
  };
  return readFileSync(inRoot("www", page), "utf8").replace(/\{\{(.+?)\}\}/g, (_, placeholder) => {
    const [name, ...words] = placeholder.split(" ");
    return String(fillers[name](...words));
  });
}
