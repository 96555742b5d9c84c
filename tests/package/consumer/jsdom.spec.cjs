const { KnightWalk, knight_probability } = require("knight-probability");

test("works with no polyfill", () => {
  expect(typeof TextDecoder).toBe("undefined");
  expect(knight_probability(3, 2, 0, 0)).toBe(0.0625);
  expect(new KnightWalk(3, 2, 0, 0).step()[5]).toBe(0.125);
  expect(() => knight_probability(3, 2, 3, 0)).toThrow(
    "row must be a whole number from 0 to 2, got 3",
  );
});

test("a component that holds the element can be tested", async () => {
  require("knight-probability/element");
  document.body.innerHTML = '<knight-walk n="3"></knight-walk>';
  const walk = document.querySelector("knight-walk");
  await walk.ready;
  walk.step();
  expect(walk.survival).toBe(0.25);
});
