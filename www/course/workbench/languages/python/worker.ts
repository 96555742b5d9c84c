// Runs a Python solution in Pyodide.

import type { PyodideAPI } from "pyodide";
import { LOADING_MODULES } from "../../../source/python/modules.ts";
import { listEdits } from "../../edits/edits.ts";
import { print, type Service, send, serveSolution } from "../../sandbox/serve-solution.ts";
import budget from "./budget.py" with { type: "text" };
import harnessSource from "./harness.py" with { type: "text" };
import { type Harness, startHarness } from "./harness.ts";
import look from "./look.py" with { type: "text" };
import outline from "./outline.py" with { type: "text" };
import precompiler from "./precompile.py" with { type: "text" };
import printing from "./printing.py" with { type: "text" };
import recorder from "./recorder.py" with { type: "text" };
import watched from "./watched.py" with { type: "text" };

/** Pyodide asks for its files by address. None is fetched. */
const FOLDER = "file:///";

let harness: Harness;

const prepare: Service["prepare"] = async ({ files, precompile }) => {
  const importFile = (name: string) => import(URL.createObjectURL(files[name]));
  // The seal allows only classic workers. The pinned Pyodide refuses those, but knows them only by this.
  Object.assign(self, { importScripts: undefined });
  self.fetch = async (url) => {
    const file = files[String(url).slice(FOLDER.length)];
    return new Response(file, { status: file ? 200 : 404 });
  };
  const { loadPyodide }: typeof import("pyodide") = await importFile("pyodide.mjs");
  const { default: createPyodideModule } = await importFile("pyodide.asm.mjs");
  // The harness has streams of its own. What reaches this stdout is Pyodide's dump of a crash.
  const streams = { stdin: () => null, stdout() {}, stderr() {} };

  const python = await new Promise<PyodideAPI>((resolve, reject) => {
    // If its wasm fails to instantiate, Pyodide only logs it, and waits for ever.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => {
      const instantiating = instantiateStreaming(...given);
      instantiating.catch(reject);
      return instantiating;
    };
    loadPyodide({ indexURL: FOLDER, createPyodideModule, ...streams }).then(resolve, reject);
  });
  const modules = {
    ...LOADING_MODULES,
    budget,
    look,
    outline,
    printing,
    recorder,
    watched,
    harness: harnessSource,
  };
  harness = startHarness(python, modules, print, (line) => send({ line }));
  if (!precompile) return undefined;
  const library = python.runPython(`${precompiler}\nprecompiled_library()`, {
    globals: python.toPy({}),
  });
  return { "python_stdlib.zip": new Blob([library.toJs()]) };
};

serveSolution({
  prepare,
  load: (code) => harness.load(code),
  call: (input) => harness.call(input),
  trace: (input) => harness.trace(input),
  listEdits,
  screen: (screening) => harness.screen(screening),
});
