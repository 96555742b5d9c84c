// What the element is showing, and the rules by which attributes and actions change it.
//
// A changed attribute only marks the state as pending. The attributes are read together, when
// their task ends or an action needs them, so values on the way to a result leave no trace.
//
// `selected`, `hop` and `substep` point into a problem, and one rule covers them: a value that does
// not fit is an error, unless it was left over from before the problem changed. Then it is dropped.
//
//   the tag, or the task before     this task               outcome
//   n=8 selected=7,7                n=3                     nothing is selected
//   n=8                             n=3 selected=7,7        an error names `selected`
//   k=x hop=5                       k=6                     hop 5, which had waited for a good problem
//   k=x hop=5                       k=3                     hop 0
//   k=x                             k=3 hop=5               an error names `hop`

import { PROBLEM_NAMES, sameProblem } from "../../shared/problem.ts";
import {
  DEFAULTS,
  isOfProblem,
  LARGEST_N,
  PLACE_NAMES,
  Reader,
  type Refusal,
  type Settings,
  type TextSource,
} from "../../shared/settings.ts";
import { isOn } from "../../shared/typed.ts";
import { Timeline } from "../../solver/timeline.ts";
import { Player } from "../player/player.ts";
import { Reach } from "./reach.ts";
import { Steps } from "./steps.ts";

interface Host {
  /** Gives an attribute. */
  read: TextSource;
  /** Removes one. */
  remove: (name: string) => void;
  changed: () => void;
  mayGlide: () => boolean;
}

/** What the visitor has typed in the fields. `refused` once they have tried it. */
export type TypedFields = { texts: Record<string, string>; refused: boolean };

export class State {
  player: Player<Steps>;
  /** The last good value of each setting. */
  settings = DEFAULTS;
  /** The attributes that are not on show, and why. */
  refusals: Refusal[] = [];
  /** False while there has been no good problem, so that the default stands in. */
  accepted = false;
  /** Whether attributes have changed since they were last judged. */
  pending = false;
  wantsAutoplay = false;
  typed: TypedFields | null = null;
  timeline = new Timeline(DEFAULTS);
  reach = new Reach(DEFAULTS);

