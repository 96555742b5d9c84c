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
// `selected`, `hop` and `substep` fit only some problems, and one rule covers them. A value that does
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

/** What the visitor has typed in the fields. `refused` is true if they submitted it and it was invalid. */
export type TypedFields = { texts: Record<string, string>; refused: boolean };

export class State {
  player: Player<Steps>;
  /** The last good value of each setting. */
  settings = DEFAULTS;
  /** The attributes that are bad, and why. */
  refusals: Refusal[] = [];
  /**
   * Whether to look at `autoplay` at the next update. A new problem or turning on `autoplay` sets this,
   * and playing, pausing or stepping clears it.
   */
  wantsAutoplay = false;
  typed: TypedFields | null = null;
  timeline = new Timeline(DEFAULTS);
  reach = new Reach(DEFAULTS);

  /** The attributes that have been set since the last validation, each with its earlier text. */
  #changes = new Map<string, string | null>();
  /**
   * The `hop` and `substep` that the host has asked for, as text. A request is applied once, as soon as
   * the problem is valid, and is then forgotten so that play can move on from there.
   */
  #request: Record<string, string> = {};
  /** The problem at the last validation. The object is empty if that problem was invalid. */
  #validatedProblem: Partial<Settings> = DEFAULTS;
  /** Whether the attributes have ever given a valid problem. Until then, `settings` holds the default one. */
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

  /**
   * Whether there is a board to show. If the attributes are refused and have never given a valid problem,
   * only an `editable` element shows a board, which is the default one.
   * @param hasProblem Whether attributes that have not been applied yet give a valid problem.
   */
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

  /** Returns the settings and position that the current attributes would give, without applying them. */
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

  /**
   * Applies the valid attributes. Refusals are returned but not recorded, because the script may still
   * correct those attributes in this task.
   */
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

  /**
   * Applies the task's changes. A value that is still invalid becomes an error, or is dropped if it was
   * left over from an earlier problem.
   */
  validate() {
    if (!this.pending) return;
    const { refusals, hasProblem } = this.apply();
    // A refused `hop` or `substep` is not read again, so its error is kept until a new request replaces
    // it.
    const earlierRefusals = this.refusals.filter(
      ({ name }) =>
        PLACE_NAMES.includes(name) && !(name in this.#request || "hop" in this.#request),
    );
    const errors = [];
    for (const refusal of refusals) {
      if (!this.#isFromOldProblem(refusal.name)) errors.push(refusal);
      else if (refusal.name === "selected") this.#host.removeAttribute("selected");
    }
    this.refusals = [...errors, ...earlierRefusals];
    // `written` puts the selection on the second board, the grid being written. A new selection returns
    // to the first board, unless `written` was set in the same task.
    if (this.#hasChanged("selected") && !this.#changes.has("written"))
      this.#host.removeAttribute("written");
    if (hasProblem) this.#request = {};
    this.#validatedProblem = hasProblem ? this.settings : {};
    this.#changes.clear();
  }

  /** Calls `move` on the player. Doing so cancels autoplay and any requested `hop` or `substep`. */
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

  /** Whether `name` is a `selected`, `hop` or `substep` that was set before the problem changed. */
  #isFromOldProblem(name: string) {
    const dependsOnProblem = name === "selected" || PLACE_NAMES.includes(name);
    const isNewProblem = !sameProblem(this.#validatedProblem, this.settings);
    return dependsOnProblem && isNewProblem && !this.#hasChanged(name);
  }

  #forgetRequest() {
    this.#request = {};
    this.#forgetRefusedPlace();
  }

  #forgetRefusedPlace() {
    this.refusals = this.refusals.filter(({ name }) => !PLACE_NAMES.includes(name));
  }
}
