// What the element is showing, and the rules by which attributes and actions change it.
//
// A host changes several attributes one after another, and the values on the way may not fit together.
// Take <knight-walk n="3" k="2">, and a script that sets `row = 5` and then `n = 8`:
//
//   1. `noteChange` records that `row` has changed. Row 5 is off a 3×3 board, but nothing complains yet.
//   2. It records `n` too. If the script now reads `survival`, `preview` works out where the attributes
//      lead, and changes nothing. If it calls `step()`, `apply` first moves to the new problem.
//   3. The script's task ends, and the element calls `validate`. That applies the attributes, and records
//      in `refusals` those that are still bad. Here there are none, so the 8×8 board is drawn.
//
// `selected`, `hop` and `substep` point into a problem, and one rule covers them. A value that does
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

/** What the state needs of its element. */
interface Host {
  readAttribute: TextSource;
  removeAttribute: (name: string) => void;
  changed: () => void;
  mayGlide: () => boolean;
}

/** What the visitor has typed in the fields. It is `refused` if they have submitted it and it was bad. */
export type TypedFields = { texts: Record<string, string>; refused: boolean };

export class State {
  player: Player<Steps>;
  /** The last good value of each setting. */
  settings = DEFAULTS;
  /** The attributes that are bad, and why. */
  refusals: Refusal[] = [];
  /** This is set when a new walk begins or `autoplay` is turned on, and cleared once anything plays or pauses. */
  wantsAutoplay = false;
  typed: TypedFields | null = null;
  timeline = new Timeline(DEFAULTS);
  reach = new Reach(DEFAULTS);

  /** The attributes that have been set since the last validation, each with the text that it had before. */
  #changes = new Map<string, string | null>();
  /**
   * The `hop` and `substep` that the host has asked for, as text. Play moves on from them, so they are
   * used once, as soon as there is a good problem.
   */
  #request: Record<string, string> = {};
  /** The problem as of the last validation. It is empty if that was bad. */
  #validatedProblem: Partial<Settings> = DEFAULTS;
  /** Until this is true, the default problem only stands in. */
  #hasHadProblem = false;
  #host;

  constructor(host: Host) {
    this.#host = host;
    this.player = new Player(new Steps(DEFAULTS, this.reach), host.changed, host.mayGlide);
  }

  /** Whether some change still awaits `validate`. */
  get pending() {
    return this.#changes.size > 0;
  }

  get step() {
    return this.player.steps.at(this.player.position);
  }

