// All that the core needs of the world. delivery/browser.js is the real one, and tests stand in for it.

/** @import { WorkerSetup } from "../languages/index.js" */

/** @typedef {Pick<import("../sandbox/runtime.js").Runtime, "warm" | "next" | "claim" | "refill" | "onProgress">} Runtime */

/**
 * @typedef {object} Platform
 * @property {() => Promise<typeof import("../lazy.js")>} loadChecker
 * @property {(setup: WorkerSetup) => Runtime} runtimeFor
 * @property {(setup: WorkerSetup) => void} anticipate Fetches what a first run will need.
 * @property {(name: string, text: string) => void} save Hands the learner a file.
 * @property {(error: unknown) => Promise<{ cause: string, advice: string }>} explain Why a job could not start.
 */
export {};
