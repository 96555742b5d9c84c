// Every step and every selection of a few small walks, against a count of their paths one by one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { explain } from "../../www/animation/frame/explain.ts";
import { describeSelected, narrate } from "../../www/animation/frame/narrate.ts";
import { sceneOf } from "../../www/animation/frame/scene.ts";
import { frameOf, stateOf } from "../support/element.js";

const WALKS = [
  { n: 1, k: 1, row: 0, column: 0 },
  { n: 3, k: 0, row: 0, column: 1 },
  { n: 3, k: 2, row: 1, column: 1 },
  { n: 3, k: 3, row: 0, column: 0 },
  { n: 4, k: 3, row: 1, column: 0 },
  { n: 5, k: 1, row: 2, column: 2 },
  { n: 5, k: 3, row: 0, column: 1 },
];

const place = ({ row, column }) => `${row},${column}`;
const lines = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const squaresIn = (from, to) =>
  lines(from, to).flatMap((row) => lines(from, to).map((column) => ({ row, column })));

/** A model that shares nothing with the element: it lists the paths. */
function modelOf(walk, view) {
  const squares = squaresIn(0, walk.n);
  const isMove = (a, b) => Math.abs((a.row - b.row) * (a.column - b.column)) === 2;
  const landings = (from) => squares.filter((to) => isMove(from, to));
  const ends = (from, hops) =>
    hops ? landings(from).flatMap((to) => ends(to, hops - 1)) : [place(from)];
  const countPaths = (square, hop) =>
    view === "survival"
      ? ends(square, hop).length
      : ends(walk, hop).filter((end) => end === place(square)).length;
  const counts = lines(0, walk.k + 1).map(
    (hop) => new Map(squares.map((square) => [place(square), countPaths(square, hop)])),
  );
  const paths = (square, hop) => counts[hop].get(place(square));
  const exits = (from) =>
    squaresIn(-2, walk.n + 2).filter(
      (to) => isMove(from, to) && !squares.some((square) => place(square) === place(to)),
    );
  const turns = (hop) => squares.filter((square) => view === "survival" || paths(square, hop) > 0);
  return { squares, landings, paths, exits, turns, answer: ends(walk, walk.k).length };
}

const fraction = (paths, hop) => (paths && hop ? `${paths}/${8 ** hop}` : `${paths}`);

function checkSelection(frame, model, square, written) {
  const { hop, substep } = frame.step;
  const turns = model.turns(hop);
  const done = turns.slice(0, hop < frame.settings.k ? substep : 0);
  const ofHop = hop + Number(written);
  const feeders = ofHop > 0 ? model.landings(square) : [];
  const counted = feeders.filter(
    (feeder) => !written || done.includes(frame.forward ? feeder : square),
  );
  const terms = counted.map((feeder) => model.paths(feeder, ofHop - 1));
  const paths = written ? terms.reduce((sum, term) => sum + term, 0) : model.paths(square, hop);
  const value = fraction(paths, ofHop);
  const exits = model.exits(square);

  const said = explain(frame, frame.selection);
  const added = terms.map((term) => fraction(term, ofHop - 1)).join(" + ");
  const name = `Row ${square.row}, column ${square.column}`;
  assert.equal(said.title, `${name}${written ? ", so far" : ""}: ${value}`);
  assert.equal(said.sum, terms.length ? `(${added}) ÷ 8 = ${value}` : "");
  assert.match(said.exits, exits.length ? new RegExp(`, ${exits.length} fall`) : /^None/);
  const awaited = feeders.filter((feeder) => turns.includes(feeder)).length - counted.length;
  const waiting = frame.forward ? new RegExp(`^${awaited} squares? ha`) : /not come yet/;
  assert.equal(waiting.test(said.reason), written && awaited > 0, said.reason);
  const exact =
    ofHop > 0 && !(written && awaited > 0) ? `${model.paths(square, ofHop)}` : undefined;
  assert.equal(said.exact.match(/^Exactly (\d+) of/)?.[1], exact);

  const { pictures, crosses } = sceneOf(frame, false);
  const marks = (kind, board = 0) =>
    pictures[board]?.marks.filter((mark) => mark.kind === kind) ?? [];
  assert.deepEqual(
    marks("ring").map(({ at, value }) => [place(at), value * 8 ** (ofHop - 1)]),
    counted.map((feeder, index) => [place(feeder), terms[index]]),
  );
  const otherEnd = ({ from, to }) => [from, to].map(place).filter((end) => end !== place(square));
  assert.deepEqual(
    [...marks("move"), ...marks("move", 1)].flatMap(otherEnd).sort(),
    [...(ofHop > 0 ? counted : model.landings(square)), ...exits].map(place).sort(),
  );
  assert.equal(crosses, exits.length > 0);
  assert.deepEqual(
    [0, 1].map((board) => marks("frame", board).map(({ at }) => place(at))),
    written ? [[], [place(square)]] : [[place(square)], []],
  );
  if (done.length > 0)
    assert.deepEqual(
      marks("corners").map(({ at }) => at),
      done.slice(-1),
    );
  return value;
}

