// The call tree: its player, its memo switch, its board and its lit listing.

import { copyToLight, light } from "../../../animation/page/light.ts";
import { Player } from "../../../animation/player/player.ts";
import { Clock } from "../../../shared/clock.ts";
import { create, fill, find, setText } from "../../../shared/dom.ts";
import { hopsFrom } from "../../../shared/moves.ts";
import { actionsOn, ENGLISH_LABELS, Transport } from "../../../shared/transport.ts";
import type { Listings } from "../listings.ts";
import { KnightBoard } from "./knight-board.ts";
import { TreeNodes } from "./tree-nodes.ts";
import { type Node, recordCalls, TREE_INPUT } from "./tree-record.ts";
import { describeCount, describeStep, describeTwins } from "./tree-words.ts";

const STEPS_A_SECOND = 1;

export function startTree(listings: Listings) {
  const figure = find("div", "#tree");
  const [memoSwitch, sentence] = [find("input", "", figure), find("p", ".narration", figure)];
  const listing = find("pre", "", figure);
  const [plain, memoized] = [false, true].map((withMemo) => recordCalls(TREE_INPUT, withMemo));
  const plainEnd = plain[plain.length - 1];
  let chosen: Node | undefined;
  let source: HTMLElement | undefined;

  const player = new Player(plain, onStep, () => false);
  const clock = new Clock(
    () => player.moving,
    (seconds) => player.tick(seconds),
  );
  const place = create("span", { class: "fine" });
  const transport = new Transport(actionsOn(player), place);
  const board = new KnightBoard(find("div", ".board", figure), render);
  const nodes = new TreeNodes(figure, (node) => {
    player.pause();
    chosen = node;
    render();
  });

  function onStep() {
    chosen = undefined;
    render();
  }

  /** Stays at the same call, or at the repeat that it was under. */
  function switchMemo() {
    const { kind, node } = player.steps[player.position];
    const steps = memoSwitch.checked ? memoized : plain;
    const position = steps.findIndex((step) =>
      step.kind === "recall"
        ? node.path.startsWith(step.node.path)
        : step.node.path === node.path && step.kind === (kind === "recall" ? "ask" : kind),
    );
    player.load(steps, position);
  }

  function render() {
    const { position, last, playing, steps } = player;
    const [step, withMemo] = [steps[position], steps === memoized];
    const node = chosen ?? step.node;
    const where = `${position + 1} of ${last + 1}`;
    transport.render(player, { ...ENGLISH_LABELS, place: `step ${where}` });
    setText(place, where);
    setText(find("strong", "", figure), describeCount(step, plainEnd));
    // Play would outrun a screen reader.
    fill(sentence, { "aria-live": playing ? "off" : "polite" });
    setText(
      sentence,
      chosen ? describeTwins(chosen, step.nodes) : describeStep(step, withMemo, plainEnd),
    );
    figure.classList.toggle("with-memo", withMemo);
    nodes.render(step.nodes, node);

    const from = node.square;
    const targets = node.left === 0 || (withMemo && node.isRepeat) ? [] : hopsFrom(from);
    const marks = targets.map((to) => ({ kind: "move", from, to }) as const);
    board.show({ n: TREE_INPUT.n, layers: [], marks }, from);

    const { shown, note } = listings.pick(withMemo ? "memo" : "recursion");
    if (shown !== source) listing.replaceChildren(copyToLight(shown));
    source = shown;
    setText(find("span", ".stand-in", figure), note);
    light(listing, chosen ? [] : JSON.parse(`${shown.dataset.lines}`)[step.kind]);
    clock.update();
  }

  find("div", ".transport", figure).replaceChildren(transport.root);
  memoSwitch.addEventListener("change", switchMemo);
  find("a", "#use-memo").addEventListener("click", () => {
    player.stepBy(player.last);
    if (!memoSwitch.checked) memoSwitch.click();
  });
  listings.addEventListener("change", render);
  clock.watch(figure);
  player.speed = STEPS_A_SECOND;
  // It opens whole, so that the switch has something to collapse.
  player.seek(player.last);
  addEventListener("beforeprint", () => player.seek(player.last));
  // The reader may have turned it on before this script came.
  switchMemo();
}
