// The element, and the parts inside it, with no browser.
import { after } from "node:test";
import { Window } from "happy-dom";
import { Frame } from "../../www/animation/frame/frame.ts";
import { State } from "../../www/animation/state/state.ts";
import { Words } from "../../www/animation/words/words.ts";

const window = new Window();
after(() => window.happyDOM.close());
for (const name of ["HTMLElement", "customElements", "CustomEvent", "ResizeObserver"])
  globalThis[name] = window[name];
await import("knight-probability/element");

/** A connected element, as the package ships it. */
export async function mount(attributes = "") {
  const box = window.document.body.appendChild(window.document.createElement("div"));
  box.innerHTML = `<knight-walk ${attributes}></knight-walk>`;
  await box.firstChild.ready;
  return box.firstChild;
}

/** A list that fills with the events that bubble out of an element. */
export function record(walk, ...types) {
  const log = [];
  for (const type of types)
    walk.parentNode.addEventListener(type, ({ detail }) => log.push([type, detail]));
  return log;
}

/** A validated state for a query string, whose steps glide. */
export function stateOf(query) {
  const attributes = new URLSearchParams(query);
  const state = new State({
    readAttribute: (name) => attributes.get(name),
    removeAttribute: (name) => attributes.delete(name),
    changed() {},
    mayGlide: () => true,
  });
  for (const [name, text] of attributes) state.noteChange(name, null, text);
  state.validate();
  return state;
}

const words = new Words();

export const frameOf = (query, surroundings) =>
  new Frame(typeof query === "string" ? stateOf(query) : query, {
    words,
    ...surroundings,
  });
