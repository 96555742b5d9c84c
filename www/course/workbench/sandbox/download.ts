// Fetches files into memory, where they outlast the server, or says why they did not come.

import { CHECK_CONNECTION, RELOAD } from "../../../shared/lazy-import.ts";
import { Unavailable } from "./failures.ts";
import { urlOf } from "./files.ts";
import { blockedByPolicy, OWNER_MUST_ALLOW } from "./policy.ts";

/** A download may be as slow as it likes, so long as something arrives this often. */
const STALL_SECONDS = 15;

/** A fetch fails alike whatever stopped it, so the cause has to be looked for. */
async function explainFailure(url: string, signal: AbortSignal): Promise<never> {
  const blocked = await blockedByPolicy(url);
  if (blocked) throw new Unavailable(blocked, OWNER_MUST_ALLOW);
  const server = new URL(url).origin;
  if (server === origin) throw new Error("The network failed");
  // This asks for nothing that the page could read, so it fails only with the network.
  await fetch(url, { method: "HEAD", mode: "no-cors", signal });
  const cause = `${server} answers, but does not let this site read its files (CORS)`;
  throw new Unavailable(cause, "It has to send the header Access-Control-Allow-Origin.");
}

export async function download(
  names: string[],
  {
    cache,
    onProgress,
    elsewhere = {},
  }: {
    cache: RequestCache;
    onProgress?: (bytes: number) => void;
    /** The addresses of those files that the host serves. */
    elsewhere?: Record<string, string>;
  },
): Promise<Record<string, Blob>> {
  const fetching = new AbortController();
  const { signal } = fetching;
  const watchForStall = () => setTimeout(() => fetching.abort(), 1000 * STALL_SECONDS);
  let timer = watchForStall();
  let bytes = 0;

  async function fetchFile(name: string) {
    const url = elsewhere[name] ?? urlOf(name);
    const { ok, status, body } = await fetch(url, { cache, signal }).catch(() =>
      explainFailure(url, signal),
    );
    if (!ok || !body) {
      let advice = status === 404 && !elsewhere[name] ? RELOAD : "";
      if (status >= 500 || status === 429) advice = "Try again in a moment.";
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
