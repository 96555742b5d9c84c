// The shadow tree: the panels in their order, and where the focus and the page go.

import { html, render } from "lit-html";
import { adoptStyles } from "../../shared/dom.ts";
import type { Language } from "../../types/workbench.d.ts";
import type { Attributes } from "./core/attributes.ts";
import type { Workbench } from "./core/workbench.ts";
import { keepKeys } from "./keys.ts";
import type * as Lazy from "./lazy.ts";
import { actionsPanel } from "./panels/actions.ts";
import { Editor } from "./panels/editor.ts";
import { type Shown, when } from "./panels/panel.ts";
import { Replaced } from "./panels/replaced.ts";
import { reportPanel } from "./panels/report.ts";
import { toolbarPanel } from "./panels/toolbar.ts";
import styles from "./styles.css" with { type: "text" };

const HELP = html`<span id="editor-help">Ctrl+Enter runs. Tab indents; Esc and then Tab leaves the editor. </span>`;

interface Host {
  chooseLanguage(language: Language): void;
  edit(code: string): void;
  update(): void;
}

export class View {
  /** Only a run can fill it, so it comes with the lazy part. */
  boards: Lazy.Boards | undefined;
  #replaced;
  /** Brings the report of the learner's own job into view, unless they have scrolled away. */
  #reveal: (() => void) | undefined;
  #editor;
  #shadow;
  #workbench;
  #host;

  constructor(shadow: ShadowRoot, workbench: Workbench, host: Host) {
    this.#shadow = shadow;
    this.#workbench = workbench;
    this.#host = host;
    this.#editor = new Editor(host.edit, () => this.#follow("run", () => workbench.run()));
    this.#replaced = new Replaced(host.update);
    keepKeys(shadow);
  }

  disconnect() {
    this.boards?.disconnect();
    this.boards = undefined;
    this.#editor.disconnect();
  }

  render(attributes: Attributes, lazy: typeof Lazy | undefined) {
    const [shadow, workbench] = [this.#shadow, this.#workbench];
    const has = (...names: string[]) => names.some((name) => attributes.panels.includes(name));
    const shown: Shown = {
      ...attributes,
      workbench,
      has,
      follow: this.#follow,
      guidance: lazy?.guidance,
    };
    adoptStyles(shadow, styles);
    if (lazy) {
      adoptStyles(shadow, lazy.resultStyles);
      this.boards ??= new lazy.Boards(workbench);
    }
    const [error, { notice }] = [attributes.errors.join(" "), workbench.draft];
    const focused = shadow.activeElement;
    render(
      html`<div class="frame">
        <p class="notice" part="error" role="alert" ?hidden=${!error}>${error}</p>
        ${toolbarPanel(shown, this.#host.chooseLanguage)}
        <p id="storage-notice" class="notice" role="status" ?hidden=${!notice}>${notice}</p>
        ${this.#replaced.panel(workbench)}
        ${this.#editor.root}
        ${actionsPanel(shown)}
        <div class="results" part="results">
          ${reportPanel(shown, "tried")}
          ${reportPanel(shown, "report")}
          ${lazy?.fixPanel(shown)}
          ${lazy?.printedPanel(shown)}
          ${this.boards?.panel(shown)}
          ${lazy?.casesPanel(shown)}
          <p class="fine">${when(has("editor"), HELP)}<slot name="note"></slot></p>
        </div>
      </div>`,
      shadow,
    );
    this.#editor.render(workbench.draft, workbench.litLines, has("editor"));
    if (focused?.matches("button")) this.#keepFocusNear(focused);
    if (!workbench.isBusy) this.#reveal?.();
  }

  /** A button that has gone would drop the focus. It goes to what there is to read, or else to Run. */
  #keepFocusNear(button: Element) {
    if (button.isConnected && !button.closest("[hidden], details:not([open])")) return;
    const heir = button.id === "find-fault" ? "#fault [role=status]" : "#run";
    this.#shadow.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
  }

  /** A script's jobs do not come this way, so they move neither the page nor the focus. */
  #follow: Shown["follow"] = async (kind, start) => {
    const [shadow, workbench] = [this.#shadow, this.#workbench];
    if (workbench.isBusy) return;
    const panel = shadow.querySelector(kind === "run" ? "#report" : "#tried") as Element;
    const before = workbench.trace;
    this.#editor.upgrade();
    const ended = start();
    this.#host.update();
    panel.scrollIntoView({ block: "nearest" });
    this.#reveal = () => {
      this.#reveal = undefined;
      const { top } = panel.getBoundingClientRect();
      if (top > 0 && top < innerHeight) panel.scrollIntoView({ block: "nearest" });
    };
    await ended;
    this.#host.update();
    if (!workbench.trace || workbench.trace === before) return;
    this.boards?.viewer.focus();
    shadow.querySelector("#boards")?.scrollIntoView({ block: "start" });
  };
}
