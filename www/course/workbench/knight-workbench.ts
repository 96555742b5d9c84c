// The <knight-workbench> element. It passes a host's attributes and calls on to the `Workbench` in core/.
// Whenever that changes, the element has the `View` redraw, and sends the host its events.

import { afterTask } from "../../shared/after-task.ts";
import { emit, takeEarlyProperties } from "../../shared/dom.ts";
import type { Problem } from "../../types/element.d.ts";
import type * as Api from "../../types/workbench.d.ts";
import { Browser } from "./browser.ts";
import { ATTRIBUTE_NAMES, readAttributes } from "./core/attributes.ts";
import { Draft } from "./core/draft.ts";
import { LIMITS, readInput, textsOf } from "./core/own-input.ts";
import { messageOf, verdictOf } from "./core/result.ts";
import { Store } from "./core/store.ts";
import { Workbench } from "./core/workbench.ts";
import { View } from "./view.ts";

/** Progress and prints are drawn no more often than this. */
const FREQUENT_MS = 40;
/**
 * The browser sends `storage` events only to other tabs. This target carries the same news between the
 * workbenches in one tab.
 */
const thisTab = new EventTarget();

/** The public type, less what every element has. */
type OwnMembers = Omit<Api.KnightWorkbenchElement, keyof HTMLElement>;

export class KnightWorkbenchElement extends HTMLElement implements OwnMembers {
  static observedAttributes = [...ATTRIBUTE_NAMES, "code"];

  #shadow = this.attachShadow({ mode: "open" });
  // The seal's iframe loads only if it is in a document. A detached workbench can run code too, so it
  // puts the iframe in the document's root element.
  #browser = new Browser(() => (this.isConnected ? this.#shadow : document.documentElement));
  #attributes = readAttributes(() => null, "");
  #workbench = new Workbench(new Draft(), this.#browser, (frequent) => this.#queueUpdate(frequent));
  #view: View | undefined;
  /** Aborting this controller removes the listeners that `connectedCallback` added. */
  #connection: AbortController | undefined;
  #updateQueued = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The state that the last events reported, so that an event is sent only for a change. */
  #reported: { lastRun?: object; line: number; boards?: object; stages?: string } = { line: 0 };
  #codeWasSet = false;
  /** Whether the page is being left. No later task may run then, so code has to be stored within this one. */
  #isLeaving = false;
  /**
   * The properties that the host has set in this task of the event loop. It is undefined until the host
   * changes a property or an attribute, and again once the task has ended.
   */
  #setInTask: Set<string> | undefined;

  constructor() {
    super();
    takeEarlyProperties(this, KnightWorkbenchElement.observedAttributes);
    // The early properties have just set attributes, but the browser does not call
    // `attributeChangedCallback` for those that are set during an upgrade.
    this.#applyAttributes();
  }

