import { KnightWalk, knight_probability } from "knight-probability";

export function solve() {
  const walk = new KnightWalk(3, 2, 0, 0);
  walk.step();
  return `${knight_probability(3, 2, 0, 0)} ${walk.survival}`;
}
