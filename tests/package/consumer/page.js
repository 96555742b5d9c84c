import "knight-probability/element";
import { solve } from "./solve.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  document.title = `${solve()}, ${data}`;
};
