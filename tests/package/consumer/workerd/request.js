import init, { knight_probability } from "knight-probability";
import { checkSolution } from "knight-probability/check";
import { solve } from "../solve.js";

export default {
  async fetch() {
    await init();
    return new Response(`${solve()} ${(await checkSolution(knight_probability)).verdict}`);
  },
  async test(_, { self }) {
    console.log(await (await self.fetch("http://self/")).text());
  },
};
