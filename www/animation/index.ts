import { KnightWalkElement } from "./knight-walk.ts";

// A server has no registry, and a page may load this script twice.
if (globalThis.customElements && !customElements.get("knight-walk")) {
  customElements.define("knight-walk", KnightWalkElement);
}
