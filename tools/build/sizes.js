// What a visitor downloads, against its budget.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { inRoot } from "../shell.js";

export function measureSizes() {
  const solver = buildSync({
    entryPoints: [inRoot("pkg/index.js")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const page = readFileSync(inRoot("dist/problem.html"), "utf8");
  const scripts = [...page.matchAll(/(?:src|modulepreload" href)="(.*?\.js)"/g)].map(([, file]) =>
    readFileSync(inRoot("dist", file)),
  );
  const element = readFileSync(inRoot("pkg/knight-walk.min.js"));
  return [
    { name: "solver entry", budget: 19_000, files: [solver.outputFiles[0].contents] },
    { name: "script-tag element", budget: 44_000, files: [element] },
    { name: "problem.html's scripts, before the editor", budget: 72_000, files: scripts },
  ].map(({ name, budget, files }) => {
    const bytes = files.reduce((total, file) => total + gzipSync(file).length, 0);
    return { name, budget, bytes };
  });
}
