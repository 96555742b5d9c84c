// The workbench as scripts see it: attributes and calls go to the bench, and the bench is drawn.

/** @import { Problem } from "../../types/element.js" */
/** @import { Language } from "../languages/index.js" */
import { emit, takeEarlyProperties } from "../../shared/dom.js";
import { Bench } from "../core/bench.js";
import { Draft } from "../core/draft.js";
import { textOf } from "../core/endings.js";
import { LIMITS, readInput, textsOf } from "../core/own-input.js";
import { Browser } from "../delivery/browser.js";
import { ATTRIBUTE_NAMES, readAttributes } from "./attributes.js";
import { View } from "./view.js";

/** Progress and prints are drawn no more often than this. */
const FREQUENT_MS = 40;
/** The browser tells of a change to storage only in other tabs. This tells the workbenches in this one. */
const thisTab = new EventTarget();

export class KnightWorkbenchElement extends HTMLElement {
  static observedAttributes = ATTRIBUTE_NAMES;

  #shadow = this.attachShadow({ mode: "open" });
  // A frame loads only in a document, and a workbench that is in none can run code too.
  #browser = new Browser(() => (this.isConnected ? this.#shadow : document.documentElement));
  #attributes = this.#readAttributes();
  #bench = new Bench(this.#openDraft(), this.#browser, (frequent) => this.#queueUpdate(frequent));
  /** @type {View | undefined} */
  #view;
  /**
   * Ends the listening to the window.
   *
   * @type {AbortController | undefined}
   */
  #connection;
  #updateQueued = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /**
   * What the events last told of.
   *
   * @type {{ verdict?: object, line: number, boards?: object, code?: string }}
   */
  #reported = { line: 0 };
  #codeWasSet = false;

  connectedCallback() {
    takeEarlyProperties(this, [...ATTRIBUTE_NAMES, "code"]);
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const refresh = (/** @type {Event} */ event) => {
      if (!this.#attributes.remember) return;
      this.#bench.draft.refresh(event instanceof StorageEvent ? event : undefined);
      this.#queueUpdate();
    };
    // A tab that slept may have missed the storage event.
    for (const type of ["storage", "focus", "pageshow"])
      addEventListener(type, refresh, { signal });
    thisTab.addEventListener(
      "saved",
      (event) => /** @type {CustomEvent} */ (event).detail !== this && refresh(event),
      { signal },
    );
    this.#update();
  }

  /** Having this keeps `moveBefore()` from disconnecting the element. */
  connectedMoveCallback() {}

  disconnectedCallback() {
    this.#connection?.abort();
    this.#browser.close();
    this.#bench.stop();
    this.#view?.disconnect();
  }

  attributeChangedCallback() {
    const before = this.#attributes;
    const now = this.#readAttributes();
    const bench = this.#bench;
    this.#attributes = now;
    if (now.python !== before.python) bench.stop();
    this.#browser.pythonFolder = now.python;
    if (now.remember !== before.remember) this.#replaceDraft();
    this.#noteWhoseCode();
    const { language } = now;
    if (language && language !== bench.draft.language)
      bench.startOver((draft) => draft.open(language));
    this.#queueUpdate();
  }

  get language() {
    return this.#bench.draft.language;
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

  get code() {
    return this.#bench.draft.code;
  }

  set code(code) {
    if (typeof code !== "string") throw new TypeError(`code must be a string, got ${typeof code}`);
    // The first may be the host's starter. A change to it is a learner at work.
    const isEdit = this.#codeWasSet && code !== this.code && this.isConnected;
    // A page that only shows a judge's results needs no language.
    if (isEdit && this.#shows("editor", "input", "printed")) this.#bench.anticipate();
    this.#codeWasSet = true;
    this.#noteWhoseCode();
    // Having seen another tab's draft, this may replace it.
    this.#bench.draft.refresh();
    this.#bench.edit(code);
  }

  run() {
    return this.#await(() => this.#bench.run());
  }

  /** @param {Problem} given */
  async watch(given) {
    const { language } = this.#bench;
    if (!("traces" in language))
      throw new Error(`watch() records only Python, and the language is ${language.name}.`);
    if (!this.#shows("boards")) throw new Error("watch() needs boards among the panels.");
    if (typeof given !== "object" || !given)
      throw new TypeError("watch() needs an input: { n, k, row, column }.");
    const read = readInput(textsOf(given), LIMITS.watch);
    if (!("input" in read)) throw new RangeError(read.message);
    const { trace, report } = await this.#await(() => this.#bench.runInput("watch", read.input));
    if (!trace) throw new Error(textOf(report));
  }

  async findFault() {
    const bench = this.#bench;
    if (bench.draft.language === "java") throw new Error("findFault() cannot search Java.");
    if (!bench.verdict || bench.isOld(bench.verdict))
      throw new Error("findFault() needs a verdict on this code, so call run() first.");
    const fault = await this.#await(() => bench.findFault());
    return fault && { line: fault.line, code: fault.code };
  }

  /** @param {unknown} results */
  show(results) {
    return this.#await(() => this.#bench.showResults(results));
  }

  stop() {
    this.#bench.stop();
  }

  /**
   * Resolves once the outcome is on show, and its events are sent.
   *
   * @template T
   * @param {() => Promise<T>} start
   */
  async #await(start) {
    if (this.error) throw new Error(this.error);
    const outcome = start();
    this.#update();
    try {
      return await outcome;
    } finally {
      this.#update();
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #reflect(name, value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  #readAttributes() {
    return readAttributes((name) => this.getAttribute(name), document.baseURI);
  }

  /** @param {Language} [language] */
  #openDraft(language = this.#attributes.language) {
    return new Draft(language, this.#attributes.remember ? () => localStorage : undefined);
  }

  /** Storage has come or gone. The code on show stays, unless there is a stored draft to open. */
  #replaceDraft() {
    const { code, language, untouched, isHosts } = this.#bench.draft;
    const draft = this.#openDraft(untouched && this.remember ? undefined : language);
    if (!untouched && draft.untouched) draft.save(code);
    if (isHosts) draft.code = code;
    this.#bench.replaceDraft(draft);
  }

  #noteWhoseCode() {
    this.#bench.draft.isHosts = this.#codeWasSet && !this.#shows("editor");
  }

  /** @param {string[]} names Any one will do. */
  #shows(...names) {
    return names.some((name) => this.#attributes.panels.includes(name));
  }

  /** @param {boolean} [frequent] */
  #queueUpdate(frequent) {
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
    const bench = this.#bench;
    if (this.isConnected) {
      this.#view ??= new View(this.#shadow, bench, {
        chooseLanguage: (language) => {
          bench.startOver((draft) => draft.choose(language));
          this.language = language;
        },
        update: () => this.#update(),
      });
      this.#view.render(this.#attributes, this.#browser.lazy);
    } else if (!bench.job) this.#browser.close();
    this.#sendEvents();
  }

  #sendEvents() {
    const { verdict } = this.#bench;
    const line = this.#shows("boards") ? this.#bench.line : (this.#bench.fault?.line ?? 0);
    const boards = this.#view?.boards;
    const last = this.#reported;
    const { code } = this;
    this.#reported = { verdict, line, boards, code };
    if (this.remember && code !== last.code)
      thisTab.dispatchEvent(new CustomEvent("saved", { detail: this }));
    if (boards !== last.boards) emit(this, "boardschange", { shown: boards !== undefined });
    if (line !== last.line) emit(this, "linechange", { line });
    if (verdict && verdict !== last.verdict) emit(this, "verdictchange", verdict.detail);
  }
}
