/** Runs in each page before its own scripts, and gives tests a few globals to look with. */
export function installProbes() {
  const realTimeout = setTimeout.bind(window);
  const sleep = (ms) => new Promise((resolve) => realTimeout(resolve, ms));
  const nextFrame = requestAnimationFrame.bind(window);
  const part = (selector, walk = window.walk) => walk.shadowRoot.querySelector(selector);

  let frames = 0;
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      frames++;
      callback(time);
    });

  const { drawImage, clearRect, fillText } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...area) {
      this.canvas.texts = [];
      clearRect.apply(this, area);
    },
    fillText(text, x, y, widest) {
      this.canvas.texts?.push({ text, x, y, font: this.font });
      fillText.call(this, text, x, y, widest);
    },
    drawImage(image, left, top, side, height) {
      this.canvas.heat = { left, top, side };
      drawImage.call(this, image, left, top, side, height);
    },
  });

  /** A board's pixels and texts, and where its squares lie: where the heat was last drawn. */
  function picture(walk = window.walk, board = 0) {
    const canvas = walk.shadowRoot.querySelectorAll("canvas")[board];
    const { width, height, heat } = canvas;
    let data;
    const pixel = (x, y) => {
      data ??= canvas.getContext("2d").getImageData(0, 0, width, height).data;
      return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
    };
    const square = heat.side / walk.n;
    const at = (row, column, inset) =>
      [heat.left + (column + inset) * square, heat.top + (row + inset) * square].map(Math.floor);
    // Clear of the value, the start's mark and any arrow.
    const colour = (row, column) => pixel(...at(row - 0.56, column, 0.78)).slice(0, 3);
    const squareAt = ({ x, y }) =>
      [y - heat.top, x - heat.left].map((at) => Math.floor(at / square));
    const texts = Object.fromEntries(canvas.texts.map((drawn) => [squareAt(drawn), drawn.text]));
    return { ...heat, width, height, square, pixel, at, colour, texts };
  }

  Object.defineProperty(window, "walk", { get: () => document.querySelector("knight-walk") });
  Object.defineProperty(window, "workbenches", {
    get: () => [...document.querySelectorAll("knight-workbench")],
  });
  Object.assign(window, {
    sleep,
    part,
    inWorkbench: (selector) =>
      document.querySelector("knight-workbench").shadowRoot.querySelector(selector),
    focused: () => document.activeElement.shadowRoot?.activeElement ?? document.activeElement,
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
    litSquares(walk = window.walk, board = 0) {
      const { colour } = picture(walk, board);
      const lines = Array.from({ length: walk.n }, (_, line) => line);
      const isLit = (rgb) => Math.max(...rgb) - Math.min(...rgb) > 30;
      return lines.flatMap((row) =>
        lines.filter((column) => isLit(colour(row, column))).map((column) => `${row},${column}`),
      );
    },
    /** Where a square is in the window, if the element is at most scaled. */
    pointOf(row, column, board = 0) {
      const { at, width, height } = picture(window.walk, board);
      const box = walk.shadowRoot.querySelectorAll("canvas")[board].getBoundingClientRect();
      const [x, y] = at(row, column, 0.5);
      return [box.left + (x / width) * box.width, box.top + (y / height) * box.height];
    },
    /** Whether all of a node is in the window, and in the box of an element. */
    inView(node, walk = window.walk, inWindow = true) {
      const { top, bottom, left, right } = node.getBoundingClientRect();
      const screen = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
      return [walk.getBoundingClientRect(), ...(inWindow ? [screen] : [])].every(
        (box) =>
          bottom > top &&
          top >= box.top - 1 &&
          left >= box.left - 1 &&
          bottom <= box.bottom + 1 &&
          right <= box.right + 1,
      );
    },
    record(...types) {
      const log = [];
      for (const type of types)
        document.addEventListener(type, ({ detail }) => log.push([type, detail]));
      return log;
    },
  });
}
