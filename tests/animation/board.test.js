// The board, drawing grids that are no walk's with a pen that only takes notes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Geometry } from "../../www/animation/board/geometry.ts";
import { paint } from "../../www/animation/board/paint.ts";
import { defaultPalette } from "../../www/animation/board/palette.ts";
import { scaleOf } from "../../www/solver/heatmap.ts";

globalThis.ImageData = class {
  constructor(data) {
    this.data = data;
  }
};

/** Three colours, which their red tells apart. */
const palette = { bytes: Uint8Array.of(1, 0, 0, 255, 2, 0, 0, 255, 3, 0, 0, 255) };

function draw(values, { size = [336, 336], spellings = [String], marks = [], ...layer } = {}) {
  const grid = Float64Array.from(values);
  const n = Math.sqrt(grid.length);
  const geometry = new Geometry(n, size, 1);
  const drawn = { geometry, texts: {}, writes: [], boxes: [], strokes: [], fills: [] };
  let opacity = 1;
  const pen = {
    geometry,
    theme: {
      palette,
      ink: "ink",
      accent: "accent",
      muted: "muted",
      darkSquare: "dark",
      paper: "paper",
    },
    faded(share, draw) {
      opacity = share;
      draw();
      opacity = 1;
    },
    box: (corner, _width, _height, colour) => drawn.boxes.push({ corner, colour }),
    cover: ({ data }) =>
      Object.assign(drawn, { opacity, reds: [...data].filter((_, at) => at % 4 === 0) }),
    write(text, at, colour, size) {
      drawn.writes.push({ text, at, colour, size });
      const square = geometry.squareAt(at);
      if (square) drawn.texts[`${square.row},${square.column}`] = text;
    },
    stroke: (path, colour) =>
      drawn.strokes.push({ colour, numbers: path.match(/-?[\d.]+/g).map(Number) }),
    fill: (path) => drawn.fills.push(path),
  };
  const layers = [{ grid, scale: scaleOf(grid, false), spellings, ...layer }];
  paint(pen, { n, layers, marks, spellLine: String });
  return drawn;
}

test("any grid is written out row by row, and coloured where it is above 0", () => {
  const { texts, reds } = draw([0, 40, -3, 20, Number.NaN, 1, 0, 0, 0]);
  assert.deepEqual(texts, { "0,1": "40", "0,2": "-3", "1,0": "20", "1,1": "NaN", "1,2": "1" });
  assert.deepEqual(reds, [0, 3, 0, 2, 0, 1, 0, 0, 0]);
});

test("a scale can be shared, and what lies above it takes the top colour", () => {
  const scale = { low: 1, high: 100, log: true };
  assert.deepEqual(draw([1, 10, 100, 1e6], { scale }).reds, [1, 2, 3, 3]);
});

test("all values take the first spelling that fits them all, and tiny squares none", () => {
  const spellings = [(value) => `${value}/1000000`, (value) => `${value}ppm`];
  const texts = (side) =>
    Object.values(draw([1, 222, 0, 0], { size: [side, side], spellings }).texts);
  assert.deepEqual(texts(336), ["1/1000000", "222/1000000"]);
  assert.deepEqual(texts(156), ["1ppm", "222ppm"]);
  assert.deepEqual(texts(76), []);
});

test("a ring's value takes the place of its square's", () => {
  const marks = [{ kind: "ring", at: { row: 1, column: 0 }, value: 0, spellings: [String] }];
  const { texts, writes } = draw([5, 0, 7, 0], { marks });
  assert.deepEqual(texts, { "0,0": "5", "1,0": "0" });
  assert.ok(!writes.some(({ text }) => text === "7"));
});

test("squares are whole pixels, chequered from a light corner, with gaps between", () => {
  const { boxes } = draw(Array(9).fill(0), { size: [338, 338] });
  const corners = (colour) =>
    boxes.filter((box) => box.colour === colour).map((box) => `${box.corner}`);
  assert.deepEqual(corners("dark"), ["125,25", "25,125", "225,125", "125,225"]);
  assert.deepEqual(corners("paper"), ["125,25", "25,125", "225,25", "25,225"]);
});

