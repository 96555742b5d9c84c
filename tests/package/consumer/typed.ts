import init, { KnightWalk, knight_probability } from "knight-probability";
import { checkInputs, checkResults, checkSolution } from "knight-probability/check";
import "knight-probability/element";
import type { Words } from "knight-probability/element";
import { programFor, type Run, readOutput } from "knight-probability/judge";
import { listings } from "knight-probability/listings";
import type { Verdict } from "knight-probability/workbench/knight-workbench.js";

export const started: Promise<void> = init();
export const verdict: Promise<string> = checkSolution(knight_probability).then(
  (result) => result.verdict,
);
export const batch = checkResults(checkInputs.map(({ k }) => (k > 9 ? null : { error: "no" })));
const judged: Run = readOutput({ stdout: programFor("cpp", "").file, stderr: null, ended: "time" });
export const isSlow = checkResults(judged).then((result) => result.verdict === "too-slow");
document.querySelector("knight-workbench")?.show(judged);
using walk = new KnightWalk(3, 2, 0, 0);
export const grids: Float64Array[] = [...walk];

const element = document.querySelector("knight-walk");
element?.addEventListener("hopchange", (event) => event.detail.survival.toFixed());
element?.addEventListener("click", (event) => event.clientX.toFixed());
element?.addEventListener("stepchange", ({ detail }) => listings[0].lines[detail.phase].length);
if (element) element.words = { locale: "de", exits: { one: "a", other: "b" } };
// A key that the type lists is picked as itself, and not by the index signature.
type Listed = keyof { [Key in keyof Words as string extends Key ? never : Key]: unknown };
export const keys: Listed[] = ["locale", "board", "hopCount", "exits", "wasmBlocked"];
export const step = [element?.phase && listings[0].lines[element.phase], element?.square?.length];
export const blob = element?.grid && new Blob([element.grid]);
export const hop: number | undefined = element?.hop;

export const run: Promise<Verdict> | undefined = document.querySelector("knight-workbench")?.run();

// @ts-expect-error: this type is private
export type { Events } from "knight-probability/element";

// @ts-expect-error: there is no such program
programFor("go", "");
// @ts-expect-error: a string is no size
knight_probability("3", 2, 0, 0);
// @ts-expect-error: there is no such view
if (element) element.view = "sideways";
