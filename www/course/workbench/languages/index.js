// The languages of the editor. Each is one adapter, which either runs here or is downloaded.

import { java } from "./java.js";
import { javascript, typescript } from "./javascript.js";
import { python } from "./python.js";

/**
 * @typedef {object} Basics
 * @property {string} name
 * @property {string} note
 * @property {string} starter
 * @property {number} secondsAllowed For one input. A textbook solution needs a small part of it.
 */
/**
 * @typedef {object} WorkerSetup
 * @property {string[]} files The worker's script, and then what is handed to it.
 * @property {number} spares How many to keep ready.
 * @property {string} needs What to say when the files arrive, and yet it does not start.
 */
/**
 * `fallback` is for code that `worker` cannot parse.
 *
 * @typedef {Basics & { worker: WorkerSetup, fallback?: WorkerSetup, traces?: true }} Runnable
 */
/** @typedef {(typeof import("../../../shared/languages.js").LANGUAGE_IDS)[number]} Language */

/** @satisfies {Record<Language, Basics>} */
export const LANGUAGES = { python, javascript, typescript, java };
