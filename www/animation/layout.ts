// Places the panels by one rule: take the arrangement that gives the largest board.
//
// The other panels go below the picture or beside it, and two boards are side by side or stacked.
// Each way is tried on the real text, so the rule holds in any language and font. In a 560×315 box,
// the panels below would leave the board about 50 px of height, and beside they leave it 270, so
// they go beside. Where no way leaves enough, the board keeps its smallest size and the box scrolls.
//
// Only the box and the settings count, so a link shows what its sender saw.
//
// The stylesheet does the rest, from the classes and the two lengths that are set here.

import { create, icon, observeSizes, windowOf } from "../shared/dom.ts";
import { DOWN } from "../shared/icons.ts";
import { SMALLEST_CANVAS } from "./board/geometry.ts";
import { fitBoards } from "./fit-boards.ts";
import type { Frame } from "./frame/frame.ts";
import type { Boards } from "./panels/boards.ts";
import type { Inspector } from "./panels/inspector.ts";

type Panels = Record<string, { root: HTMLElement }> & { board: Boards; inspector: Inspector };

/** Taller than any box. */
const ENDLESS = 99999;
/** In ems: what the inspector's buttons, title and sum need. */
const INSPECTOR_HEIGHT = 10;
/** In pixels: the size of text in a page that has not set one. */
const USUAL_FONT = 14;

/** A measured height may have been rounded down, and one pixel too many would bring a scrollbar. */
const roundedUp = (height: number) => height && height + 1;

/** The settings that can change the arrangement, as text. */
const summaryOf = ({ panels, settings }: Frame) =>
  [panels, settings.panels !== null, settings.pace, settings.view, settings.scale].join();

export class Layout {
  picture: HTMLDivElement;
  root: HTMLDivElement;
  /** How much larger than usual the text is. */
  zoom = 1;
  /** Whether the inspector is short of room, and so takes the sentence's place. */
  cramped = false;
  #isBeside = false;
  #width = 0;
  #frame: Frame | undefined;
  #observer: ResizeObserver | undefined;
  #caption = create("slot", { name: "caption" });
  /** As tall as the element is when nothing else decides. */
  #ruler = create("div", { class: "ruler" });
  #cue = create("span", { class: "cue", click: () => this.#pageDown() }, icon(DOWN));
  #panels;
  #side;
  #content;
  #scroller;
  #redraw;

