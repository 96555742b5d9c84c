// Records the runs that the lesson plays, so that its reader needs no Python.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { version } from "pyodide";
import { inRoot, say } from "../shell.js";
import { readListing } from "./listings.js";
import { PYTHON_MODULES, startPython } from "./python.js";

/** The smallest on which a question comes up several times. */
const TRACED = { n: 3, k: 4, row: 0, column: 0 };

/** Gives the file's path. Starting Python takes seconds, so it is kept until a source changes. */
export async function recordTraces() {
  const sources = ["recursion.py", "memo.py"].map((file) => [file, readListing(file)]);
  const stamp = JSON.stringify([TRACED, sources, PYTHON_MODULES, version]);
  const folder = `target/traces/${createHash("sha256").update(stamp).digest("hex").slice(0, 16)}`;
  const path = `${folder}/traces.json`;
  if (existsSync(inRoot(path))) return path;

  say("Recording the lesson's traces");
  const python = await startPython(() => {});
  const traces = sources.map(([file, source]) => {
    python.load({ readings: [source], skip: [], recording: true });
    return [file, { source, input: TRACED, ...python.trace(Object.values(TRACED)) }];
  });
  await mkdir(inRoot(folder), { recursive: true });
  await writeFile(inRoot(path), JSON.stringify(Object.fromEntries(traces)));
  return path;
}
