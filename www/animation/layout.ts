// Places the panels by one rule: take the arrangement that gives the largest board.
//
// The "picture" is the boards, the legend and the caption. The other panels go below it or beside it, and
// two boards are side by side or stacked. Each arrangement is tried and measured with the real text, so
// the rule holds in any language and font. In a 560×315 box, for example, panels below would leave the
// board about 50 px of height, and panels beside it leave 270, so they go beside. If no arrangement
// leaves enough, the board keeps its smallest size and the box scrolls.
//
// The choice depends only on the element's size and settings, never on what the visitor did earlier, so a
// shared link shows what its sender saw.
//
// This file only sets classes and the lengths --room and --canvas. layout.css lists them and does the
// rest.

import { create, icon, observeSizes, windowOf } from "../shared/dom.ts";
import { DOWN } from "../shared/icons.ts";
import { SMALLEST_CANVAS } from "./board/geometry.ts";
import { fitBoards } from "./fit-boards.ts";
import type { Frame } from "./frame/frame.ts";
import type { Boards } from "./panels/boards.ts";
import type { Inspector } from "./panels/inspector.ts";

type Panels = Record<string, { root: HTMLElement }> & { board: Boards; inspector: Inspector };

/** A height in pixels that is greater than any host would give the element. */
const HUGE_HEIGHT = 99999;
/** The height in ems that the inspector needs for its buttons, title and sum. */
const INSPECTOR_HEIGHT = 10;
/** The element's font size in pixels, on a page that has not set a size. */
const DEFAULT_FONT_SIZE = 14;

/** A measured height may have been rounded down, and one pixel too many would bring a scrollbar. */
const roundedUp = (height: number) => height && height + 1;

/** The settings that can change the arrangement, as text. */
const summaryOf = ({ panels, settings }: Frame) =>
  [panels, settings.panels !== null, settings.pace, settings.view, settings.scale].join();

export class Layout {
  picture: HTMLDivElement;
  root: HTMLDivElement;
  /** The element's font size divided by the default. The boards scale their text and marks by this factor. */
  zoom = 1;
  /** Whether there is too little height for the inspector, so that it replaces the readout's sentence. */
  cramped = false;
  #isBeside = false;
  #width = 0;
  #frame: Frame | undefined;
  #observer: ResizeObserver | undefined;
  #caption = create("slot", { name: "caption" });
  /** An invisible element whose CSS height is the default height, for a host that does not set one. */
  #ruler = create("div", { class: "ruler" });
  #scrollCue = create("span", { class: "cue", click: () => this.#pageDown() }, icon(DOWN));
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
    // Panels whose height varies come after the controls, so that no control moves under the pointer.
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
    this.root = create("div", { class: "box" }, this.#scroller, this.#scrollCue, this.#ruler);
  }

  disconnect() {
    this.#observer?.disconnect();
    this.#frame = undefined;
  }

  /** Updates the layout. It measures the panels, so they must have rendered their texts first. */
  render(frame: Frame) {
    const { panels, settings, words } = frame;
    const last = this.#frame;
    const observed = [this.#scroller, this.#content, this.#ruler, this.#panels.legend.root];
    // Arranging waits for the next frame, because resizing inside a ResizeObserver's callback makes the
    // browser report an error.
    const arrangeSoon = () => windowOf(this.root).requestAnimationFrame(() => this.#arrange());
    if (!last) this.#observer = observeSizes(observed, arrangeSoon);
    this.#frame = frame;
    this.picture.hidden = !panels.includes("board") && !panels.includes("legend");
    this.#ruler.classList.toggle("editable", panels.includes("fields"));
    // An empty group must not take half of a row.
    for (const group of this.#side.children)
      group.toggleAttribute("hidden", !group.querySelector(":scope > :not([hidden])"));
    this.#toggleClasses({
      chosen: settings.panels !== null,
      alone: panels.length === 1,
      stale: frame.stale,
      inspecting: frame.selection !== null && !frame.stale && panels.includes("inspector"),
    });

    if (words !== last?.words || summaryOf(frame) !== summaryOf(last)) this.#arrange();
  }

  /** Shows an arrow while there is more content to scroll down to, because scrollbars are often invisible. */
  showCue() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    this.#scrollCue.hidden = scrollHeight - scrollTop - clientHeight < 2;
  }

