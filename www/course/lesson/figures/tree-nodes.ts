// The tree's nodes on the page. The build writes them all, and this shows those of one step.

import { fill, find, handleKey, setText } from "../../../shared/dom.ts";
import { childrenOf, type Node } from "./tree-record.ts";
import { answerOf, fallenOf, labelOf } from "./tree-words.ts";

export class TreeNodes {
  #items;
  #nodes: Node[] = [];

  constructor(root: HTMLElement, choose: (node: Node) => void) {
    this.#items = new Map(
      [...root.querySelectorAll("li")].map((item) => [item.dataset.path, item]),
    );
    for (const [path, item] of this.#items) {
      const here = () => this.#nodes.find((node) => node.path === path) as Node;
      const go = (node: Node | undefined) => {
        if (!node) return;
        choose(node);
        this.#items.get(node.path)?.querySelector("button")?.focus();
      };
      fill(find("button", "", item), {
        click: () => choose(here()),
        keydown: (event: KeyboardEvent) => {
          const node = here();
          const row = this.#nodes.filter(({ left }) => left === node.left);
          handleKey(event, {
            ArrowLeft: () => go(row[row.indexOf(node) - 1]),
            ArrowRight: () => go(row[row.indexOf(node) + 1]),
            Home: () => go(row[0]),
            End: () => go(row[row.length - 1]),
            ArrowUp: () => go(this.#nodes.find(({ path }) => path === node.path.slice(0, -1))),
            ArrowDown: () => go(childrenOf(node, this.#nodes)[0]),
          });
        },
      });
    }
  }

  /** @param current It and its twins are ringed, and it is the tree's one tab stop. */
  render(nodes: Node[], current: Node) {
    this.#nodes = nodes;
    for (const [path, item] of this.#items) {
      const node = nodes.find((one) => one.path === path);
      item.classList.toggle("uncalled", !node);
      if (!node) continue;
      const button = fill(find("button", "", item), {
        "aria-label": labelOf(node),
        "aria-current": `${node === current}`,
        tabindex: node === current ? 0 : -1,
      });
      button.classList.toggle("twin", node.state === current.state);
      setText(button, answerOf(node));
      setText(find("small", "", item), fallenOf(node));
    }
  }
}
