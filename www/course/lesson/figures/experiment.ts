// The experiment: one knight or a crowd on the board, and each crowd's line on the chart.

import type { Mark, Move } from "../../../animation/board/marks.ts";
import { Player } from "../../../animation/player/player.ts";
import { Clock } from "../../../shared/clock.ts";
import { createSvg, find, prefersReducedMotion, setText } from "../../../shared/dom.ts";
import { scaleOf } from "../../../solver/heatmap.ts";
import { init } from "../../../solver/wasm.ts";
import { KnightBoard } from "./knight-board.ts";
import {
  CROWD,
  describeHop,
  EXPERIMENT_INPUT,
  headcounts,
  hopAtRandom,
  isOnAfter,
  type Path,
  runningShares,
} from "./knights.ts";

const { n, k, row, column } = EXPERIMENT_INPUT;
const HOPS_A_SECOND = 1.2;
const MOST_LINES = 6;
/** This many of a crowd are drawn in flight. */
const FLYING = 80;
const START: Mark = { kind: "frame", at: { row, column }, quiet: true };

const moveInto = (path: Path, hop: number, progress: number): Move => ({
  kind: "move",
  from: path[hop - 1],
  to: path[hop],
  progress,
});

function showOne(board: KnightBoard, path: Path, hop: number, progress: number) {
  const marks = Array.from({ length: hop }, (_, before) => ({
    ...moveInto(path, before + 1, before + 1 === hop ? progress : 1),
    fromEmpty: true,
  }));
  const stands = progress === 1 && isOnAfter(path, hop);
  board.show({ n, layers: [], marks: [...marks, START] }, stands ? path[hop] : undefined);
}

function showCrowd(board: KnightBoard, paths: Path[], hop: number, progress: number) {
  const grid = headcounts(paths, hop);
  const layer = { grid, scale: scaleOf(grid, false), spellings: [String], opacity: progress ** 2 };
  const flying = progress < 1 ? paths.filter((path) => hop < path.length).slice(0, FLYING) : [];
  const marks = flying.map((path) => ({
    ...moveInto(path, hop, progress),
    fleeting: true,
    weight: 0.3,
  }));
  board.show({ n, layers: [layer], marks });
}

export async function startExperiment() {
  const figure = find("div", "#experiment");
  const [sentence, chart] = [find("p", ".narration", figure), find("div", ".chart", figure)];
  try {
    await init();
  } catch (error) {
    return setText(sentence, (error as Error).message);
  }
  const lines = chart.querySelector(".lines") as SVGElement;
  let paths: Path[] = [[{ row, column }]];
  /** The crowd whose line is the newest. */
  let charted = paths;

  const player = new Player(paths[0], render, () => true);
  const clock = new Clock(
    () => player.moving,
    (seconds) => player.tick(seconds),
  );
  const board = new KnightBoard(find("div", ".board", figure), render);

  function chartCrowd() {
    charted = paths;
    // The answer is kept back until there is something to compare with it.
    if (!lines.hasChildNodes())
      chart.setAttribute(
        "aria-label",
        `${chart.getAttribute("aria-label")} ${chart.dataset.exact}`,
      );
    chart.classList.add("charted");
    const points = runningShares(paths).map((share, before) => [before + 1, 1 - share]);
    lines.append(createSvg("polyline", { points: points.join(" ") }));
    if (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove();
  }

  function render() {
    const { position: hop, progress } = player;
    if (paths.length === 1) showOne(board, paths[0], hop, progress);
    else showCrowd(board, paths, hop, progress);
    if (progress === 1) setText(sentence, describeHop(paths, hop));
    if (progress === 1 && hop === k && paths.length > 1 && charted !== paths) chartCrowd();
    clock.update();
  }

  function send(count: number) {
    player.stop();
    // A crowd that is cut short still gets its line.
    player.seek(player.last);
    paths = Array.from({ length: count }, () => hopAtRandom(Math.random));
    const longest = paths.reduce((one, other) => (other.length > one.length ? other : one));
    if (prefersReducedMotion()) return player.load(longest, k);
    player.load(longest);
    player.play();
  }

  const [one, crowd] = figure.querySelectorAll("button");
  one.addEventListener("click", () => send(1));
  crowd.addEventListener("click", () => send(CROWD));
  player.speed = HOPS_A_SECOND;
  clock.watch(figure);
  render();
}
