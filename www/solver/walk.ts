// Rust's KnightWalk, with the two things that Rust cannot give it: a step with no costly crossing
// into JavaScript, and a `free()` that is safe to misuse.
import type * as Api from "../types/index.d.ts";
import { memory, RustWalk, wasm } from "./wasm.ts";

// Without Symbol.dispose, compilers look up `using` under this name.
const dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
const inspection = Symbol.for("nodejs.util.inspect.custom");
const unproxied = Symbol();

let view = new Float64Array();

/** Making a view costs more than a small board's hop, so the last one is used again if it fits. */
function viewAt(address: number, length: number) {
  // When the memory grows, its old views become empty, and so fit no longer.
  if (view.length !== length || view.byteOffset !== address)
    view = new Float64Array(memory.buffer, address, length);
  return view;
}

function refuseFreed(): never {
  throw new Error("This KnightWalk was used after free(). Make a new one.");
}

export class KnightWalk extends RustWalk {
  constructor(n: number, k: number, row: number, column: number) {
    wasm();
    super(n, k, row, column);
    this.squares = n*n;
    this[unproxied] = () => this;
  }

  step(into?: Float64Array) {
    const { squares } = this;
    const isUsual = into === undefined || (into instanceof Float64Array && into.length === squares);
    const address = isUsual && this.stepInPlace();
    if (!address) return super.step(into);
    const grid = viewAt(address, squares);
    if (!into) return grid.slice();
    into.set(grid);
    return into;
  }

  next() {
    const value = this.step();
    return { value, done: !value };
  }
}
