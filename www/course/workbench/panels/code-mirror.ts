// CodeMirror, set up for the workbench.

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
import { type Command, Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { revealIn } from "../../../shared/reveal.ts";
import { changeBetween } from "../../../shared/text-change.ts";
import type { Language } from "../../../types/workbench.d.ts";

const typescript = () => javascript({ typescript: true });
/** The editor is never shown in C++. */
const SYNTAX = { python, javascript, typescript, java, cpp: () => [] };
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.typeName, tags.className],
    color: "var(--name)",
  },
  { tag: tags.literal, color: "var(--literal)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/**
 * CodeMirror keeps its style sheet on the shadow root, under a private symbol. After a move to
 * another document, adopting that sheet again would throw.
 */
function forgetStyleSheet(root: Node) {
  for (const key of Object.getOwnPropertySymbols(root))
    if (key.description === "styleSet") Reflect.deleteProperty(root, key);
}

export class CodeMirror {
  /** Tab indents only once the visitor has typed or clicked here; otherwise it moves on. */
  #editing = false;
  #lighting = new Compartment();
  #lit = "";
  #language: Language | undefined;
  /** Of the languages that were open before. */
  #states = new Map<Language | undefined, EditorState>();
  #view;
  #onEdit;

  constructor(parent: HTMLElement, onEdit: (code: string) => void) {
    this.#onEdit = onEdit;
    forgetStyleSheet(parent.getRootNode());
    this.#view = new EditorView({ parent });
    const { contentDOM, root } = this.#view;
    contentDOM.addEventListener("pointerdown", () => {
      this.#editing = true;
    });
    contentDOM.addEventListener("keydown", (event) => {
      const { key } = event;
      // The Escape that ends editing must not close a host's dialog too.
      if (key === "Escape" && this.#editing) event.preventDefault();
      if (key !== "Tab" && key !== "Shift") this.#editing = key !== "Escape";
    });
    contentDOM.addEventListener("blur", () => {
      // Going to another window blurs it too, but leaves it the active element.
      if (root.activeElement !== contentDOM) this.#editing = false;
    });
  }

  destroy() {
    this.#view.destroy();
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Each language has an undo history of its own, so that undoing never brings in another. */
  open(language: Language, doc: string) {
    this.light([]);
    this.#states.set(this.#language, this.#view.state);
    this.#language = language;
    this.#view.setState(this.#states.get(language) ?? this.#newState(language, doc));
    if (doc !== this.code) this.replace(doc);
  }

  #newState(language: Language, doc: string) {
    const whileEditing =
      (command: Command): Command =>
      (view) =>
        this.#editing && command(view);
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
    return EditorState.create({ doc, extensions });
  }

  /** Can be undone. Replacing the whole text would lose the caret and the place scrolled to. */
  replace(code: string) {
    this.#view.dispatch({ changes: changeBetween(this.code, code), userEvent: "replace" });
  }

  /** @param numbers In rising order. */
  light(numbers: number[]) {
    if (numbers.join() === this.#lit) return;
    this.#lit = numbers.join();
    const view = this.#view;
    const { doc } = view.state;
    const starts = numbers.filter((one) => one <= doc.lines).map((one) => doc.line(one).from);
    const lit = Decoration.set(
      starts.map((start) => Decoration.line({ class: "lit" }).range(start)),
    );
    view.dispatch({ effects: this.#lighting.reconfigure(EditorView.decorations.of(lit)) });
    for (const start of starts.reverse()) this.#reveal(start);
  }

  /** Takes the focus, with the selection that a textarea had. */
  takeOver({ selectionStart: start, selectionEnd: end, selectionDirection }: HTMLTextAreaElement) {
    const [anchor, head] = selectionDirection === "backward" ? [end, start] : [start, end];
    this.#view.dispatch({ selection: { anchor, head } });
    this.#view.focus();
    this.#reveal(head);
  }

  /** CodeMirror's own `scrollIntoView` would scroll the page too. */
  #reveal(position: number) {
    const view = this.#view;
    // Until it has measured, a new editor only guesses how tall its lines are.
    view.requestMeasure({
      read: () => view.lineBlockAt(Math.min(position, view.state.doc.length)),
      write: ({ top, bottom }) => revealIn(view.scrollDOM, top, bottom),
    });
  }
}