  connectedCallback() {
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const refresh = (change: StorageEvent | undefined) => {
      if (this.remember) this.#workbench.changeDraft((draft) => draft.refresh(change));
    };
    addEventListener("storage", refresh, { signal });
    const followPage = ({ type }: Event) => {
      this.#isLeaving = type === "pagehide";
      if (this.#isLeaving) this.#settle();
      // A tab that slept may have missed the storage event.
      else refresh(undefined);
    };
    for (const type of ["focus", "pageshow", "pagehide"])
      addEventListener(type, followPage, { signal });
    const follow = (event: Event) => {
      const { writer, change } = (event as CustomEvent).detail;
      if (writer !== this) refresh(change);
    };
    thisTab.addEventListener("stored", follow, { signal });
    refresh(undefined);
    this.#update();
  }

  /** Defining this callback, even empty, keeps `moveBefore()` from disconnecting the element. */
  connectedMoveCallback() {}

  disconnectedCallback() {
    this.#connection?.abort();
    this.#browser.close();
    this.#workbench.stop();
    this.#view?.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null) {
    // React sets a prop as an attribute until the element is defined. So if the `code` attribute is first
    // seen after the property has been set, the property is the newer, and the attribute is ignored.
    const isOvertaken = before === null && this.#codeWasSet;
    if (name === "code" && value !== null && !isOvertaken) this.code = value;
    this.#beginTask();
    this.#applyAttributes();
  }

  get language() {
    return this.#workbench.draft.language;
  }

  set language(value) {
    this.#reflect("language", value);
  }

  get panels() {
    return this.getAttribute("panels");
  }

  set panels(value) {
    this.#reflect("panels", value);
  }

  get python() {
    return this.getAttribute("python");
  }

  set python(value) {
    this.#reflect("python", value);
  }

  get lesson() {
    return this.getAttribute("lesson");
  }

  set lesson(value) {
    this.#reflect("lesson", value);
  }

  get remember() {
    return this.#attributes.remember;
  }

  set remember(value) {
    this.#reflect("remember", typeof value === "string" ? value : value ? "" : null);
  }

  get error() {
    return this.#attributes.errors[0] ?? null;
  }

  /** This getter and the `stageschange` event are not public. The lesson uses them to tick off its tasks. */
  get passedStages() {
    return this.#workbench.draft.passedStages;
  }

  get code() {
    return this.#workbench.draft.readForHost();
  }

  set code(code) {
    // React assigns undefined for a prop that is gone.
    if (code === undefined || code === null) return;
    if (typeof code !== "string") throw new TypeError(`code must be a string, got ${typeof code}`);
    // The first code that a host sets may be only its starter. A later change means that a learner is at
    // work, so it is worth downloading what a run will need.
    const isEdit = this.#codeWasSet && code !== this.#workbench.draft.code;
    this.#codeWasSet = true;
    this.#noteSet("code");
    this.#workbench.changeDraft((draft) => draft.give(code));
    if (this.#isLeaving) queueMicrotask(() => this.#settle());
    else if (isEdit) afterTask(() => this.#prefetch());
  }

  async run() {
    if (this.language === "cpp")
      throw new Error("run() cannot run C++. Give a judge's run to show().");
    return this.#performAndUpdate(() => this.#workbench.run());
  }

  async watch(given: Problem) {
    const { language } = this.#workbench;
    if (!language.canWatch)
      throw new Error(`watch() records only Python, and the language is ${language.name}.`);
    if (!this.#shows("boards")) throw new Error("watch() needs boards among the panels.");
    if (typeof given !== "object" || !given)
      throw new TypeError("watch() needs an input: { n, k, row, column }.");
    const read = readInput(textsOf(given), LIMITS.watch);
    if (!("input" in read)) throw new RangeError(read.message);
    const result = await this.#performAndUpdate(() =>
      this.#workbench.perform({ kind: "watch", ...read }),
    );
    if (result.kind === "failure") throw new Error(messageOf(result.report));
  }

  async findFault() {
    const workbench = this.#workbench;
    const { name, worker } = workbench.language;
    if (!worker) throw new Error(`findFault() cannot search ${name}.`);
    if (!workbench.current(workbench.lastRun))
      throw new Error("findFault() needs a verdict on this code, so call run() first.");
    const fix = await this.#performAndUpdate(() => workbench.findFix());
    return fix
      ? { line: fix.line, lines: [...fix.lines], code: fix.code, solved: fix.solved }
      : null;
  }

  show(results: unknown) {
    return this.#performAndUpdate(() => this.#workbench.showResults(results));
  }

  stop() {
    this.#workbench.stop();
  }

  /**
   * Starts an action for a public method. It settles only after the outcome is drawn and its events are
   * sent.
   */
  async #performAndUpdate<T>(start: () => Promise<T>) {
    if (this.error) throw new Error(this.error);
    const outcome = start();
    this.#update();
    try {
      return await outcome;
    } finally {
      this.#update();
    }
  }

  #reflect(name: string, value: unknown) {
    this.#noteSet(name);
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  /**
   * Starts a batch of changes, unless one is open, and returns the names that were set in it. All that a
   * host sets in one task is one batch, so that the order of `code` and `language` does not matter.
   */
  #beginTask() {
    if (this.#setInTask) return this.#setInTask;
    this.#settle();
    afterTask(() => {
      this.#setInTask = undefined;
      this.#settle();
    });
    this.#setInTask = new Set();
    return this.#setInTask;
  }

  /** Records that the host set a property. Setting one twice in a task ends the batch and starts another. */
  #noteSet(name: string) {
    const names = this.#beginTask();
    if (names.has(name)) {
      names.clear();
      // If a host sets `code`, then `language`, then `code` again, the second text belongs to the new
      // language. So the first is stored under the language that was open when it was set.
      this.#settle(name === "code" ? this.#workbench.draft.languageWhenGiven : undefined);
    }
    names.add(name);
  }

  #settle(language?: Draft["language"]) {
    this.#workbench.changeDraft((draft) => draft.settle(language));
  }

