import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { buildAll } from "./build/all.js";
import { command, findProgram, inRoot, run, say } from "./shell.js";

/** @param {string[]} folders */
const testsIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(inRoot("tests", folder), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".test.js") && !file.includes("node_modules"))
      .map((file) => inRoot("tests", folder, file)),
  );

/**
 * @param {string[]} files
 * @param {Record<string, string>} [settings]
 */
function runNodeTests(files, settings) {
  // Node leaves one core idle, which on two is half the machine.
  const options = [
    "--import=./tools/typescript.js",
    "--test-reporter=spec",
    `--test-concurrency=${Math.min(availableParallelism(), 4)}`,
  ];
  return run(process.execPath, ["--test", ...options, ...files], {
    env: { ...process.env, ...settings },
  });
}

/**
 * Elsewhere a missing browser is skipped.
 *
 * @param {string} name
 */
function skip(name) {
  if (process.env.CI) throw new Error(`CI needs ${name}, which is not installed.`);
  say(`Skipping ${name}, which is not installed`);
}

async function testInBrowsers() {
  const browsers = await (await import("./test/browsers.js")).ensureBrowsers();
  const { testBindingInBrowser, testBindingInNode } = await import("./test/binding.js");
  const [first] = browsers;
  if (browsers.length === 1) skip(first === "chromium" ? "Firefox" : "Chromium");

  say("Testing the binding in Node (its runner takes a minute or two to compile the first time)");
  await testBindingInNode();
  for (const browser of browsers) {
    say(`Testing the binding and the pages in ${browser}`);
    await testBindingInBrowser(browser);
    const TEST_ENGINE_ONLY = browser === first ? "" : "1";
    await runNodeTests(testsIn("browser"), { TEST_BROWSER: browser, TEST_ENGINE_ONLY });
  }
  if (findProgram("WebKitWebDriver") && findProgram("xvfb-run")) {
    say("Testing the pages in WebKit");
    await run("xvfb-run", [
      "--auto-servernum",
      process.execPath,
      "--import=./tools/typescript.js",
      inRoot("tests/browser/webkit.js"),
    ]);
  } else skip("WebKitWebDriver with xvfb-run");
  say("Testing the package in other toolchains");
  await runNodeTests(testsIn("package"), { TEST_BROWSER: first });
}

await command(async () => {
  const quick = process.argv.includes("--quick");
  await buildAll();
  say("Testing the Rust core");
  // The tests named every_ sweep all inputs of the exercise.
  await run("cargo", [
    "test",
    "--quiet",
    "--locked",
    ...(quick ? ["--tests", "--", "--skip", "every_"] : []),
  ]);
  say("Testing in Node");
  const inNode = testsIn("solver", "animation", "listings", "course", "shared", "project");
  // The slow ones need Python or another compiler, or sweep many programs.
  await runNodeTests(inNode.filter((file) => !(quick && file.endsWith(".slow.test.js"))));
  if (!quick) await testInBrowsers();
  say(quick ? "The quick tests passed" : "All tests passed");
});
