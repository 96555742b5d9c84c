// The workbench's large parts, which are fetched when they are needed.

import { Unavailable } from "../run/failures.js";

/**
 * Where the build has put each file, by its name.
 *
 * @typedef {Record<string, { path?: string, bytes: number }>} Files
 */

/** A download may be as slow as it likes, so long as something arrives this often. */
const STALL_SECONDS = 15;
/** An import tells no progress, so this is for the whole of it. */
const IMPORT_SECONDS = 30;
const CHECK_CONNECTION = "Check your connection.";
const RELOAD = "The site may have been updated, so reload the page.";

/** @type {Files} */
let files = {};
let base = "";

/**
 * Each entry of the workbench calls this first.
 *
 * @param {Files} built
 * @param {string} address What their paths are relative to.
 */
export function locateFiles(built, address) {
  files = built;
  base = address;
}

/** @param {string} name */
export const isBuiltIn = (name) => files[name].path !== undefined;

/** @param {string} path */
export const besideScript = (path) => new URL(path, base).href;

/** @param {string} name */
const urlOf = (name) => besideScript(`${files[name].path}`);

/** @param {string[]} names */
export const bytesOf = (names) => names.reduce((total, name) => total + files[name].bytes, 0);

/**
 * Imports a module once. After a failure, the next call tries again.
 *
 * @param {string} name
 */
export function loader(name) {
  /** @type {Promise<any> | undefined} */
  let loading;
  let query = "";
  const load = () =>
    new Promise((resolve, reject) => {
      import(urlOf(name) + query).then(resolve, reject);
      setTimeout(reject, 1000 * IMPORT_SECONDS);
    });
  return () => {
    loading ??= load().catch(async (error) => {
      // A browser remembers a failed import, and may have cached a damaged one.
      query = `?retry=${Date.now()}`;
      // An import does not tell why it failed, but a fetch does. With no error, it timed out.
      const why = error && (await download([name], { cache: "reload" }).catch((why) => why));
      loading = undefined;
      throw why?.advice === RELOAD
        ? why
        : new Unavailable(`${name} did not load`, CHECK_CONNECTION);
    });
    return loading;
  };
}

/** @type {() => Promise<typeof import("../lazy.js")>} */
export const loadChecker = loader("checker.js");
/** @type {() => Promise<typeof import("../element/panels/code-mirror.js")>} */
export const loadCodeMirror = loader("code-mirror.js");

/**
 * Fetches files into memory, where they outlast the server.
 *
 * @param {string[]} names
 * @param {object} options
 * @param {RequestCache} options.cache
 * @param {(bytes: number) => void} [options.onProgress]
 * @param {Record<string, string>} [options.elsewhere] The addresses of those files that the host serves.
 * @returns {Promise<Record<string, Blob>>}
 */
export async function download(names, { cache, onProgress, elsewhere = {} }) {
  const fetching = new AbortController();
  const { signal } = fetching;
  const watchForStall = () => setTimeout(() => fetching.abort(), 1000 * STALL_SECONDS);
  let timer = watchForStall();
  let bytes = 0;

  /** @param {string} name */
  async function fetchFile(name) {
    const { ok, status, body } = await fetch(elsewhere[name] ?? urlOf(name), { cache, signal });
    if (!ok || !body) {
      const advice = status === 404 && !elsewhere[name] ? RELOAD : "";
      throw new Unavailable(`${elsewhere[name] ?? name} answered ${status}`, advice);
    }
    const reader = body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      bytes += read.value.length;
      onProgress?.(bytes);
      clearTimeout(timer);
      timer = watchForStall();
    }
    return new Blob(chunks, {
      type: name.endsWith(".wasm") ? "application/wasm" : "text/javascript",
    });
  }

  try {
    const blobs = await Promise.all(names.map(fetchFile));
    return Object.fromEntries(names.map((name, index) => [name, blobs[index]]));
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    const cause = signal.aborted ? `stalled for ${STALL_SECONDS} seconds` : "failed";
    throw new Unavailable(`the download ${cause}`, CHECK_CONNECTION);
  } finally {
    clearTimeout(timer);
    fetching.abort();
  }
}