  /** Scrolls down until `node` is visible, but never so far that the top of the board goes out of view. */
  reveal(node: HTMLElement) {
    const scroller = this.#scroller;
    const wanted =
      node.offsetTop + node.offsetHeight - scroller.clientHeight + this.#scrollCue.offsetHeight;
    const furthest = this.#isBeside ? wanted : this.picture.offsetTop;
    scroller.scrollTop = Math.max(scroller.scrollTop, Math.min(wanted, furthest));
  }

  #pageDown() {
    this.#scroller.scrollBy(0, this.#scroller.clientHeight / 2);
  }

  #toggleClasses(classes: Record<string, boolean>) {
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

    // The inspector's minimum height was measured at the old width, so it no longer applies.
    if (content.offsetWidth !== this.#width) this.#panels.inspector.releaseHeight();
    this.#width = content.offsetWidth;

    const { stacked, side } = this.#fitBoards(this.#placePanels(room, boards, em), boards);
    this.#toggleClasses({ stacked, terse: false, measuring: false });
    style.setProperty("--canvas", `${Math.max(side, SMALLEST_CANVAS)}px`);
    // If the buttons overflow with their labels, they show only their icons.
    const { scrollWidth, clientWidth } = this.#panels.controls.root;
    this.#toggleClasses({ terse: scrollWidth > clientWidth });

    // Measuring is done, so the minimum height that #measureRoom set is removed.
    style.minHeight = "";
    this.#scrollCue.style.cssText = `left:${this.#side.offsetLeft}px;width:${this.#side.offsetWidth}px`;
    this.showCue();
    if (this.zoom !== em / DEFAULT_FONT_SIZE) this.#redraw();
    this.zoom = em / DEFAULT_FONT_SIZE;
  }

  /**
   * Returns the height that the content has to fit into. It also sets the content's minimum height to its
   * current height, so that trying out arrangements does not change the scroll position.
   * @param alone Whether a single board is the only panel. The default height does not limit such a
   * board.
   */
  #measureRoom(alone: boolean) {
    const { style, offsetHeight } = this.#content;
    const box = getComputedStyle(this.#scroller);
    const before = Number.parseFloat(box.height);
    // Making the content huge shows how far the host lets the box grow. `box` is live, so reading it
    // again gives the new height.
    style.minHeight = `${HUGE_HEIGHT}px`;
    const limit = Number.parseFloat(box.height);
    style.minHeight = `${offsetHeight}px`;
    // Space is reserved for a scrollbar, so that the controls do not move when one appears.
    this.#scroller.classList.toggle("gutter", limit < HUGE_HEIGHT && !alone);
    const givenHeight = limit === before && box.maxHeight === "none";
    return Math.floor(givenHeight || alone ? limit : Math.min(limit, this.#ruler.offsetHeight));
  }

  /** Puts the panels beside the picture or below it, and returns the height left for the picture. */
  #placePanels(room: number, boards: number, em: number) {
    const { picture } = this;
    const side = this.#side;
    const panelsEnd = () => side.offsetTop + side.offsetHeight;
    // The class `measuring` leaves out the parts that come and go, so that the visitor's actions cannot
    // change the arrangement.
    this.#toggleClasses({ measuring: true, cramped: true, beside: false });

    // With the panels below it, the picture gets the height that they leave.
    const others = roundedUp(panelsEnd() - picture.offsetHeight);
    const left = room - others;
    const below = this.#fitBoards(left, boards);

    // With the panels beside it, the picture gets the full height but less width.
    const canShare = others > 0 && !this.#panels.board.root.hidden;
    this.#toggleClasses({ beside: true, cramped: false });
    const fits = picture.offsetWidth >= SMALLEST_CANVAS;
    const beside = canShare && fits && this.#fitBoards(room, boards).size >= below.size;
    const spare = room - (beside ? panelsEnd() : below.height + others);
    this.#isBeside = beside;
    this.cramped = spare < INSPECTOR_HEIGHT * em;
    this.#toggleClasses({ beside, cramped: this.cramped });
    return beside ? room : left;
  }

  /** Fits `count` boards into a picture of the given height, allowing for the legend and the caption. */
  #fitBoards(height: number, count: number) {
    const { board, legend } = this.#panels;
    this.#toggleClasses({ pair: count > 1 });
    const under = roundedUp(legend.root.offsetHeight + this.#caption.offsetHeight);
    const title = roundedUp(board.titleHeight);
    const fit = fitBoards(count, this.picture.offsetWidth, height - under, title);
    return { ...fit, height: under + (board.root.hidden ? 0 : fit.height) };
  }
}
