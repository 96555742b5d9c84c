// CodeMirror, set up for the workbench.

/** @import { Language } from "../../languages/index.js" */
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { revealIn } from "../../../shared/reveal.js";

const SYNTAX = { python, javascript, typescript: () => javascript({ typescript: true }), java };
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.typeName, tags.className],
    color: "var(--name)",
  },
  { tag: tags.literal, color: "var(--literal)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

export class CodeMirror {
  /** Tab indents only once the visitor has typed or clicked here; otherwise it moves on. */
  #editing = false;
  #lighting = new Compartment();
  #lit = 0;
  #view;
  #onEdit;

  /**
   * @param {HTMLElement} parent
   * @param {(code: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#onEdit = onEdit;
    this.#view = new EditorView({ parent });
    const { contentDOM } = this.#view;
    for (const type of ["keydown", "pointerdown", "blur"]) {
      contentDOM.addEventListener(type, (event) => {
        const key = event instanceof KeyboardEvent ? event.key : "";
        if (key !== "Tab" && key !== "Shift") this.#editing = type !== "blur" && key !== "Escape";
      });
    }
  }

  destroy() {
    this.#view.destroy();
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Starts a new undo history, so that undoing never brings in another language.
   *
   * @param {Language} language
   * @param {string} doc
   */
  open(language, doc) {
    /**
     * @param {import("@codemirror/view").Command} command
     * @returns {import("@codemirror/view").Command}
     */
    const whileEditing = (command) => (view) => this.#editing && command(view);
    const tab = { key: "Tab", run: whileEditing(indentMore), shift: whileEditing(indentLess) };
    const extensions = [
      SYNTAX[language](),
      syntaxHighlighting(colours),
      lineNumbers(),
      this.#lighting.of([]),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([tab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        "aria-label": "Your solution",
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions.some((change) => change.isUserEvent("replace")))
          this.#onEdit(this.code);
      }),
    ];
    this.#lit = 0;
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /**
   * Can be undone.
   *
   * @param {string} insert
   */
  replace(insert) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      userEvent: "replace",
    });
  }

  /** @param {number} number Or 0 for none. */
  light(number) {
    if (number === this.#lit) return;
    this.#lit = number;
    const view = this.#view;
    const starts =
      number > 0 && number <= view.state.doc.lines ? [view.state.doc.line(number).from] : [];
    const lit = Decoration.set(
      starts.map((start) => Decoration.line({ class: "lit" }).range(start)),
    );
    view.dispatch({ effects: this.#lighting.reconfigure(EditorView.decorations.of(lit)) });
    for (const start of starts)
      revealIn(view.scrollDOM, view.lineBlockAt(start).top, view.lineBlockAt(start).bottom);
  }

  /**
   * @param {number} anchor
   * @param {number} head
   */
  focus(anchor, head) {
    this.#view.dispatch({ selection: { anchor, head } });
    this.#view.focus();
  }
}
