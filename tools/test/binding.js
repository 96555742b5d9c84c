// Runs wasm-bindgen-test in Node, and in a browser without needing a WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { WASM_TARGET } from "../build/setup.js";
import { root, run } from "../shell.js";
import { launch } from "./browsers.js";

const CARGO_TEST = [
  "test",
  "--locked",
  "--profile",
  "tool",
  "--target",
  WASM_TARGET,
  "--features",
  "npm-package",
  "--test",
  "binding",
];

export const testBindingInNode = () => run("cargo", [...CARGO_TEST, "--lib"]);

/** @param {import("./browsers.js").BrowserName} name */
export async function testBindingInBrowser(name) {
  // In this mode the runner serves a page of tests, and prints its address.
  const env = {
    ...process.env,
    WASM_BINDGEN_USE_BROWSER: "1",
    NO_HEADLESS: "1",
    WASM_BINDGEN_TEST_ADDRESS: "127.0.0.1:0",
  };
  const browser = await launch(name);
  const cargo = spawn("cargo", CARGO_TEST, {
    cwd: root,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(cargo, "close");
  // The runner is cargo's child, so the whole group is ended, on Ctrl+C too.
  const stop = () =>
    cargo.pid && cargo.exitCode === null && !cargo.signalCode && process.kill(-cargo.pid);
  process.once("exit", stop);
  try {
    const page = await browser.newPage();
    await page.goto(await addressFrom(cargo.stdout));
    const finished = await page.waitForFunction(() => {
      const output = document.querySelector("#output")?.textContent;
      return output?.includes("test result:") && output;
    });
    const output = String(await finished.jsonValue());
    console.log(output);
    if (!/test result: ok\. [1-9]/.test(output))
      throw new Error(`The binding's tests failed in ${name}.`);
  } finally {
    stop();
    await closed;
    await browser.close();
  }
}

/** @param {import("node:stream").Readable} output */
async function addressFrom(output) {
  for await (const line of createInterface(output)) {
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
    if (address) {
      output.resume();
      return address;
    }
  }
  throw new Error("wasm-bindgen-test ended before serving its page.");
}
