// Draws the learner's answers beside the right ones.

import { html, render } from "lit-html";
import type { Mark } from "../../../animation/board/marks.ts";
import { ThemeProbe } from "../../../animation/board/theme.ts";
import { arrowKeys, fill, handleKey } from "../../../shared/dom.ts";
import { indexOf, nudged, type Square } from "../../../shared/moves.ts";
import { failed, type Trial } from "../../check/trials/trial.ts";
import { describeOutcome } from "../../check/trials/wording.ts";
import { CellBoard } from "../../trace/cell-board.ts";
import type { RunResult } from "../core/result.ts";
import { type Answers, cellOf, gridsOf, summaryOf } from "./answers.ts";
import { when } from "./panel.ts";

const CAPTIONS = ["Your answers", "The right answers"];
const ODD_KEY = html`<p class="fine"><span class="swatch">■</span> marks a result that cannot be a chance: an error, no number, or a value outside 0 to 1.</p>`;

const numberIn = ({ target }: Event) => Number((target as HTMLInputElement).value);

export class Compare {
  readonly root = document.createElement("div");
  #trials: Trial[] | undefined;
  #grids: Answers[] = [];
  #shown: Answers | undefined;
  #selected: Square = { row: 0, column: 0 };
  #probe = new ThemeProbe(() => this.#render());
  #boards = CAPTIONS.map((caption) => {
    const board = new CellBoard(
      () => this.#render(),
      (square) => square && this.#select(square),
    );
    const keys = arrowKeys((down, across) =>
      this.#select(nudged(this.#selected, down, across, this.#shown?.n ?? 1)),
    );
    fill(board.canvas, {
      tabindex: 0,
      role: "application",
      "aria-label": `${caption}. Arrow keys select a start square.`,
      keydown: (event: KeyboardEvent) => handleKey(event, keys),
    });
    return board;
  });

  /** There is none for a large input, and a run that ended early may have finished none. */
  get hasGrids() {
    return this.#shown !== undefined;
  }

  /** Opens on the example's board and square. */
  show({ trials, example }: Partial<RunResult> = {}) {
    if (trials === this.#trials) return;
    this.#trials = trials;
    this.#grids = example && trials ? gridsOf(trials) : [];
    this.#shown = this.#grids.find(({ n, k }) => n === example?.n && k === example.k);
    if (example) this.#select(example);
  }

  /** Lets go of the window. It shows nothing more. */
  disconnect() {
    this.#shown = undefined;
    for (const part of [this.#probe, ...this.#boards]) part.disconnect();
  }

  #open(grid: Answers) {
    this.#shown = grid;
    this.#select(grid.trials.find(failed) ?? grid.trials[0]);
  }

  #select(square: Square) {
    this.#selected = square;
    this.#render();
  }

  #render() {
    if (!this.#shown) return;
    render(this.#template(this.#shown), this.root);
    const { n, trials } = this.#shown;
    const cells = trials.map(cellOf);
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

  #template(shown: Answers) {
    const { n, k, trials } = shown;
    const grids = this.#grids;
    const ofSize = (size: number) => grids.filter((grid) => grid.n === size);
    const choose = (size: number, hops: number) =>
      this.#open(
        ofSize(size)
          .filter((grid) => grid.k <= hops)
          .pop() ?? ofSize(size)[0],
      );
    const sizes = [...new Set(grids.map((grid) => grid.n))].map(
      (size) => html`<option value=${size} .selected=${size === n}>${size}×${size}</option>`,
    );
    const mostHops = Math.max(...ofSize(n).map((grid) => grid.k));
    const figures = CAPTIONS.map(
      (caption, index) =>
        html`<figure><figcaption>${caption}</figcaption>${this.#boards[index].canvas}</figure>`,
    );
    const start = trials[indexOf(this.#selected, n)];
    const detail = `On ${n}×${n}, from row ${start.row}, column ${start.column}, yours ${describeOutcome(start)}, and the answer is ${start.expected}.`;
    return html`<p>Each square shows the result when the knight starts there.</p>
      <div class="toolbar">
        <label>Board <select @change=${(event: Event) => choose(numberIn(event), k)}>${sizes}</select></label>
        <label>Hops k = ${k} <input type="range" min="0" max=${mostHops} .value=${k}
          @input=${(event: Event) => choose(n, numberIn(event))}></label>
      </div>
      <div class="gallery side-by-side">${figures}${this.#probe.root}</div>
      <p>${summaryOf(shown)}</p>
      <p class="sentence" aria-live="polite">${detail}</p>
      ${when(
        trials.some((trial) => cellOf(trial).odd),
        ODD_KEY,
      )}`;
  }
}
