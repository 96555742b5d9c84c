// What the element is showing, and the rules by which attributes and actions change it.
//
// A changed attribute only marks the state as pending. The attributes are read together, when
// their task ends or an action needs them, so values on the way to a result leave no trace.

/** @import { Refusal, Settings, TextSource } from "../../shared/settings.js" */
import { Player } from "../../player/player.js";
import {
  DEFAULTS,
  isOfProblem,
  isOn,
  LARGEST_N,
  PLACE_NAMES,
  PROBLEM_NAMES,
  Reader,
  sameProblem,
} from "../../shared/settings.js";
import { Timeline } from "../../solver/timeline.js";
import { Reach } from "./reach.js";
import { Steps } from "./steps.js";

/**
 * @typedef {object} Host
 * @property {TextSource} read Gives an attribute.
 * @property {(name: string) => void} remove Removes one.
 * @property {() => void} changed
 * @property {() => boolean} mayGlide
 */

/**
 * What the visitor has typed in the fields. `refused` once they have tried it.
 *
 * @typedef {{ texts: Record<string, string>, refused: boolean }} Draft
 */

export class State {
  /** The last good value of each setting. */
  settings = DEFAULTS;
  /**
   * The attributes that are not on show, and why.
   *
   * @type {Refusal[]}
   */
  refusals = [];
  /** False while there has been no good problem, so that the default stands in. */
  accepted = false;
  /** Whether attributes have changed since they were last judged. */
  pending = false;
  wantsAutoplay = false;
  /** The furthest hop that the visitor has seen of this problem. */
  furthest = 0;
  /** @type {Draft | null} */
  draft = null;
  /** Whether the visitor chose the selected square on the board being written. */
  selectedWritten = false;
  timeline = new Timeline(DEFAULTS);
  reach = new Reach(DEFAULTS);

  /**
   * The hop and substep asked for, as text.
   *
   * @type {Record<string, string>}
   */
  #request = {};
  /** Whether an earlier task asked, and the request has been waiting for a good problem. */
  #requestWaited = false;
  /**
   * `selected` as an earlier task left it.
   *
   * @type {string | null}
   */
  #earlierSelected = null;
  /** Since attributes were last judged. */
  #problemChanged = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const changed = () => {
      this.furthest = Math.max(this.furthest, this.step.hop);
      host.changed();
    };
    this.player = new Player(new Steps(DEFAULTS, this.reach), changed, host.mayGlide);
  }

  get step() {
    return this.player.steps.at(this.player.position);
  }

  /** With no good problem yet, only an element with fields shows the default one. */
  hasBoard(accepted = this.accepted) {
    return accepted || this.refusals.length === 0 || isOn(this.#host.read("editable"));
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} text
   */
  noteChange(name, before, text) {
    this.pending = true;
    if (PLACE_NAMES.includes(name)) {
      this.#request[name] = text ?? "0";
      this.#requestWaited = false;
    }
    if (name === "autoplay" && !isOn(before)) this.wantsAutoplay = true;
    if (name === "selected" && text !== before) this.selectedWritten = false;
    const ofFields = [...PROBLEM_NAMES, "editable", "panels"].includes(name);
    if (ofFields && (text !== before || this.draft?.refused)) this.draft = null;
  }

  /** Where the attributes lead, as they stand. Changes nothing. */
  preview() {
    const reader = new Reader((name) =>
      PLACE_NAMES.includes(name) ? this.#request[name] : this.#host.read(name),
    );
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

  /** Ends the task's changes: what is still bad now is an error. */
  judge() {
    if (!this.pending) return;
    const { refusals, hasProblem } = this.take();
    // A selection that was meant for another problem, and does not fit this one, is dropped.
    const leftOver = refusals.find(
      ({ name }) => name === "selected" && this.#host.read(name) === this.#earlierSelected,
    );
    const dropped = this.#problemChanged && leftOver;
    if (dropped) this.#host.remove("selected");
    // A refused hop has no attribute to be read again, so its message is carried over.
    const standing = this.refusals.filter(
      ({ name }) =>
        PLACE_NAMES.includes(name) && !(name in this.#request || "hop" in this.#request),
    );
    this.refusals = [...refusals.filter((refusal) => refusal !== dropped), ...standing];
    this.#problemChanged = false;
    if (hasProblem) this.#request = {};
    this.#requestWaited = !hasProblem;
    this.#earlierSelected = this.#host.read("selected");
    this.pending = false;
  }

  /**
   * Moves the player, which overrules autoplay and any hop asked for.
   *
   * @param {(player: Player<Steps>) => void} move
   */
  act(move) {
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

  /** @param {number} seconds */
  tick(seconds) {
    const { position } = this.player;
    this.player.tick(seconds);
    if (this.player.position !== position) this.#forgetRequest();
  }

  /** The fields' texts, and what is wrong with them. */
  get fields() {
    const { draft } = this;
    const reader = new Reader(draft ? (name) => draft.texts[name] : this.#host.read);
    const problem = reader.problem();
    const judged = draft ? draft.refused : this.refusals.some(isOfProblem);
    return {
      texts: PROBLEM_NAMES.map((name) => reader.text(name)),
      typed: draft !== null,
      problem,
      refusals: judged ? reader.refusals : [],
    };
  }

  #forgetRequest() {
    this.#request = {};
    this.#forgetRefusedPlace();
  }

  #forgetRefusedPlace() {
    this.refusals = this.refusals.filter(({ name }) => !PLACE_NAMES.includes(name));
  }

  /** Shows the good changes. The others may yet be put right, so they are only returned. */
  take() {
    const { settings, hop, substep, refusals, accepted, hasProblem, isNew, newSteps } =
      this.preview();
    // A hop that was meant for another problem, and does not fit this one, is dropped.
    const dropped = refusals.filter(
      ({ name }) => isNew && PLACE_NAMES.includes(name) && this.#requestWaited,
    );
    for (const { name } of dropped) delete this.#request[name];

    const { player } = this;
    this.settings = settings;
    this.accepted = accepted;
    if (isNew) {
      player.pause();
      this.timeline.release();
      this.timeline = new Timeline(settings);
      this.reach = new Reach(settings);
      this.furthest = 0;
      this.#problemChanged = true;
      this.wantsAutoplay = true;
      this.#forgetRefusedPlace();
    }
    const steps = newSteps ? new Steps(settings, this.reach) : player.steps;
    player.speed = settings.speed;
    if (newSteps) player.load(steps, steps.positionOf(hop, substep));
    else player.seek(steps.positionOf(hop, substep));
    return { hasProblem, refusals: refusals.filter((refusal) => !dropped.includes(refusal)) };
  }
}
