/** Runs in each page before its own scripts, and gives tests a few globals to look with. */
export function installProbes() {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const nextFrame = requestAnimationFrame.bind(window);
  const part = (selector, walk = window.walk) => walk.shadowRoot.querySelector(selector);

  let frames = 0;
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      frames++;
      callback(time);
    });

  /** The board's pixels, and where its squares lie: found by looking for the opaque area. */
  function picture(walk = window.walk) {
    const canvas = part("canvas", walk);
    const { width, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixel = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
    const solid = (at) => pixel(at, at)[3] === 255;
    let [first, last] = [width >> 1, width >> 1];
    while (solid(first - 1)) first--;
    while (solid(last + 1)) last++;
    const square = (last + 1 - first) / walk.n;
    const at = (row, column, inset) =>
      [column, row].map((line) => Math.floor(first + (line + inset) * square));
    // Near the far corner, clear of the value and the start's mark.
    const colour = (row, column) => pixel(...at(row, column, 0.88)).slice(0, 3);
    return { width, first, square, pixel, at, colour };
  }

  Object.defineProperty(window, "walk", { get: () => document.querySelector("knight-walk") });
  Object.assign(window, {
    sleep,
    part,
    picture,
    text: (selector, walk) => part(selector, walk).textContent,
    async settled() {
      await Promise.all([...document.querySelectorAll("knight-walk")].map((walk) => walk.ready));
      for (let frame = 0; frame < 3; frame++) await new Promise(nextFrame);
      await sleep(0);
    },
    async until(holds) {
      for (let tries = 0; !holds(); tries++) {
        if (tries > 2000) throw new Error(`Never true: ${holds}`);
        await sleep(10);
      }
    },
    async framesWithin(ms) {
      const before = frames;
      await sleep(ms);
      return frames - before;
    },
    /** The squares that have a colour rather than a grey. */
    litSquares(walk = window.walk) {
      const { colour } = picture(walk);
      const lines = Array.from({ length: walk.n }, (_, line) => line);
      const isLit = (rgb) => Math.max(...rgb) - Math.min(...rgb) > 30;
      return lines.flatMap((row) =>
        lines.filter((column) => isLit(colour(row, column))).map((column) => `${row},${column}`),
      );
    },
    /** Where a square is in the window, if the element is at most scaled. */
    pointOf(row, column) {
      const { at, width } = picture();
      const box = part("canvas").getBoundingClientRect();
      const [x, y] = at(row, column, 0.5);
      return [box.left + (x / width) * box.width, box.top + (y / width) * box.height];
    },
    record(...types) {
      const log = [];
      for (const type of types)
        document.addEventListener(type, ({ detail }) => log.push([type, detail]));
      return log;
    },
  });
}