  constructor(panels: Panels, redraw: () => void) {
    this.#panels = panels;
    this.#redraw = redraw;
    const group = (...names: string[]) =>
      create("div", {}, ...names.map((name) => panels[name].root));
    this.picture = create(
      "div",
      { class: "picture" },
      panels.board.root,
      panels.legend.root,
      this.#caption,
    );
    // What can change its height comes after the controls, so that none moves under the pointer.
    this.#side = create(
      "div",
      { class: "side" },
      group("controls", "options"),
      group("readout", "inspector", "ledger", "curve"),
    );
    this.#content = create(
      "div",
      { class: "content" },
      panels.fields.root,
      this.picture,
      this.#side,
    );
    this.#scroller = create(
      "div",
      { class: "layout", scroll: () => this.showCue() },
      this.#content,
    );
    this.root = create("div", { class: "box" }, this.#scroller, this.#cue, this.#ruler);
  }

  disconnect() {
    this.#observer?.disconnect();
    this.#frame = undefined;
  }

  /** Call this once the panels hold their texts. */
  render(frame: Frame) {
    const { panels, settings, words } = frame;
    const last = this.#frame;
    const observed = [this.#scroller, this.#content, this.#ruler, this.#panels.legend.root];
    // A size changed in an observer's own callback would be reported as an error.
    const arrangeSoon = () => windowOf(this.root).requestAnimationFrame(() => this.#arrange());
    if (!last) this.#observer = observeSizes(observed, arrangeSoon);
    this.#frame = frame;
    this.picture.hidden = !panels.includes("board") && !panels.includes("legend");
    this.#ruler.classList.toggle("editable", panels.includes("fields"));
    // An empty group must not take half of a row.
    for (const group of this.#side.children)
      group.toggleAttribute("hidden", !group.querySelector(":scope > :not([hidden])"));
    this.#mark({
      chosen: settings.panels !== null,
      alone: panels.length === 1,
      stale: frame.stale,
      inspecting: frame.selection !== null && !frame.stale && panels.includes("inspector"),
    });

    if (words !== last?.words || summaryOf(frame) !== summaryOf(last)) this.#arrange();
  }

  /** Scrollbars are often invisible, so an arrow tells of what is below the fold. */
  showCue() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    this.#cue.hidden = scrollHeight - scrollTop - clientHeight < 2;
  }

  /** Scrolls down to something in a panel, but never past the top of the board. */
  reveal(node: HTMLElement) {
    const scroller = this.#scroller;
    const wanted =
      node.offsetTop + node.offsetHeight - scroller.clientHeight + this.#cue.offsetHeight;
    const furthest = this.#isBeside ? wanted : this.picture.offsetTop;
    scroller.scrollTop = Math.max(scroller.scrollTop, Math.min(wanted, furthest));
  }

  #pageDown() {
    this.#scroller.scrollBy(0, this.#scroller.clientHeight / 2);
  }

  #mark(classes: Record<string, boolean>) {
    for (const [name, on] of Object.entries(classes)) this.#content.classList.toggle(name, on);
  }

  #arrange() {
    const content = this.#content;
    if (!this.#frame || !content.offsetWidth) return;
    const { panels, settings } = this.#frame;
    const { style } = content;
    const boards = settings.pace === "square" ? 2 : 1;
    const em = Number.parseFloat(getComputedStyle(content).fontSize);
    const room = this.#measureRoom(panels.join() === "board" && boards === 1);
    style.setProperty("--room", `${room}px`);
    // Titles are measured on the smallest board, where they wrap most.
    style.setProperty("--canvas", `${SMALLEST_CANVAS}px`);

    // A height that the inspector was holding was for the old width.
    if (content.offsetWidth !== this.#width) this.#panels.inspector.releaseHeight();
    this.#width = content.offsetWidth;

    const { stacked, side } = this.#fitBoards(this.#placePanels(room, boards, em), boards);
    this.#mark({ stacked, terse: false, measuring: false });
    style.setProperty("--canvas", `${Math.max(side, SMALLEST_CANVAS)}px`);
    // Buttons that overflow with their labels go without.
    const { scrollWidth, clientWidth } = this.#panels.controls.root;
    this.#mark({ terse: scrollWidth > clientWidth });

    // The trials are over, so the height that #measureRoom held is let go.
    style.minHeight = "";
    this.#cue.style.cssText = `left:${this.#side.offsetLeft}px;width:${this.#side.offsetWidth}px`;
    this.showCue();
    if (this.zoom !== em / USUAL_FONT) this.#redraw();
    this.zoom = em / USUAL_FONT;
  }

  /**
   * The height to fit into. Leaves the content as tall as it was, so that no trial scrolls anything.
   * @param alone Whether there is only the board, which is then as tall as it is wide.
   */
  #measureRoom(alone: boolean) {
    const { style, offsetHeight } = this.#content;
    const box = getComputedStyle(this.#scroller);
    const before = Number.parseFloat(box.height);
    // Endless content shows how far the host lets the box grow. The computed style is live.
    style.minHeight = `${ENDLESS}px`;
    const limit = Number.parseFloat(box.height);
    style.minHeight = `${offsetHeight}px`;
    // So that no control moves when a scrollbar comes.
    this.#scroller.classList.toggle("gutter", limit < ENDLESS && !alone);
    const givenHeight = limit === before && box.maxHeight === "none";
    return Math.floor(givenHeight || alone ? limit : Math.min(limit, this.#ruler.offsetHeight));
  }

  /** Puts the panels beside the picture or below it, and says how tall the picture may be. */
  #placePanels(room: number, boards: number, em: number) {
    const { picture } = this;
    const side = this.#side;
    const panelsEnd = () => side.offsetTop + side.offsetHeight;
    // Only what is always on show counts, so nothing that the visitor does changes the outcome.
    this.#mark({ measuring: true, cramped: true, beside: false });

    // Below, the picture has the height that the other panels leave.
    const others = roundedUp(panelsEnd() - picture.offsetHeight);
    const left = room - others;
    const below = this.#fitBoards(left, boards);

    // Beside, it has all the height and less of the width.
    const canShare = others > 0 && !this.#panels.board.root.hidden;
    this.#mark({ beside: true, cramped: false });
    const fits = picture.offsetWidth >= SMALLEST_CANVAS;
    const beside = canShare && fits && this.#fitBoards(room, boards).size >= below.size;
    const spare = room - (beside ? panelsEnd() : below.height + others);
    this.#isBeside = beside;
    this.cramped = spare < INSPECTOR_HEIGHT * em;
    this.#mark({ beside, cramped: this.cramped });
    return beside ? room : left;
  }

  /** @param height The picture's. */
  #fitBoards(height: number, count: number) {
    const { board, legend } = this.#panels;
    this.#mark({ pair: count > 1 });
    const under = roundedUp(legend.root.offsetHeight + this.#caption.offsetHeight);
    const title = roundedUp(board.titleHeight);
    const fit = fitBoards(count, this.picture.offsetWidth, height - under, title);
    return { ...fit, height: under + (board.root.hidden ? 0 : fit.height) };
  }
}
