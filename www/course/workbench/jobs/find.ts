// The search for a faulty line as a job: within its time, and with its workers ended after it.

import type { Job } from "../core/job.ts";
import type { Clues, SearchResult } from "../core/result.ts";
import { LANGUAGES } from "../languages/index.ts";
import { startTimeLimit } from "../sandbox/time-limit.ts";
import { Search } from "./search.ts";
import { Session } from "./session.ts";

const SEARCH_SECONDS = 7.5;
/**
 * Every search needs a worker to screen in and one to prove in, so the wait for those is not counted.
 * It may include a download.
 */
const WORKERS_NEEDED = 2;

export async function findFix(job: Job): Promise<SearchResult> {
  const { source, lastRun: { trials = [], clues } = {}, lastSearch } = job;
  const from = lastSearch?.kind === "find" && lastSearch.timedOut ? lastSearch.place : undefined;
  const searching = new AbortController();
  job.signal.addEventListener("abort", () => searching.abort());

  const language = LANGUAGES[job.language];
  // Of JavaScript's two workers, only the larger has a parser.
  const screening = {
    ...language,
    worker: language.fallback ?? language.worker,
    fallback: undefined,
  };
  const sessions: Session[] = [];
  function open(code?: string) {
    const own = { ...job, source: code ?? language.starter, signal: searching.signal };
    const session = new Session(own, code === undefined ? screening : language);
    session.isSilent = true;
    sessions.push(session);
    return session;
  }
  const python = job.language === "python";
  const search = new Search({ ...(clues as Clues), source, trials, python }, open, from);
  const { place } = search;

  const isStarting = () => sessions.slice(0, WORKERS_NEEDED).some(({ started }) => !started);
  // The first edit is seen through, or one that is slow to prove would stop every search at the same place.
  const isPaused = () => isStarting() || place.tried === (from?.tried ?? 0);
  const cancelLimit = startTimeLimit(SEARCH_SECONDS, () => searching.abort(), isPaused);
  try {
    return { kind: "find", fix: await search.run((tried) => job.onProgress(tried, tried)), place };
  } catch (error) {
    if (job.signal.aborted || !searching.signal.aborted) throw error;
    return { kind: "find", place, timedOut: true };
  } finally {
    cancelLimit();
  }
}
