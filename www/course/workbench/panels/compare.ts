// Draws the learner's answers beside the right ones.

import type { Mark } from "../../../animation/board/marks.ts";
import { ThemeProbe } from "../../../animation/board/theme.ts";
import { arrowKeys, fill, handleKey, html, setText } from "../../../shared/dom.ts";
import { indexOf, nudged, type Square } from "../../../shared/moves.ts";
import { failed, type Trial } from "../../check/trial.ts";
import { describeOutcome } from "../../check/wording.ts";
import { CellBoard } from "../../trace/cell-board.ts";
import { type Answers, cellOf, failureBeyond, gridsOf, mostTelling, summaryOf } from "./answers.ts";

export class Compare {
  #grids: Answers[] = [];
  #shown: Answers | undefined;
  #elsewhere: Trial | undefined;
  #selected: Square = { row: 0, column: 0 };
  #size = html("select", { change: () => this.#choose() });
  #hops = html("input", { type: "range", min: 0, input: () => this.#choose() });
  #hopsLabel = html("span");
  #summary = html("p");
  #detail = html("p", { class: "sentence", "aria-live": "polite" });
  #odd = html(
    "p",
    { class: "fine" },
    html("span", { class: "swatch" }, "■"),
    " marks a result that cannot be a chance: an error, no number, or a value outside 0 to 1.",
  );
  #probe = new ThemeProbe(() => this.#render());
  #boards = [0, 1].map(
    () =>
      new CellBoard(
        () => this.#render(),
        (square) => square && this.#select(square),
      ),
  );

  constructor(parent: HTMLElement) {
    const keys = arrowKeys((down, across) =>
      this.#select(nudged(this.#selected, down, across, this.#shown?.n ?? 1)),
    );
    const keydown = (event: KeyboardEvent) => handleKey(event, keys);
    const figures = ["Your answers", "The right answers"].map((caption, index) => {
      const label = `${caption}. Arrow keys select a start square.`;
      const canvas = fill(this.#boards[index].canvas, {
        tabindex: 0,
        role: "application",
        "aria-label": label,
        keydown,
      });
      return html("figure", {}, html("figcaption", {}, caption), canvas);
    });
    parent.replaceChildren(
      html("p", {}, "Each square shows the result when the knight starts there."),
      html(
        "div",
        { class: "toolbar" },
        html("label", {}, "Board ", this.#size),
        html("label", {}, this.#hopsLabel, this.#hops),
      ),
      html("div", { class: "gallery side-by-side" }, ...figures, this.#probe.root),
      this.#summary,
      this.#detail,
      this.#odd,
    );
  }

  /** A run that ended early may have finished no grid. */
  get hasGrids() {
    return this.#shown !== undefined;
  }

  show(trials: Trial[]) {
    this.#grids = gridsOf(trials);
    this.#elsewhere = failureBeyond(this.#grids, trials);
    const sizes = new Set(this.#grids.map(({ n }) => n));
    this.#size.replaceChildren(...[...sizes].map((n) => html("option", { value: n }, `${n}×${n}`)));
    this.#open(mostTelling(this.#grids));
  }

  /** Lets go of the window. It shows nothing more. */
  disconnect() {
    this.#shown = undefined;
    for (const part of [this.#probe, ...this.#boards]) part.disconnect();
  }

  #choose() {
    const [size, hops] = [Number(this.#size.value), this.#hops.valueAsNumber];
    this.#open(this.#grids.filter(({ n, k }) => n === size && k <= hops).pop());
  }

  #open(grid: Answers | undefined) {
    this.#shown = grid;
    if (grid) this.#select(grid.trials.find(failed) ?? grid.trials[0]);
  }

  #select(square: Square) {
    this.#selected = square;
    this.#render();
  }

  #render() {
    if (!this.#shown) return;
    const { n, k, trials } = this.#shown;
    this.#size.value = String(n);
    this.#hops.max = String(this.#grids.filter((grid) => grid.n === n).length - 1);
    this.#hops.value = String(k);
    setText(this.#hopsLabel, `Hops k = ${k} `);
    setText(this.#summary, summaryOf(this.#shown, this.#elsewhere));
    const start = trials[indexOf(this.#selected, n)];
    setText(
      this.#detail,
      `On ${n}×${n}, from row ${start.row}, column ${start.column}, yours ${describeOutcome(start)}, and the answer is ${start.expected}.`,
    );

    const cells = trials.map(cellOf);
    this.#odd.hidden = !cells.some(({ odd }) => odd);
    const right = trials.map((trial) => trial.expected);
    const high = Math.max(...right, ...cells.map(({ value, odd }) => (odd ? 0 : Number(value))));
    const differing: Mark[] = trials.filter(failed).map((at) => ({ kind: "frame", at }));
    const selected: Mark = { kind: "origin", at: this.#selected, caption: "start" };
    const theme = this.#probe.read();
    const alarms = (index: number) => cells[index].odd;
    const values = cells.map(({ value }) => value);
    this.#boards[0].show(
      { side: n, cells: values, marks: [...differing, selected], high, alarms },
      theme,
    );
    this.#boards[1].show({ side: n, cells: right, marks: [selected], high }, theme);
  }
}
