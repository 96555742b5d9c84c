const { KnightWalk, knight_probability } = require("knight-probability");
const { checkSolution } = require("knight-probability/check");

export default {
  async test() {
    const walk = new KnightWalk(3, 2, 0, 0);
    walk.step();
    const { verdict } = await checkSolution(knight_probability);
    console.log(`${knight_probability(3, 2, 0, 0)} ${walk.survival} ${verdict}`);
  },
};
