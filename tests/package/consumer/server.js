import "knight-probability/element";
import { solve } from "./solve.js";

console.log(solve());
