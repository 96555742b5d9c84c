// Says what the colours measure, and what each mark on the board means.

import { create, icon, setText } from "../../shared/dom.ts";
import type { Frame } from "../frame/frame.ts";
import type { Scene } from "../frame/scene.ts";
import { text } from "./labels.ts";

const SQUARE = "M2 2h20v20H2z";
const OUTLINES: Record<string, string> = {
  ring: "M2 12a10 10 0 1 0 0-.01",
  cross: "M4 4 20 20M20 4 4 20",
};

export const key = (look: string, meaning: Node) =>
  create("span", { class: `key ${look}` }, icon(OUTLINES[look] ?? SQUARE), meaning);

export class Legend {
  #title = create("span", { class: "title" });
  #low = create("span");
  #high = create("span");
  #ramp = create("span", { class: "ramp" });
  #zero = create("span");
  #earlier = create("span");
  #turnText = create("span");
  #fixed = text("fixedKey");
  #blend = create("span", { class: "blend", "data-text": "blendedKey" });
  #turn = key("corners", this.#turnText);
  #cross = key("cross", text("fallKey"));
  #ring = key("ring", this.#earlier);
  root = create(
    "div",
    { class: "legend", part: "legend" },
    this.#title,
    create("span", { class: "scale" }, this.#low, this.#ramp, this.#high),
    this.#fixed,
    this.#blend,
    key("swatch", this.#zero),
    key("origin", text("startKey")),
    this.#turn,
    this.#cross,
    this.#ring,
  );

  /** Writes the texts that decide the legend's height. This runs before the layout measures the legend. */
  render({ words, settings, selection, underflows }: Frame) {
    setText(this.#title, words.say(`${settings.view}Legend`));
    setText(this.#turnText, words.say("turnKey"));
    setText(this.#zero, underflows ? words.say("zeroKey") : words.numbers.plain(0));
    setText(this.#earlier, words.say("ringKey", { hop: Math.max((selection?.hop ?? 0) - 1, 0) }));
    this.#fixed.hidden = settings.scale !== "fixed";
  }

  /** Shows the scene's colour scale, and the keys for the marks that the scene contains. */
  describe(frame: Frame, { scale, rings, turn, crosses }: Scene, gradient: string) {
    // An empty board has no colours to explain.
    const empty = scale?.high === 0;
    const [low, high] = empty ? ["", ""] : endsOf(frame, scale);
    setText(this.#low, low);
    setText(this.#high, high);
    this.#ramp.style.borderImage = empty ? "" : `${gradient} fill 0`;
    // An unused key is invisible but keeps its space, so that the board does not change size.
    this.root.classList.toggle("blended", !scale);
    this.#turn.classList.toggle("away", !turn);
    this.#cross.classList.toggle("away", !crosses);
    this.#ring.classList.toggle("away", !rings);
  }
}

/** Returns the labels for the low and high ends of the colour ramp. */
function endsOf(frame: Frame, scale: Scene["scale"]) {
  const { words, settings, hop } = frame;
  if (!scale) return [words.say("less"), words.say("greater")];
  const spell = (end: number) =>
    frame.inFractions(hop) && !scale.log ? frame.spell(end) : words.numbers.brief[0](end);
  const low = scale.log ? spell(scale.low) : `>${spell(0)}`;
  const ends = [settings.scale === "fixed" ? `≤${low}` : low, spell(scale.high)];
  return ends.map((end) => words.numbers.inOrder(end));
}
