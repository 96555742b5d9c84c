require("knight-probability/element");
const { KnightWalk, knight_probability } = require("knight-probability");
const { testCases } = require("knight-probability/check");

const walk = new KnightWalk(3, 2, 0, 0);
walk.step();
const { n, k, row, column } = testCases.find((input) => input.k === 2);
console.log(knight_probability(n, k, row, column), walk.survival);
