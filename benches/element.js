// Measures the element. Runs in a browser.
import { median } from "./race.js";

const nextFrame = () => new Promise(requestAnimationFrame);

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** @param {object} settings */
async function mount(settings) {
  const walk = Object.assign(document.createElement("knight-walk"), settings);
  document.body.replaceChildren(walk);
  await walk.ready;
  return walk;
}

/**
 * Reading a pixel makes the browser finish drawing.
 *
 * @param {HTMLElement} walk
 */
const finishDrawing = (walk) =>
  walk.shadowRoot?.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);

/**
 * From the script's start to a drawn board. Must be the first thing run in a page.
 *
 * @param {string} source
 */
export async function firstHeatmap(source) {
  const { instantiate } = WebAssembly;
  /**
   * @param {BufferSource} bytes
   * @param {WebAssembly.Imports} imports
   */
  const spy = async (bytes, imports) => {
    const result = await instantiate(bytes, imports);
    memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
    return result;
  };
  Object.assign(WebAssembly, { instantiate: spy });
  const start = performance.now();
  document.head.append(Object.assign(document.createElement("script"), { text: source }));
  finishDrawing(await mount({}));
  return performance.now() - start;
}

/**
 * While playing a hop on every frame.
 *
 * @param {number} n
 * @param {string} view
 */
export async function framesASecond(n, view) {
  const walk = await mount({ n, k: 1000, row: 3, column: 7, hop: 700, speed: 60, view });
  walk.play();
  for (let frame = 0; frame < 20; frame++) await nextFrame();
  const start = performance.now();
  let frames = 0;
  for (; walk.hop < 950; frames++) await nextFrame();
  return (1000 * frames) / (performance.now() - start);
}

/**
 * Backward from the last hop, which is the slow direction.
 *
 * @param {string} view
 */
export async function scrubbing(view) {
  const walk = await mount({ n: 256, k: 1000, row: 3, column: 7, hop: 1000, view });
  const times = [];
  for (let hop = 999; hop > 0; hop -= 25) {
    await nextFrame();
    const start = performance.now();
    walk.seek(hop);
    await walk.ready;
    finishDrawing(walk);
    times.push(performance.now() - start);
  }
  return {
    median: median(times),
    worst: Math.max(...times),
    wasmBytes: memory?.buffer.byteLength ?? 0,
  };
}

/**
 * The switch to this pace, and a step, on the largest board.
 *
 * @param {string} view
 */
export async function squareBySquare(view) {
  const problem = { n: 256, k: 1000, row: 3, column: 7, hop: 500 };
  const walk = await mount({ ...problem, view, pace: "hop" });
  /** @param {() => void} action */
  const time = async (action) => {
    await nextFrame();
    const start = performance.now();
    action();
    await walk.ready;
    finishDrawing(walk);
    return performance.now() - start;
  };
  const switching = await time(() => Object.assign(walk, { pace: "square", substep: 30_000 }));
  const steps = [];
  while (steps.length < 21) steps.push(await time(() => walk.step()));
  return { switching, step: median(steps) };
}
