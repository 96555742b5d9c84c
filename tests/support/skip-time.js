/**
 * Runs in a page before its own scripts. Its clock and timers run as usual, but a test can put them
 * forward, so that it waits out no time limit. Workers keep the real time.
 */
export function installTimeSkipping() {
  const STEP_MS = 100;
  const [realNow, realSet, realClear] = [
    performance.now.bind(performance),
    setTimeout.bind(window),
    clearTimeout.bind(window),
  ];
  const timers = new Map();
  let skipped = 0;

  performance.now = () => realNow() + skipped;
  window.clearTimeout = (id) => {
    timers.delete(id);
    realClear(id);
  };
  window.setTimeout = (callback, ms = 0) => {
    const fire = () => {
      clearTimeout(id);
      callback();
    };
    const id = realSet(fire, ms);
    timers.set(id, { fire, due: performance.now() + ms });
    return id;
  };

  /** All at once, as for a page that was busy or asleep. */
  window.jumpTime = (ms) => {
    skipped += ms;
    for (const [id, { fire, due }] of [...timers])
      if (due <= performance.now() && timers.has(id)) fire();
  };
  /** A sealed frame that is silent for two seconds is taken for dead, so time waits for its answer. */
  const answerOf = (frame) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      frame.contentWindow.postMessage(null, "*", [port2]);
      realSet(resolve, 5 * STEP_MS);
    });
  /** In small steps, as for a page that was running. */
  window.passTime = async (ms) => {
    for (const end = performance.now() + ms; performance.now() < end; ) {
      jumpTime(STEP_MS);
      await sleep(0);
      await Promise.all(
        workbenches.flatMap((one) => [...one.shadowRoot.querySelectorAll("iframe")]).map(answerOf),
      );
    }
  };
}
