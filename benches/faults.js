// Asks the packed workbench, in a bare page, for the faulty line of each slip, and prints what it offers.
// After `npm run build`:  node benches/faults.js [benchmark | tuning] [one | two] [part of a name]
import { cpSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../tools/serve.js";
import { inRoot } from "../tools/shell.js";
import { launch } from "../tools/test/browsers.js";
import "../tools/typescript.js";
import { median } from "./race.js";
import { isVeryLine, slipsIn, twoSlipsIn } from "./slips.js";
import { duration, printTable } from "./table.js";

// It reads TypeScript, so it has to wait for the import above.
const { openPage } = await import("./browser.js");

/** The learner reads the verdict first, and Python's spare workers start meanwhile. */
const READING_MS = 4000;

const [half = "benchmark", slips = "one", part = ""] = process.argv.slice(2);
// Installed as docs/workbench.md says.
const host = inRoot("target/bench-host");
cpSync(inRoot("pkg/workbench"), `${host}/workbench`, { recursive: true });
cpSync(inRoot("node_modules/pyodide"), `${host}/workbench/python`, { recursive: true });
writeFileSync(
  `${host}/index.html`,
  '<!doctype html><script type="module" src="workbench/knight-workbench.js"></script><knight-workbench></knight-workbench>',
);
const { server, url } = await serve(host, 0);
const browser = await launch("chromium");
const page = await openPage(browser, url);

/** @param {{ language: string, code: string }} draft */
const run = ({ language, code }) =>
  page.$eval("knight-workbench", (one, draft) => Object.assign(one, draft).run(), {
    language,
    code,
  });

const findFault = () =>
  page.$eval("knight-workbench", async (one) => {
    const start = performance.now();
    return { fault: await one.findFault(), ms: performance.now() - start };
  });

/** @type {{ language: string, found: boolean, isVery: boolean, fails: boolean, ms: number }[]} */
const outcomes = [];
for (const slip of (slips === "two" ? twoSlipsIn : slipsIn)(half).filter(({ name }) =>
  name.match(part),
)) {
  const { verdict, mistake } = await run(slip);
  if (slip.language === "python") await sleep(READING_MS);
  const { fault, ms } = await findFault();
  const isVery = fault !== null && isVeryLine(slip, fault);
  const fails =
    fault !== null && (await run({ ...slip, code: fault.code })).solved !== fault.solved;
  outcomes.push({ language: slip.language, found: fault?.solved === true, isVery, fails, ms });

  const lineOf = (/** @type {string} */ code, /** @type {number} */ line) =>
    code.split("\n")[line - 1];
  console.log(`${isVery ? "✓" : "✗"} ${slip.name}, ${mistake?.id ?? verdict}, ${duration(ms)}`);
  if (fault?.code === slip.right) continue;
  for (const line of slip.lines) console.log(`  meant   ${lineOf(slip.right, line)}`);
  for (const line of fault?.code.split("\n") ?? [])
    if (!slip.code.split("\n").includes(line)) console.log(`  found   ${line}`);
}
await browser.close();
server.close();

const rows = ["python", "javascript", "typescript", "all"].flatMap((language) => {
  const own = outcomes.filter((outcome) => [outcome.language, "all"].includes(language));
  const count = (/** @type {"found" | "isVery" | "fails"} */ name) =>
    own.filter((one) => one[name]).length;
  const waits = own.map(({ ms }) => ms);
  if (own.length === 0) return [];
  return [
    [
      language,
      own.length,
      count("found"),
      count("isVery"),
      count("fails"),
      duration(median(waits)),
      duration(Math.max(...waits)),
    ],
  ];
});
printTable(
  `The faulty line: ${half}, ${slips} in each`,
  ["language", "slips", "mended", "on the very line", "edits that fail", "median wait", "longest"],
  rows,
);