  #applyAttributes() {
    const before = this.#attributes;
    const now = readAttributes((name) => this.getAttribute(name), document.baseURI);
    const workbench = this.#workbench;
    const { draft } = workbench;
    this.#attributes = now;
    if (now.python !== before.python) workbench.stop();
    this.#browser.pythonFolder = now.python;
    draft.hasEditor = this.#shows("editor");
    if (now.remember !== before.remember)
      draft.useStore(now.remember ? this.#openStore() : undefined);
    let language = now.language ?? (now.remember && !before.remember && draft.lastLanguage);
    if (draft.hasEditor && draft.language === "cpp") language ||= "python";
    if (language && language !== draft.language) workbench.startOver(() => draft.open(language));
    this.#queueUpdate();
  }

  #openStore() {
    return new Store(
      () => localStorage,
      (change) =>
        thisTab.dispatchEvent(new CustomEvent("stored", { detail: { writer: this, change } })),
    );
  }

  #prefetch() {
    // A page that only shows a judge's results runs no code, so it need not download a language.
    if (this.isConnected && this.#shows("editor", "input", "printed"))
      this.#browser.prefetch(this.#workbench.language.worker);
  }

  /** Returns whether any of the named panels is shown. */
  #shows(...names: string[]) {
    return names.some((name) => this.#attributes.panels.includes(name));
  }

  #queueUpdate(frequent?: boolean) {
    if (frequent) {
      this.#timer ??= setTimeout(() => this.#update(), FREQUENT_MS);
    } else if (!this.#updateQueued) {
      this.#updateQueued = true;
      queueMicrotask(() => this.#updateQueued && this.#update());
    }
  }

  #update() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#updateQueued = false;
    const workbench = this.#workbench;
    if (this.isConnected) {
      this.#view ??= new View(this.#shadow, workbench, {
        chooseLanguage: (language) => {
          workbench.startOver((draft) => draft.choose(language));
          this.language = language;
        },
        edit: (code) => {
          workbench.edit(code);
          this.#prefetch();
        },
        update: () => this.#update(),
      });
      this.#view.render(this.#attributes, this.#browser.lazy);
    } else if (!workbench.job) this.#browser.close();
    this.#sendEvents();
  }

  #sendEvents() {
    const { lastRun, litLines, faultyLines, draft } = this.#workbench;
    const [line = 0] = this.#shows("boards") ? litLines : faultyLines;
    const boards = this.#view?.boards?.shown;
    const last = this.#reported;
    const verdict =
      lastRun?.verdict && lastRun !== last.lastRun && verdictOf(lastRun, draft.language);
    const stages = draft.passedStages.join();
    this.#reported = { lastRun, line, boards, stages };
    if (boards !== last.boards) emit(this, "boardschange", { shown: boards !== undefined });
    if (line !== last.line) emit(this, "linechange", { line });
    if (stages !== last.stages) this.dispatchEvent(new Event("stageschange"));
    if (verdict) emit(this, "verdictchange", verdict);
  }
}
