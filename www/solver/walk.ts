// Rust's KnightWalk, with what Rust cannot give it. This class starts the wasm on first use. Its step
// is several times quicker on a small board, because only numbers cross into the wasm. And it can be
// freed twice, or through a proxy, after which it still knows its problem.
import { PROBLEM_NAMES } from "../shared/problem.ts";
import type { Problem } from "../types/element.d.ts";
import type * as Api from "../types/index.d.ts";
import { memory, RustWalk, wasm } from "./wasm.ts";

// Without Symbol.dispose, compilers look up `using` under this name.
const dispose: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
const inspection = Symbol.for("nodejs.util.inspect.custom");

/**
 * A walk's state is kept behind a function. So a proxy, such as Vue's, or a copy of the walk shares
 * that state, and cannot use or free a pointer that is out of date.
 */
const insides = Symbol();

interface Insides {
  /** This is 0 once the walk is freed. */
  pointer: number;
  /** The garbage collector knows the walk as this object, and not as any proxy or copy. */
  original: KnightWalk;
  problem: Problem;
}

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
  declare private [insides]: () => Insides;
  declare readonly n: number;
  declare readonly k: number;
  declare readonly row: number;
  declare readonly column: number;

  constructor(n: number, k: number, row: number, column: number) {
    wasm();
    super(n, k, row, column);
    this[insides]().problem = { n, k, row, column };
  }

  /** wasm-bindgen reads this before each call into Rust. */
  protected get __wbg_ptr() {
    const { pointer } = this[insides]();
    if (!pointer) throw new Error("This KnightWalk was used after free(). Make a new one.");
    return pointer;
  }

  /** wasm-bindgen sets this first during `super()`, and again when the walk is freed. */
  protected set __wbg_ptr(pointer) {
    const state = this[insides]?.() ?? { pointer, original: this };
    this[insides] ??= () => state;
    state.pointer = pointer;
  }

  step(): Api.Grid | undefined;
  step<Into extends Float64Array>(into: Into): Into | undefined;
  step(into?: Float64Array) {
    const { n } = this[insides]().problem;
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
    const { pointer, original } = this[insides]();
    if (pointer) super.free.call(original);
  }

  [dispose]() {
    this.free();
  }

  toJSON() {
    const { pointer, problem } = this[insides]();
    return { ...problem, ...(pointer && { hop: this.hop, survival: this.survival }) };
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

// Unlike the getters of a wasm-pack build, these work after `free()`.
for (const name of PROBLEM_NAMES) {
  Object.defineProperty(KnightWalk.prototype, name, {
    get() {
      return this[insides]().problem[name];
    },
  });
}
