import type { Problem } from "../types/element.d.ts";
import type * as Api from "../types/index.d.ts";
import { withRoom } from "./room.ts";

// Without Symbol.dispose, compilers look up `using` under this name.
const dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
const inspection = Symbol.for("nodejs.util.inspect.custom");

/**
 * Vue and its like put a proxy round an object, which has no private fields. They leave functions
 * alone, so a walk's insides are kept behind one.
 */
const insides = Symbol();

interface Insides extends Problem {
  core?: InstanceType<ReturnType<typeof withRoom>["KnightWalk"]>;
  last?: Float64Array;
}

function live(walk: KnightWalk) {
  const { core } = walk[insides]();
  if (!core) throw new Error("This KnightWalk was used after free(). Make a new one.");
  return core;
}

/**
 * The Rust walk, once there is memory for the grid of a hop. At its start, and when it has finished
 * or goes back, it needs its working grids too.
 */
function readyFor(walk: KnightWalk, hop: number) {
  const core = live(walk);
  withRoom(walk.n, core.hop > 0 && typeof hop === "number" && hop >= core.hop ? 1 : 2);
  return core;
}

/** A finished walk frees its wasm memory. Its last grid is kept here, where garbage collection sees it. */
function noteGrid<Grid extends Float64Array | undefined>(walk: KnightWalk, grid: Grid) {
  if (grid) walk[insides]().last = walk.hop === walk.k ? grid.slice() : undefined;
  return grid;
}

/** Adds iteration to the Rust walk, and keeps calls away from it once it is freed. */
export class KnightWalk implements Omit<Api.KnightWalk, typeof Symbol.dispose> {
  declare [insides]: () => Insides;

  constructor(n: number, k: number, row: number, column: number) {
    const core = new (withRoom(0, 0).KnightWalk)(n, k, row, column);
    const kept: Insides = { n, k, row, column, core };
    this[insides] = () => kept;
  }

  get n() {
    return this[insides]().n;
  }

  get k() {
    return this[insides]().k;
  }

  get row() {
    return this[insides]().row;
  }

  get column() {
    return this[insides]().column;
  }

  get hop() {
    return live(this).hop;
  }

  get survival() {
    return live(this).survival;
  }

  grid() {
    return this[insides]().last?.slice() ?? readyFor(this, this.hop).grid();
  }

  step() {
    return noteGrid(this, readyFor(this, this.hop + 1).step());
  }

  seek(hop: number) {
    return hop === this.hop ? this.grid() : noteGrid(this, readyFor(this, hop).seek(hop));
  }

  *[Symbol.iterator]() {
    for (let grid = this.step(); grid; grid = this.step()) yield grid;
  }

  free() {
    const kept = this[insides]();
    kept.core?.free();
    kept.core = undefined;
    kept.last = undefined;
  }

  toJSON() {
    const { n, k, row, column, core } = this[insides]();
    return { n, k, row, column, hop: core?.hop, survival: core?.survival };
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

  [dispose]() {
    this.free();
  }
}