  isOn(flag: string) {
    return isOn(this.#host.readAttribute(flag));
  }

  /** With no good problem yet, only an element with fields shows the default one. */
  hasBoard(hasProblem = false) {
    return hasProblem || this.#hasHadProblem || this.refusals.length === 0 || this.isOn("editable");
  }

  noteChange(name: string, before: string | null, text: string | null) {
    if (PLACE_NAMES.includes(name)) this.#request[name] = text ?? "0";
    if (!this.#changes.has(name)) this.#changes.set(name, before);
    if (name === "autoplay" && !isOn(before)) this.wantsAutoplay = true;
    const altersFields = [...PROBLEM_NAMES, "editable", "panels"].includes(name);
    if (altersFields && (text !== before || this.typed?.refused)) this.typed = null;
  }

  /** Works out where the attributes lead as they stand, and changes nothing. */
  preview() {
    const reader = new Reader((name) => this.#read(name));
    const good = reader.settings();
    const settings = { ...this.settings, ...good };
    const isNewProblem = !sameProblem(settings, this.settings);
    const hasNewSteps =
      isNewProblem || settings.pace !== this.settings.pace || settings.view !== this.settings.view;
    if (isNewProblem) settings.selected = good.selected ?? null;

    let hop = isNewProblem ? 0 : this.step.hop;
    let substep = hasNewSteps ? 0 : this.step.substep;
    const hasProblem = "n" in good;
    if (hasProblem && "hop" in this.#request) {
      const asked = reader.whole("hop", 0, settings.k) ?? hop;
      if (asked !== hop) [hop, substep] = [asked, 0];
    }
    if (hasProblem && "substep" in this.#request)
      substep = reader.whole("substep", 0, LARGEST_N ** 2) ?? substep;

    const { refusals } = reader;
    return { settings, hop, substep, refusals, hasProblem, isNewProblem, hasNewSteps };
  }

  /** Moves to the good values. The bad ones may yet be put right, so their refusals are only returned. */
  apply() {
    const { settings, hop, substep, refusals, hasProblem, isNewProblem, hasNewSteps } =
      this.preview();
    const { player } = this;
    this.settings = settings;
    this.#hasHadProblem ||= hasProblem;
    if (isNewProblem) {
      player.pause();
      this.timeline.release();
      this.timeline = new Timeline(settings);
      this.reach = new Reach(settings);
      this.wantsAutoplay = true;
      this.#forgetRefusedPlace();
    }
    if (hasNewSteps) player.load(new Steps(settings, this.reach));
    player.speed = settings.speed;
    player.seek(player.steps.positionOf(hop, substep));
    return { refusals, hasProblem };
  }

  /** Ends the task's changes: what is still bad now is an error, or is dropped. */
  validate() {
    if (!this.pending) return;
    const { refusals, hasProblem } = this.apply();
    // A refused `hop` or `substep` is not read again, so its message stands until another replaces it.
    const standing = this.refusals.filter(
      ({ name }) =>
        PLACE_NAMES.includes(name) && !(name in this.#request || "hop" in this.#request),
    );
    const errors = [];
    for (const refusal of refusals) {
      if (!this.#isLeftOver(refusal.name)) errors.push(refusal);
      else if (refusal.name === "selected") this.#host.removeAttribute("selected");
    }
    this.refusals = [...errors, ...standing];
    // A square that is selected without `written` is on the board being read.
    if (this.#hasChanged("selected") && !this.#changes.has("written"))
      this.#host.removeAttribute("written");
    if (hasProblem) this.#request = {};
    this.#validatedProblem = hasProblem ? this.settings : {};
    this.#changes.clear();
  }

  /** Moves the player, which overrules autoplay and any hop asked for. */
  act(move: (player: Player<Steps>) => void) {
    this.apply();
    if (!this.hasBoard()) return;
    this.#forgetRequest();
    this.wantsAutoplay = false;
    move(this.player);
  }

  pause() {
    this.apply();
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
    const reader = new Reader(typed ? (name) => typed.texts[name] : this.#host.readAttribute);
    const problem = reader.problem();
    const showsRefusals = typed ? typed.refused : this.refusals.some(isOfProblem);
    return {
      texts: PROBLEM_NAMES.map((name) => reader.text(name)),
      typed: typed !== null,
      problem,
      refusals: showsRefusals ? reader.refusals : [],
    };
  }

  #read(name: string) {
    return PLACE_NAMES.includes(name) ? this.#request[name] : this.#host.readAttribute(name);
  }

  #hasChanged(name: string) {
    if (!this.#changes.has(name)) return false;
    // Unlike an attribute, a request is new even if it repeats the last one.
    return PLACE_NAMES.includes(name) || this.#changes.get(name) !== this.#read(name);
  }

  #isLeftOver(name: string) {
    const pointsIntoProblem = name === "selected" || PLACE_NAMES.includes(name);
    const isNewProblem = !sameProblem(this.#validatedProblem, this.settings);
    return pointsIntoProblem && isNewProblem && !this.#hasChanged(name);
  }

  #forgetRequest() {
    this.#request = {};
    this.#forgetRefusedPlace();
  }

  #forgetRefusedPlace() {
    this.refusals = this.refusals.filter(({ name }) => !PLACE_NAMES.includes(name));
  }
}