  /** The hop and substep asked for, as text, until a good problem has been judged with them. */
  #request: Record<string, string> = {};
  /** What the last task left: its problem, if that was good, and the texts that pointed into it. */
  #left: { problem: Partial<Settings>; texts: Record<string, string | null> } = {
    problem: DEFAULTS,
    texts: {},
  };
  #setInTask = { selected: false, written: false };
  #host;

  constructor(host: Host) {
    this.#host = host;
    this.player = new Player(new Steps(DEFAULTS, this.reach), host.changed, host.mayGlide);
  }

  get step() {
    return this.player.steps.at(this.player.position);
  }

  isOn(flag: string) {
    return isOn(this.#host.read(flag));
  }

  /** With no good problem yet, only an element with fields shows the default one. */
  hasBoard(accepted = this.accepted) {
    return accepted || this.refusals.length === 0 || this.isOn("editable");
  }

  noteChange(name: string, before: string | null, text: string | null) {
    this.pending = true;
    if (PLACE_NAMES.includes(name)) {
      this.#request[name] = text ?? "0";
      // Unlike an attribute, a request is new even if it repeats the last one.
      delete this.#left.texts[name];
    }
    if (name === "autoplay" && !isOn(before)) this.wantsAutoplay = true;
    if (name === "selected" && text !== before) this.#setInTask.selected = true;
    if (name === "written") this.#setInTask.written = true;
    const ofFields = [...PROBLEM_NAMES, "editable", "panels"].includes(name);
    if (ofFields && (text !== before || this.typed?.refused)) this.typed = null;
  }

  /**
   * Where the attributes lead, as they stand. Changes nothing. `isNew` tells of another problem than
   * the one on show, and `newSteps` of another problem, pace or view.
   */
  preview() {
    const reader = new Reader((name) => this.#read(name));
    const good = reader.settings();
    const settings = { ...this.settings, ...good };
    const isNew = !sameProblem(settings, this.settings);
    const newSteps =
      isNew || settings.pace !== this.settings.pace || settings.view !== this.settings.view;
    if (isNew) settings.selected = good.selected ?? null;

    let hop = isNew ? 0 : this.step.hop;
    let substep = newSteps ? 0 : this.step.substep;
    const hasProblem = "n" in good;
    if (hasProblem && "hop" in this.#request) {
      const asked = reader.whole("hop", 0, settings.k) ?? hop;
      if (asked !== hop) [hop, substep] = [asked, 0];
    }
    if (hasProblem && "substep" in this.#request)
      substep = reader.whole("substep", 0, LARGEST_N ** 2) ?? substep;

    const { refusals } = reader;
    const accepted = this.accepted || hasProblem;
    return { settings, hop, substep, refusals, accepted, hasProblem, isNew, newSteps };
  }

  /** Shows the good changes. The others may yet be put right, so they are only returned. */
  take() {
    const { settings, hop, substep, refusals, accepted, hasProblem, isNew, newSteps } =
      this.preview();
    const { player } = this;
    this.settings = settings;
    this.accepted = accepted;
    if (isNew) {
      player.pause();
      this.timeline.release();
      this.timeline = new Timeline(settings);
      this.reach = new Reach(settings);
      this.wantsAutoplay = true;
      this.#forgetRefusedPlace();
    }
    if (newSteps) player.load(new Steps(settings, this.reach));
    player.speed = settings.speed;
    player.seek(player.steps.positionOf(hop, substep));
    return { refusals, hasProblem };
  }

  /** Ends the task's changes: what is still bad now is an error, or is dropped. */
  judge() {
    if (!this.pending) return;
    const { refusals, hasProblem } = this.take();
    // A refused request is not read again, so its message stands until another replaces it.
    const standing = this.refusals.filter(
      ({ name }) =>
        PLACE_NAMES.includes(name) && !(name in this.#request || "hop" in this.#request),
    );
    const errors = [];
    for (const refusal of refusals) {
      if (!this.#isLeftOver(refusal.name)) errors.push(refusal);
      else if (refusal.name === "selected") this.#host.remove("selected");
    }
    this.refusals = [...errors, ...standing];
    // A square that is named alone is on the board being read.
    if (this.#setInTask.selected && !this.#setInTask.written) this.#host.remove("written");
    this.#setInTask = { selected: false, written: false };
    if (hasProblem) this.#request = {};
    const texts = { ...this.#request, selected: this.#read("selected") };
    this.#left = { problem: hasProblem ? this.settings : {}, texts };
    this.pending = false;
  }

  /** Moves the player, which overrules autoplay and any hop asked for. */
  act(move: (player: Player<Steps>) => void) {
    this.take();
    if (!this.hasBoard()) return;
    this.#forgetRequest();
    this.wantsAutoplay = false;
    move(this.player);
  }

  pause() {
    this.take();
    this.wantsAutoplay = false;
    this.player.pause();
  }

  tick(seconds: number) {
    const { position } = this.player;
    this.player.tick(seconds);
    if (this.player.position !== position) this.#forgetRequest();
  }

  /** The fields' texts, and what is wrong with them. */
  get fields() {
    const { typed } = this;
    const reader = new Reader(typed ? (name) => typed.texts[name] : this.#host.read);
    const problem = reader.problem();
    const judged = typed ? typed.refused : this.refusals.some(isOfProblem);
    return {
      texts: PROBLEM_NAMES.map((name) => reader.text(name)),
      typed: typed !== null,
      problem,
      refusals: judged ? reader.refusals : [],
    };
  }

  #read(name: string) {
    return PLACE_NAMES.includes(name) ? this.#request[name] : this.#host.read(name);
  }

  #isLeftOver(name: string) {
    const { problem, texts } = this.#left;
    return this.#read(name) === texts[name] && !sameProblem(problem, this.settings);
  }

  #forgetRequest() {
    this.#request = {};
    this.#forgetRefusedPlace();
  }

  #forgetRefusedPlace() {
    this.refusals = this.refusals.filter(({ name }) => !PLACE_NAMES.includes(name));
  }
}
