// The code field: a textarea at first, and CodeMirror once it is needed and has loaded.

import { create } from "../../../shared/dom.ts";
import { lazyImport } from "../../../shared/lazy-import.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { urlOf } from "../sandbox/files.ts";
import type { CodeMirror } from "./code-mirror.ts";

const loadCodeMirror = lazyImport<{ CodeMirror: typeof CodeMirror }>("code-mirror.js", () =>
  urlOf("code-mirror.js"),
);

export class Editor {
  #textarea = create("textarea", {
    "aria-label": "Your solution",
    "aria-describedby": "editor-help",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    input: () => this.#onEdit(this.#textarea.value),
  });
  root = create("div", { id: "editor", part: "editor", translate: "no" }, this.#textarea);
  #codeMirror: CodeMirror | undefined;
  #language: Language = "python";
  #lines: number[] = [];
  #observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.upgrade(),
    { rootMargin: "200px" },
  );
  #onEdit;

  constructor(onEdit: (code: string) => void, onRun: () => void) {
    this.#onEdit = onEdit;
    const runOnShortcut = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      onRun();
    };
    this.root.addEventListener("keydown", runOnShortcut, { capture: true });
  }

  /** CodeMirror listens to the window, which would keep a removed workbench alive. */
  disconnect() {
    this.#observer.disconnect();
    this.#codeMirror?.destroy();
    this.#codeMirror = undefined;
    this.root.append(this.#textarea);
  }

  /** @param lines Those to light. The textarea has no way to show them. */
  render(
    { language, code }: { language: Language; code: string },
    lines: number[],
    isWanted: boolean,
  ) {
    this.root.hidden = !isWanted;
    // Both fields keep every line break as \n.
    const text = code.replace(/\r\n?/g, "\n");
    if (language !== this.#language) this.#codeMirror?.open(language, text);
    this.#language = language;
    this.#lines = lines;
    if (this.#codeMirror) {
      if (text !== this.#codeMirror.code) this.#codeMirror.replace(text);
      this.#codeMirror.light(lines);
    } else {
      if (text !== this.#textarea.value) this.#textarea.value = text;
      this.#observer.observe(this.root);
    }
  }

  /** If CodeMirror fails to load, the textarea serves, and the next call tries again. */
  async upgrade() {
    if (this.#codeMirror || this.root.hidden) return;
    const loaded = await loadCodeMirror().catch(() => undefined);
    if (!loaded || this.#codeMirror || !this.root.isConnected) return;
    this.#observer.disconnect();
    const focused = this.#textarea.matches(":focus");
    // First, or the browser would scroll to follow an editor that moves up into its place.
    this.#textarea.remove();
    this.#codeMirror = new loaded.CodeMirror(this.root, this.#onEdit);
    this.#codeMirror.open(this.#language, this.#textarea.value);
    if (focused) this.#codeMirror.takeOver(this.#textarea);
    this.#codeMirror.light(this.#lines);
  }
}
