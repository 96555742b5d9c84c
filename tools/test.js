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
 * Outside CI, a missing program is skipped.
 *
 * @param {string} name
 */
function skip(name) {
  if (process.env.CI) throw new Error(`CI needs ${name}, which is not installed.`);
  say(`Skipping ${name}, which is not installed`);
}

const IN_NODE = testsIn("solver", "animation", "listings", "course", "shared", "project");
const IN_BROWSER = testsIn("browser");
/** @param {string} file */
const isSlow = (file) => file.endsWith(".slow.test.js");
/** @param {string} file */
const isQuick = (file) => !isSlow(file);

/** @param {string[]} options */
const cargoTest = (...options) => run("cargo", ["test", "--quiet", "--locked", ...options]);

// These two need npm packages, which the build installs.
const findBrowsers = async () => (await import("./test/browsers.js")).ensureBrowsers();
const loadBindingTests = () => import("./test/binding.js");

async function testWithoutBrowser() {
  say("Testing the Rust core");
  await cargoTest();
  say("Testing in Node");
  await runNodeTests(IN_NODE.filter(isQuick));
}

async function testEverydayWork() {
  await testWithoutBrowser();
  const [browser] = await findBrowsers();
  const { testBindingInBrowser, testBindingInNode } = await loadBindingTests();
  say("Testing the binding in Node (its runner takes a minute or two to compile the first time)");
  await testBindingInNode();
  say(`Testing the binding and the pages in ${browser}`);
  await testBindingInBrowser(browser);
  await runNodeTests(IN_BROWSER.filter(isQuick), { TEST_BROWSER: browser });
}

async function testTheRest() {
  const [first, second] = await findBrowsers();
  say("Sweeping every input of the exercise");
  await cargoTest("--tests", "--", "--ignored");
  if (findProgram("valgrind")) {
    say("Checking the kernel's unchecked reads and writes under valgrind");
    const runner = `target.'cfg(unix)'.runner = "valgrind --quiet --error-exitcode=1"`;
    await cargoTest("--release", "--test", "kernel", "--config", runner);
  } else skip("valgrind");
  say(`Testing the package in other toolchains, and the slow files in Node and ${first}`);
  const slow = [...IN_NODE, ...IN_BROWSER].filter(isSlow);
  await runNodeTests([...slow, ...testsIn("package")], { TEST_BROWSER: first });

  if (second) {
    say(`Testing the binding and the pages in ${second}`);
    await (await loadBindingTests()).testBindingInBrowser(second);
    await runNodeTests(IN_BROWSER, { TEST_BROWSER: second, TEST_ENGINE_ONLY: "1" });
  } else skip(first === "chromium" ? "Firefox" : "Chromium");

  if (findProgram("WebKitWebDriver") && findProgram("xvfb-run")) {
    say("Testing the pages in WebKit");
    const script = [process.execPath, "--import=./tools/typescript.js", "tests/browser/webkit.js"];
    await run("xvfb-run", ["--auto-servernum", ...script]);
  } else skip("WebKitWebDriver with xvfb-run");
}

await command(async () => {
  await buildAll();
  if (process.argv.includes("--quick")) await testWithoutBrowser();
  else if (process.argv.includes("--slow")) await testTheRest();
  else await testEverydayWork();
  say("The tests passed");
});
