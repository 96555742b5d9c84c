// The search for a faulty line as a job: within its time, and with its workers ended after it.

import type { Runnable } from "../languages/index.ts";
import { Interruption } from "../sandbox/failures.ts";
import { startTimeLimit } from "../sandbox/time-limit.ts";
import { type Clues, Search } from "../search/search.ts";
import type { Findings } from "./jobs.ts";
import type { Session } from "./session.ts";

const SEARCH_SECONDS = 7.5;
/**
 * Every search needs a worker to screen in and one to prove in, so the wait for those is not counted.
 * It may include a download.
 */
const WORKERS_NEEDED = 2;

/** @param alreadyTried By a search of this code that ran out of time. */
export async function findFault(
  clues: Clues,
  language: Runnable,
  openSession: (source: string, language: Runnable) => Session,
  onProgress: (done: number, total: number) => void,
  alreadyTried: number,
): Promise<Findings> {
  const sessions: Session[] = [];
  let timedOut = false;
  const timeOut = () => {
    timedOut = true;
    for (const session of sessions) session.close();
  };
  // Of JavaScript's two workers, only the larger has a parser.
  const screening = {
    ...language,
    worker: language.fallback ?? language.worker,
    fallback: undefined,
  };
  const search = new Search(clues, (source) => {
    if (timedOut) throw new Interruption("stopped");
    const session =
      source === undefined
        ? openSession(language.starter, screening)
        : openSession(source, language);
    session.onPrint = session.onDownload = () => {};
    sessions.push(session);
    return session;
  });
  const isStarting = () => sessions.slice(0, WORKERS_NEEDED).some(({ started }) => !started);
  // The first edit is seen through, or one that is slow to prove would stop every search at the same place.
  const isPaused = () => isStarting() || search.tried === alreadyTried;
  const cancelLimit = startTimeLimit(SEARCH_SECONDS, timeOut, isPaused);
  try {
    const fault = await search.run(onProgress, alreadyTried);
    return { search: { fault, tried: search.tried, timedOut: false } };
  } catch (error) {
    if (!timedOut) throw error;
    return { search: { fault: null, tried: search.tried, timedOut } };
  } finally {
    cancelLimit();
  }
}
