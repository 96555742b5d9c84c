// The worker's side of a run, for any language.

import type { Trace } from "../../trace/moment.ts";
import { causeOf } from "./policy.ts";
import type { Attempt, Screening } from "./screening.ts";

export type SolutionError = { error: string; line?: number };
export type Outcome = { value: number | bigint } | { text: string } | SolutionError;
/** `candidate` is the one that parsed, and `notes` tell of the learner's own tests. */
export type Loaded =
  { candidate: string; notes: SolutionError[] } | (SolutionError & { unparsed?: true });
export type Recording = Omit<Trace, "source" | "input">;

/** What a worker offers. A solution's own errors are results. A throw means that it cannot go on. */
export interface Service {
  isSealed: typeof isSealed;
  /** With `precompile`, it may give files that later workers are to get instead. */
  prepare: (given: { files: Record<string, Blob>; precompile: boolean }) => unknown;
  /** `skip` has the lines of top-level statements that did not finish before. */
  load: (code: {
    candidates: string[];
    skip: number[];
    recording?: boolean;
  }) => Loaded | Promise<Loaded>;
  call: (input: number[]) => Outcome | Promise<Outcome>;
  /** Only where the language `canWatch`, and after a load for `recording`. */
  trace: (input: number[]) => Recording;
  listEdits: typeof import("../edits/edits.ts").listEdits;
  screen: (given: Screening) => Promise<Attempt[]>;
}

export type Reply =
  { result: unknown; ms: number } | { fatal: string } | { printed: string } | { line: number };

/** For one input: enough for an 8×8 grid on each of 100 hops. */
const PRINTABLE = { characters: 150_000, writes: 5000 };
/** A graded run has hundreds of inputs. Once they have printed this much, each gets only a little. */
const PRINTABLE_IN_ALL = { characters: 2_000_000, writes: 50_000 };
const PRINTABLE_AFTERWARDS = { characters: 1000, writes: 20 };
const leftInAll = { ...PRINTABLE_IN_ALL };
let left = { ...PRINTABLE };
/** A port of its own, so that a solution calling `postMessage` disturbs nothing. */
let port: MessagePort;

export const send = (reply: Reply) => port.postMessage(reply);

const lasts = ({ characters, writes }: typeof left) => characters >= 0 && writes >= 0;

export const mayPrint = () => lasts(left);

/** Sent at once, so that it is seen even if the solution never returns. */
export function print(text: string) {
  if (!mayPrint()) return;
  const fitting = text.slice(0, left.characters);
  for (const allowance of [left, leftInAll]) {
    allowance.characters -= text.length;
    allowance.writes--;
  }
  send({ printed: mayPrint() ? text : `${fitting.trimEnd()}\n… the rest is cut off.\n` });
}

/** @param url One that could be fetched, were there no seal. */
async function isSealed(url: string) {
  const response = await fetch(url, { mode: "no-cors" }).catch(() => undefined);
  return origin === "null" && !response;
}

/** WebKit lets a sealed frame's workers share a cache, where one run could leave data for the next. */
function removeCaches() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    // A worker of the solution's own would have it again.
    for (const name of ["caches", "Worker"]) Reflect.deleteProperty(scope, name);
  }
}

export function serveSolution(language: Partial<Service>) {
  removeCaches();
  const service = { ...language, isSealed };
  async function answer({
    data: { action, given },
  }: MessageEvent<{ action: keyof Service; given: never }>) {
    left = { ...(lasts(leftInAll) ? PRINTABLE : PRINTABLE_AFTERWARDS) };
    if (action === "screen") left.writes = -1;
    const start = performance.now();
    try {
      send({ result: await service[action]?.(given), ms: performance.now() - start });
    } catch (error) {
      send({ fatal: await causeOf(error) });
    }
  }

  const connect = ({ ports }: MessageEvent) => {
    [port] = ports;
    let answered = Promise.resolve();
    // A solution may be async, and its calls must not overlap.
    port.onmessage = (request) => {
      answered = answered.then(() => answer(request));
    };
  };
  addEventListener("message", connect, { once: true });
}