/** The figures that the step's sentence must give, in their order. */
function figuresOf({ step: { hop, substep }, settings, forward }, model) {
  const start = model.squares.find((square) => place(square) === place(settings));
  const left = (hop) =>
    forward
      ? model.squares.reduce((sum, square) => sum + model.paths(square, hop), 0)
      : model.paths(start, hop);
  const square = hop < settings.k && model.turns(hop)[substep - 1];
  if (square) {
    const [lands, exits] = [model.landings(square).length, model.exits(square).length];
    const paths = model.paths(square, forward ? hop : hop + 1);
    const [whole, eighth] = [fraction(paths, hop), fraction(paths, hop + 1)];
    const rest = forward
      ? [whole, eighth, ...(exits ? [exits] : []), 8]
      : [whole, lands, 8, eighth];
    return [square.row, square.column, ...rest];
  }
  if (substep > 0) return [];
  if (hop === 0) return forward ? [start.row, start.column] : [1];
  if (settings.pace === "square") return [hop];
  if (!forward) return [8, 0, fraction(left(hop), hop)];
  if (left(hop) === 0) return [8];
  if (left(hop) === 8 ** hop) return [];
  if (hop === 1) return [8 - left(1), 8, fraction(left(1), 1)];
  return [fraction(8 * left(hop - 1) - left(hop), hop)];
}

for (const view of ["position", "survival"]) {
  for (const pace of ["hop", "square"]) {
    test(`${view} by ${pace}: the sum, the marks and the sentence of every selection`, () => {
      for (const walk of WALKS) {
        const model = modelOf(walk, view);
        const query = new URLSearchParams({ ...walk, view, pace, values: "fraction" });
        const [plain, answer] = [stateOf(query), fraction(model.answer, walk.k)];
        for (const square of model.squares) {
          const selected = `${query}&selected=${place(square)}`;
          const states = [plain, stateOf(selected), stateOf(`${selected}&panels=board+readout`)];
          for (let position = 0; position <= plain.player.last; position++) {
            for (const state of states) state.player.seek(position);
            for (const wantsWritten of [false, true]) {
              for (const state of states) state.isOn = (flag) => flag === "written" && wantsWritten;
              const written = wantsWritten && pace === "square" && plain.step.hop < walk.k;
              const frames = states.map((state) => frameOf(state));
              const value = checkSelection(frames[1], model, square, written);

              const [ofStep, besideInspector, withoutInspector] = frames.map(narrate);
              assert.equal(besideInspector, ofStep);
              assert.equal(
                withoutInspector,
                narrate(Object.assign(frames[2], { selection: null })),
              );
              const figures = ofStep.split("answer")[0].match(/\d[\d/]*/g) ?? [];
              assert.deepEqual(figures, figuresOf(frames[0], model).map(String), ofStep);
              const ofSquare = `ow ${square.row}, column ${square.column}(, so far:| is) ${value}`;
              assert.match(
                describeSelected(frames[1], frames[1].selection),
                new RegExp(`${ofSquare}(\\.|$)`),
              );
              for (const sentence of [ofStep, withoutInspector]) {
                const called = sentence.match(/answer.* (\S+)\.$/)?.[1];
                assert.equal(called, position === plain.player.last ? answer : undefined, sentence);
              }
            }
          }
        }
      }
    });
  }
}

test("while a step is in flight, a selection keeps the marks, and its sum waits for the eighths", () => {
  for (const pace of ["hop", "square"]) {
    const state = stateOf(`n=3&k=3&hop=1&selected=0,0&values=fraction&pace=${pace}&written`);
    state.act((player) => player.stepBy(1));
    state.tick(0.25);
    const frame = frameOf(state);
    const moves = sceneOf(frame, false).pictures.flatMap(({ marks }) =>
      marks.filter(({ kind }) => kind === "move"),
    );
    assert.equal(moves.length, pace === "hop" ? 8 : 6);
    if (pace === "hop") continue;
    assert.equal(explain(frame, frame.selection).sum, "");
    state.tick(1);
    assert.equal(explain(frameOf(state), frameOf(state).selection).sum, "(1/8) ÷ 8 = 1/64");
  }
});
