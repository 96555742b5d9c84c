import { buildAll } from "./build/all.js";
import { command, say } from "./shell.js";

await command(async () => {
  await buildAll();
  say("Measuring (about ten minutes)");
  await (await import("../benches/index.js")).runBenchmarks();
});
