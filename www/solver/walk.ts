// Rust's KnightWalk, with two things that Rust cannot give it. A step here is several times
// quicker on a small board, because only numbers cross into the wasm. And a walk that has been
// freed still has its problem, and refuses all else with a clear error.
import { PROBLEM_NAMES } from "../shared/problem.ts";
import type { Problem } from "../types/element.d.ts";
import type * as Api from "../types/index.d.ts";
import { memory, RustWalk, wasm } from "./wasm.ts";

// Without Symbol.dispose, compilers look up `using` under this name.
const dispose: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
const inspection = Symbol.for("nodejs.util.inspect.custom");
const problem = Symbol();
const release = Symbol();

/**
 * This replaces a freed walk's pointer. Every Rust member passes the pointer to the wasm, which
 * converts it to a number, so each of them throws before any Rust runs.
 */
const FREED = {
  valueOf() {
    throw new Error("This KnightWalk was used after free(). Make a new one.");
  },
};

let view = new Float64Array();

/** Making a view costs more than a small board's hop, so the last one is used again if it fits. */
function viewAt(address: number, length: number) {
  // When the memory grows, its old views become empty, and so fit no longer.
  if (view.length !== length || view.byteOffset !== address)
    view = new Float64Array(memory.buffer, address, length);
  return view;
}

const isGridOf = (squares: number, into: unknown) =>
  ArrayBuffer.isView(into) && into instanceof Float64Array && into.length === squares;

export class KnightWalk extends RustWalk implements Api.KnightWalk {
  /** wasm-bindgen's pointer to the Rust value. */
  declare private __wbg_ptr: number | typeof FREED;
  declare private [problem]: Problem;
  declare private [release]: () => void;

  constructor(n: number, k: number, row: number, column: number) {
    wasm();
    super(n, k, row, column);
    this[problem] = { n, k, row, column };
    // Vue and its like put a proxy round a walk. If the proxy were freed, garbage collection would
    // free the walk a second time. An arrow function keeps the real `this`.
    this[release] = () => {
      if (this.__wbg_ptr !== FREED) super.free();
      this.__wbg_ptr = FREED;
    };
  }

  step(): Api.Grid | undefined;
  step<Into extends Float64Array>(into: Into): Into | undefined;
  step(into?: Float64Array) {
    const { n } = this[problem];
    const squares = n * n;
    const address = (into === undefined || isGridOf(squares, into)) && this.stepInPlace();
    // Anything unusual is left to Rust, which also words the errors.
    if (!address) return super.step(into as Float64Array);
    // In Firefox, this is several times quicker than slicing the view.
    const grid = into ?? new Float64Array(squares);
    grid.set(viewAt(address, squares));
    return grid;
  }

  next() {
    const value = this.step();
    return { value, done: !value } as IteratorResult<Api.Grid, undefined>;
  }

  free() {
    this[release]();
  }

  [dispose]() {
    this.free();
  }

  toJSON() {
    if (this.__wbg_ptr === FREED) return { ...this[problem] };
    return { ...this[problem], hop: this.hop, survival: this.survival };
  }

  /**
   * What `console.log` prints in Node.
   * @param inspect Older Chai passes none.
   */
  [inspection](
    _depth: number,
    options: object,
    inspect: (value: object, options: object) => string = (value) => JSON.stringify(value),
  ) {
    return `KnightWalk ${inspect(this.toJSON(), options)}`;
  }
}

// Unlike Rust's getters, these work after `free()`.
for (const name of PROBLEM_NAMES) {
  Object.defineProperty(KnightWalk.prototype, name, {
    get() {
      return this[problem][name];
    },
  });
}
