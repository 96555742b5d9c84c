// Runs the search for a faulty line as a job: gives it a time limit, and ends its workers when it is
// over.

import type { Job } from "../core/job.ts";
import type { Clues, SearchResult } from "../core/result.ts";
import { LANGUAGES } from "../languages/index.ts";
import { startTimeLimit } from "../sandbox/time-limit.ts";
import { Search } from "./search.ts";
import { Session } from "./session.ts";

const SEARCH_SECONDS = 7.5;
/**
 * Every search needs one worker for screening and one for grading a fix. The wait for those two may
 * include a download, so it does not count against the time limit.
 */
const WORKERS_NEEDED = 2;

export async function findFix(job: Job): Promise<SearchResult> {
  const { source, lastRun: { trials = [], clues } = {}, lastSearch } = job;
  const from = lastSearch?.kind === "find" && lastSearch.timedOut ? lastSearch.progress : undefined;
  const searching = new AbortController();
  job.signal.addEventListener("abort", () => searching.abort());

  const language = LANGUAGES[job.language];
  // Screening needs a parser. Of JavaScript's two workers, only the larger fallback worker has one.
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
  const { progress } = search;

  const isStarting = () => sessions.slice(0, WORKERS_NEEDED).some(({ started }) => !started);
  // The clock does not start until one candidate has been tried. Otherwise a candidate that is slow to
  // grade would stop every resumed search at the same place.
  const isPaused = () => isStarting() || progress.tried === (from?.tried ?? 0);
  const cancelLimit = startTimeLimit(SEARCH_SECONDS, () => searching.abort(), isPaused);
  try {
    return {
      kind: "find",
      fix: await search.run((tried) => job.onProgress(tried, tried)),
      progress,
    };
  } catch (error) {
    if (job.signal.aborted || !searching.signal.aborted) throw error;
    return { kind: "find", progress, timedOut: true };
  } finally {
    cancelLimit();
  }
}
