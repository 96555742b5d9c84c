import { KnightWalkElement } from "./knight-walk.ts";

// `customElements` does not exist on a server, and a page may load this script twice.
if (globalThis.customElements && !customElements.get("knight-walk")) {
  customElements.define("knight-walk", KnightWalkElement);
}
