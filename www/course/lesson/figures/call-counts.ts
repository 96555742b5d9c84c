// How many calls the recursion makes, with and without its memo.

import { find, setText } from "../../../shared/dom.ts";
import { init, wasm } from "../../../solver/wasm.ts";
import type { Problem } from "../../../types/element.d.ts";

const COMMA_THAT_WRAPS = ",\u200b";

/** Besides the first call, eight are made from each path, or each square, that is alive with a hop to go. */
export function countCalls({ n, k, row, column }: Problem) {
  const walk = new (wasm().KnightWalk)(n, k, row, column);
  let [plain, memo] = [1n, 1n];
  for (let hop = 0; hop < k; hop++) {
    plain += 8n * wasm().exactProbability(n, hop, row, column).numerator;
    memo += 8n * BigInt(walk.seek(hop).filter(Boolean).length);
  }
  walk.free();
  return [plain, memo];
}

export function startCallCounts() {
  const card = find("div", "#calls");
  const slider = find("input", "", card);
  async function show() {
    await init();
    setText(find("output", "", card), slider.value);
    const counts = countCalls({ n: 8, k: slider.valueAsNumber, row: 0, column: 0 });
    for (const [index, cell] of card.querySelectorAll("dd").entries())
      setText(cell, counts[index].toLocaleString("en").replaceAll(",", COMMA_THAT_WRAPS));
  }
  // Without WebAssembly the boards say why, and this stays empty.
  slider.addEventListener("input", () => show().catch(() => {}));
  slider.dispatchEvent(new Event("input"));
}
