import { solve } from "./solve.js";

postMessage(solve());
