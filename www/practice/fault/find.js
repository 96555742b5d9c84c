// The search for a faulty line as a job: within its time, and with its workers ended after it.

/** @import { Findings } from "../core/jobs.js" */
/** @import { Runnable } from "../languages/index.js" */
/** @import { Session } from "../run/session.js" */
/** @import { Clues } from "./search.js" */
import { Interruption } from "../run/failures.js";
import { Search } from "./search.js";

/** So that the learner has an answer within 8 seconds. */
const SEARCH_MS = 7500;

/**
 * @param {Clues} clues
 * @param {Runnable} language
 * @param {(source: string, language: Runnable) => Session} openSession
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<Findings>}
 */
export async function findFault(clues, language, openSession, onProgress) {
  /** @type {Session[]} */
  const sessions = [];
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    for (const session of sessions) session.close();
  }, SEARCH_MS);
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
  try {
    const fault = await search.run(onProgress);
    return { search: { fault, tried: search.tried, timedOut: false } };
  } catch (error) {
    if (!timedOut) throw error;
    return { search: { fault: null, tried: search.tried, timedOut } };
  } finally {
    clearTimeout(timer);
  }
}
