// Running other programs. Uses only Node's own modules, since it runs before `npm ci`.
import { spawn } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} parts */
export const inRoot = (...parts) => join(root, ...parts);

/**
 * Progress goes to stderr, so that `npm pack --json` stays readable.
 *
 * @param {string} message
 */
export const say = (message) => console.error(`› ${message}`);

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    // On Windows, npm is a batch file.
    const shell = process.platform === "win32" && command === "npm";
    spawn(command, args, { cwd: root, stdio: "inherit", shell, ...options })
      .on("error", reject)
      .on("close", (code, signal) => {
        if (code === 0) resolve();
        else reject(new Error(`${[command, ...args].join(" ")} failed (${signal ?? code})`));
      });
  });
}

/**
 * Runs a script of an installed package.
 *
 * @param {string} script
 * @param {string[]} args
 */
export const runInstalled = (script, args) =>
  run(process.execPath, [inRoot("node_modules", script), ...args]);

/**
 * The path of the first of these programs that is on PATH.
 *
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs a command's body, and reports a failure by its message alone.
 *
 * @param {() => Promise<void>} body
 */
export async function command(body) {
  try {
    await body();
  } catch (error) {
    console.error(`✗ ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
