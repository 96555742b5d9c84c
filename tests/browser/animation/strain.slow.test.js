import assert from "node:assert/strict";
import { KnightWalk } from "knight-probability";
import { chromiumTest, SCRIPT } from "../../support/browser.js";

const WATCH_MEMORY = `<script>
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...input) => {
    const result = await instantiate(...input);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
</script>`;

async function memoryOf(page) {
  const wasm = await page.evaluate(() => wasmMemory.buffer.byteLength);
  await page.evaluate(() => settled());
  const session = await page.createCDPSession();
  for (let round = 0; round < 3; round++) await session.send("HeapProfiler.collectGarbage");
  const { JSHeapUsedSize: heap, Nodes: nodes, JSEventListeners: listeners } = await page.metrics();
  return { wasm, heap, nodes, listeners };
}

function assertFlat(before, after) {
  const allowed = { wasm: 2 ** 20, heap: 2 ** 20, nodes: 50, listeners: 5 };
  for (const [name, most] of Object.entries(allowed)) {
    assert.ok(
      after[name] - before[name] <= most,
      `${name} grew from ${before[name]} to ${after[name]}`,
    );
  }
}

/** Reads a decimal, a fraction or a power of ten. */
function numberIn(text) {
  const [top, bottom = 1] = text
    .replace(/(×)?10(?=⁻)/, (_, times) => (times ? "e" : "1e"))
    .normalize("NFKC")
    .replace("−", "-")
    .replace(">", "")
    .split("/");
  return top / bottom;
}

/** Runs in the page. Returns what the element claimed along the way. */
async function act(seed, count) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (values) => values[below(values.length)];
  const element = walk;
  const box = element.parentNode;
  const good = {
    n: () => pick([1, 2, 3, 4, 8, 13, 25, 90, 256]),
    k: () => pick([0, 1, 10, 100, 300]),
    row: () => below(element.n || 1),
    column: () => below(element.n || 1),
    hop: () => below((element.k || 0) + 1),
    view: () => pick(["position", "survival"]),
    scale: () => pick(["relative", "log"]),
    pace: () => pick(["hop", "square"]),
    substep: () => below(40),
    values: () => pick(["decimal", "fraction"]),
    panels: () => pick(["", "", "board readout", "readout curve options"]),
    speed: () => pick([0.5, 3, 60, 1000]),
    selected: () => `${below(3)},${below(3)}`,
    autoplay: () => pick(["", "false"]),
    editable: () => pick(["", "false"]),
  };
  const name = () => pick(Object.keys(good));
  const setGood = (name) => element.setAttribute(name, good[name]());
  const actions = [
    () => setGood(name()),
    () => ["n", "k", "row", "column", "hop"].map(setGood),
    () => Object.keys(good).map(setGood),
    () => Reflect.set(element, name(), pick(["", "x", -1, 2.5, 1e9, null, "<b>"])),
    () => element.removeAttribute(name()),
    () => element[pick(["play", "pause", "step", "stepBack"])](),
    () => element.seek(good.hop()),
    () => pick([...element.shadowRoot.querySelectorAll("button, canvas, .plot")]).click(),
    () =>
      part("canvas", element).dispatchEvent(
        new KeyboardEvent("keydown", { key: pick(["ArrowUp", "Enter", "End", " "]) }),
      ),
    () =>
      Object.assign(box, { style: `width: ${pick([0, 20, 280, 700])}px`, hidden: below(6) === 0 }),
    () => (below(3) ? box.append(element) : element.remove()),
  ];

  const claims = [];
  for (let done = 0; done < count; done++) {
    pick(actions)();
    if (below(3) === 0) continue;
    await (below(40) ? element.ready : sleep(20));
    if (!element.isConnected || element.error) continue;
    const { n, k, row, column, hop, survival } = element;
    claims.push({
      problem: [n, k, row, column],
      hop,
      survival,
      shown: [text(".hop", element), text(".readout strong", element)],
    });
  }
  box.append(element);
  return claims;
}

chromiumTest("3,000 random actions leave the readout right and memory flat", async ({ host }) => {
  const page = await host(`${WATCH_MEMORY}${SCRIPT}<div><knight-walk></knight-walk></div>`);
  const claims = await page.evaluate(act, 688, 1500);
  const before = await memoryOf(page);
  claims.push(...(await page.evaluate(act, 2026, 1500)));
  assertFlat(before, await memoryOf(page));

  assert.ok(claims.length > 500);
  for (const { problem, hop, survival, shown } of claims) {
    const walk = new KnightWalk(...problem);
    walk.seek(hop);
    assert.deepEqual([survival, shown[0]], [walk.survival, `Hop ${hop} of ${walk.k}`]);
    assert.ok(
      Math.abs(numberIn(shown[1]) - survival) <= 5e-6 * survival,
      `${shown[1]} for ${survival}`,
    );
    walk.free();
  }
});

chromiumTest("300 mounts leak nothing", async ({ host }) => {
  const page = await host(WATCH_MEMORY + SCRIPT);
  const mount = (count) =>
    page.evaluate(async (count) => {
      for (let done = 0; done < count; done++) {
        const element = Object.assign(document.createElement("knight-walk"), {
          n: 60,
          hop: 3,
          editable: true,
          autoplay: true,
        });
        document.body.append(element);
        await element.ready;
        if (done % 25 === 0) await settled();
        element.remove();
      }
    }, count);
  await mount(50);
  const before = await memoryOf(page);
  await mount(300);
  assertFlat(before, await memoryOf(page));
});
