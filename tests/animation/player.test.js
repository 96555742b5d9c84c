import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { Player } from "../../www/animation/player/player.ts";

const playerOf = (steps, glides = true) =>
  new Player(
    [...steps],
    () => {},
    () => glides,
  );

test("steps and seeks stay within the sequence, and tell of it", () => {
  const onChange = mock.fn();
  const player = new Player(["a", "b", "c"], onChange, () => false);
  const moves = [() => player.stepBy(-1), () => player.stepBy(1), () => player.seek(99)];
  assert.deepEqual(
    moves.map((move) => move() ?? player.position),
    [0, 1, 2],
  );
  assert.equal(onChange.mock.callCount(), 3);
});

test("play keeps its speed, stops at the end, and then starts again", () => {
  const player = playerOf("abcdefgh");
  player.speed = 2;
  player.play();
  const after = (seconds) => player.tick(seconds) ?? player.position;
  assert.deepEqual([0.0625, 0.0625, 0.25, 0.25, 1.5, 9].map(after), [0, 1, 1, 2, 5, 7]);
  assert.equal(player.moving, false);
  player.play();
  assert.deepEqual([player.position, player.playing, after(0.25), after(0.25)], [0, true, 0, 1]);
});

test("a step pauses, and a seek does not", () => {
  const player = playerOf("abcd");
  player.play();
  player.seek(1);
  assert.equal(player.playing, true);
  player.stepBy(1);
  assert.equal(player.playing, false);
});

test("only one step forward glides, and only where it may", () => {
  const player = playerOf("abcdef");
  player.stepBy(1);
  player.tick(0.25);
  player.pause();
  assert.deepEqual([player.progress, player.moving], [0.5, true]);
  for (const jump of [() => player.stepBy(-1), () => player.seek(player.position + 1)]) {
    player.stepBy(1);
    jump();
    assert.deepEqual([player.progress, player.moving], [1, false]);
  }
  const still = playerOf("ab", false);
  still.stepBy(1);
  assert.equal(still.moving, false);
});

test("in quick play a glide ends before the next step, and stop() cuts it short", () => {
  const player = playerOf("abcdef");
  player.speed = 4;
  player.play();
  const after = (seconds) => player.tick(seconds) ?? [player.position, player.progress];
  assert.deepEqual([0.0625, 0.1875, 0.0625].flatMap(after), [1, 0, 1, 1, 2, 0]);
  player.stop();
  assert.deepEqual([player.position, player.moving], [2, false]);
});

test("the sequence can be replaced while it plays", () => {
  const player = playerOf("ab");
  player.play();
  player.load([..."vwxyz"], 2);
  assert.deepEqual([player.steps[player.position], player.last, player.playing], ["x", 4, true]);
  player.load(["only"]);
  player.play();
  assert.deepEqual([player.position, player.playing], [0, false]);
});