test("a value is white on a dark colour and in ink on none, and a layer fades", () => {
  const { writes, opacity } = draw([1, -1, 0, 0], { opacity: 0.4 });
  const values = writes.slice(0, 2).map(({ colour, size }) => `${colour} ${size}`);
  assert.deepEqual([values, opacity], [["#fff 20", "ink 20"], 0.4]);
});

test("on any board, row and column numbers stand by their lines, and clear of each other", () => {
  for (let n = 1; n <= 256; n++) {
    const { writes, geometry } = draw(Array(n * n).fill(0));
    const { left, top, square } = geometry;
    for (const [along, across, start, edge] of [
      [0, 1, left, top],
      [1, 0, top, left],
    ]) {
      const numbers = writes.filter(({ at }) => at[across] < edge);
      const lines = numbers.map(({ at }) => Math.floor((at[along] - start) / square));
      assert.deepEqual(
        lines,
        numbers.map(({ text }) => Number(text)),
      );
      assert.ok(
        lines.length >= Math.min(n, 5) && (n === 1 || lines[1] * square >= 20),
        `${n}: ${lines}`,
      );
    }
  }
});

test("a move off the board ends in a cross beyond the edge, and on the canvas", () => {
  const marks = [{ kind: "move", from: { row: 1, column: 1 }, to: { row: 2, column: 3 } }];
  const { strokes, geometry } = draw(Array(9).fill(0), { marks });
  const xs = strokes.at(-1).numbers.filter((_, at) => at % 2 === 0);
  assert.deepEqual(
    strokes.map(({ colour }) => colour),
    ["accent", "accent"],
  );
  assert.ok(xs.length === 4 && xs.every((x) => x > geometry.left + geometry.side && x < 336));
});

test("on 25×25, the start's marks leave its square in full view", () => {
  const at = { row: 12, column: 12 };
  const marks = [
    { kind: "origin", at, caption: "start" },
    { kind: "piece", at, outline: "M0,0" },
  ];
  const { strokes, fills, texts, geometry } = draw(Array(625).fill(1), { marks });
  assert.deepEqual([strokes.length, fills, texts], [1, [], {}]);
  assert.equal(strokes[0].numbers[2], geometry.square + 4);
});

test("the board sits in the middle of a wide canvas, and points find their squares", () => {
  const geometry = new Geometry(3, [536, 336], 1);
  assert.deepEqual([geometry.left, geometry.top, geometry.square], [124, 24, 100]);
  assert.deepEqual(
    [
      [124, 323],
      [423, 24],
      [123, 100],
      [424, 100],
    ].map((point) => geometry.squareAt(point)),
    [{ row: 2, column: 0 }, { row: 0, column: 2 }, null, null],
  );
});

test("the colour map takes even steps in Oklab, and its lightness only falls", () => {
  const times = (rows, vector) =>
    rows.map((row) => row.reduce((sum, weight, at) => sum + weight * vector[at], 0));
  const { bytes } = defaultPalette(false);
  const stops = Array.from({ length: 16 }, (_, stop) => {
    const linear = [...bytes.subarray(68 * stop, 68 * stop + 3)].map((byte) =>
      byte > 10 ? ((byte / 255 + 0.055) / 1.055) ** 2.4 : byte / 255 / 12.92,
    );
    const cones = times(
      [
        [0.4122, 0.5363, 0.0514],
        [0.2119, 0.6807, 0.1074],
        [0.0883, 0.2817, 0.63],
      ],
      linear,
    ).map(Math.cbrt);
    return times(
      [
        [0.2105, 0.7936, -0.0041],
        [1.978, -2.4286, 0.4506],
        [0.0259, 0.7828, -0.8087],
      ],
      cones,
    );
  });
  const steps = stops
    .slice(1)
    .map((stop, at) => Math.hypot(...stop.map((value, axis) => value - stops[at][axis])));
  assert.ok(Math.max(...steps) / Math.min(...steps) < 1.15);
  assert.ok(stops.slice(1).every(([lightness], at) => lightness < stops[at][0]));
});
