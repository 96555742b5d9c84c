// Extends Rust's KnightWalk with what only JavaScript can add:
//
//  - The constructor starts the wasm if necessary.
//  - `step()` is several times faster on a small board, because only numbers cross into the wasm.
//  - `free()` is safe to call twice or through a proxy, and n, k, row and column can be read afterwards.
import { PROBLEM_NAMES } from "../shared/problem.ts";
import type { Problem } from "../types/element.d.ts";
import type * as Api from "../types/index.d.ts";
import { memory, RustWalk, wasm } from "./wasm.ts";

// Where the engine has no Symbol.dispose, transpiled `using` statements look for this registered symbol.
const dispose: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
const nodeInspect = Symbol.for("nodejs.util.inspect.custom");

/**
 * The key of a function that returns a walk's state. Because the state is held in a closure, a copy of
 * the walk or a proxy (such as Vue's) shares it, and so cannot use or free a stale pointer.
 */
const getState = Symbol();

interface WalkState {
  /** The address of the Rust walk, or 0 once the walk is freed. */
  pointer: number;
  /**
   * The object that wasm-bindgen registered for finalisation. `free()` must unregister this very object,
   * not a proxy or a copy.
   */
  original: KnightWalk;
  problem: Problem;
}

let view = new Float64Array();

/** Returns a view of wasm memory. Making one costs more than a small board's hop, so the last is reused. */
function viewAt(address: number, length: number) {
  // When the memory grows, the old view's length becomes 0, so this test also replaces a detached view.
  if (view.length !== length || view.byteOffset !== address)
    view = new Float64Array(memory.buffer, address, length);
  return view;
}

const isGridOf = (squares: number, into: unknown) =>
  ArrayBuffer.isView(into) && into instanceof Float64Array && into.length === squares;

export class KnightWalk extends RustWalk implements Api.KnightWalk {
  declare private [getState]: () => WalkState;
  declare readonly n: number;
  declare readonly k: number;
  declare readonly row: number;
  declare readonly column: number;

  constructor(n: number, k: number, row: number, column: number) {
    wasm();
    super(n, k, row, column);
    this[getState]().problem = { n, k, row, column };
  }

  /** wasm-bindgen reads this before each call into Rust. */
  protected get __wbg_ptr() {
    const { pointer } = this[getState]();
    if (!pointer) throw new Error("This KnightWalk was used after free(). Make a new one.");
    return pointer;
  }

  /** wasm-bindgen sets this first during `super()`, and again when the walk is freed. */
  protected set __wbg_ptr(pointer) {
    const state = this[getState]?.() ?? { pointer, original: this };
    this[getState] ??= () => state;
    state.pointer = pointer;
  }

  step(): Api.Grid | undefined;
  step<Into extends Float64Array>(into: Into): Into | undefined;
  step(into?: Float64Array) {
    const { n } = this[getState]().problem;
    const squares = n * n;
    const address = (into === undefined || isGridOf(squares, into)) && this.stepInPlace();
    // Rust's `step` handles the rare cases: a bad `into`, a finished walk, and a lack of memory.
    if (!address) return super.step(into as Float64Array);
    // In Firefox, allocating an array and calling `set` is several times faster than `slice` on the view.
    const grid = into ?? new Float64Array(squares);
    grid.set(viewAt(address, squares));
    return grid;
  }

  next() {
    const value = this.step();
    return { value, done: !value } as IteratorResult<Api.Grid, undefined>;
  }

  free() {
    const { pointer, original } = this[getState]();
    if (pointer) super.free.call(original);
  }

  [dispose]() {
    this.free();
  }

  toJSON() {
    const { pointer, problem } = this[getState]();
    return { ...problem, ...(pointer && { hop: this.hop, survival: this.survival }) };
  }

  /**
   * Returns what `console.log` prints in Node.
   * @param inspect Node's formatter. Older versions of Chai call this method without one.
   */
  [nodeInspect](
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
      return this[getState]().problem[name];
    },
  });
}
