// The buttons and the scrubber of a player. transport.css styles them.

import { create, fill, icon, setText } from "./dom.ts";
import { LEFT, PAUSE, PLAY, RESTART, RIGHT } from "./icons.ts";

type Labels = Record<
  "restart" | "stepBack" | "play" | "pause" | "step" | "scrubber" | "place",
  string
>;

/** For our own pages. The element takes its labels from its `words`. */
export const ENGLISH_LABELS = {
  restart: "Restart",
  stepBack: "Step back",
  play: "Play",
  pause: "Pause",
  step: "Step",
  scrubber: "Progress",
};

/** What the buttons and the scrubber do to a player that nothing else controls. */
export const actionsOn = (player: {
  playing: boolean;
  position: number;
  play(): void;
  stepBy(count: number): void;
}) => ({
  // A player pauses before it steps.
  toggle: () => (player.playing ? player.stepBy(0) : player.play()),
  stepBy: (count: number) => player.stepBy(count),
  seek: (position: number) => player.stepBy(position - player.position),
});

const button = (outline: string, click: (event: MouseEvent) => void) =>
  create("button", { type: "button", click }, icon(outline));

export class Transport {
  play: HTMLButtonElement;
  root: HTMLDivElement;
  #playText = create("span");
  #playing = false;
  #buttons;
  #scrubber;

  /** @param last Stands at the end of the row of buttons. */
  constructor({ toggle, stepBy, seek }: ReturnType<typeof actionsOn>, last: HTMLElement) {
    // Play can stop or start between the press and the click, as when the press takes the focus
    // from a changed field. The visitor then has what they asked for, and a toggle would undo it.
    let wantsPlay: boolean | undefined;
    const pointerdown = () => {
      wantsPlay = !this.#playing;
    };
    const click = ({ detail: pointerClicks }: MouseEvent) => {
      if (pointerClicks === 0 || wantsPlay !== this.#playing) toggle();
      wantsPlay = undefined;
    };
    this.play = fill(button(PLAY, click), { class: "primary", pointerdown }, [this.#playText]);
    this.#buttons = {
      restart: button(RESTART, () => seek(0)),
      stepBack: button(LEFT, () => stepBy(-1)),
      play: this.play,
      step: button(RIGHT, () => stepBy(1)),
    };
    this.#scrubber = create("input", {
      type: "range",
      min: 0,
      input: () => seek(this.#scrubber.valueAsNumber),
    });
    const buttons = Object.values(this.#buttons);
    this.root = create("div", { class: "controls" }, ...buttons, this.#scrubber, last);
  }

  /** @param labels `place` tells a screen reader where the scrubber is. */
  render(
    { position, last, playing }: { position: number; last: number; playing: boolean },
    labels: Labels,
  ) {
    this.#playing = playing;
    const [play, other] = playing ? [labels.pause, labels.play] : [labels.play, labels.pause];
    const stuck = {
      restart: position === 0,
      stepBack: position === 0,
      play: last === 0,
      step: position === last,
    };
    for (const name of Object.keys(stuck) as (keyof typeof stuck)[]) {
      const label = name === "play" ? play : labels[name];
      // Unlike `disabled`, this lets a button keep the focus when play reaches an end.
      fill(this.#buttons[name], {
        "aria-disabled": `${stuck[name]}`,
        "aria-label": label,
        title: label,
      });
    }
    setText(fill(this.#playText, { "data-other": other }), play);
    this.play.querySelector("path")?.setAttribute("d", playing ? PAUSE : PLAY);
    fill(this.#scrubber, {
      max: last,
      "aria-label": labels.scrubber,
      "aria-valuetext": labels.place,
    });
    this.#scrubber.value = String(position);
  }
}
