// Imports a part of a page when it is needed, and says what to do if it does not come.

/** An import tells no progress, so this is for the whole of it. */
const IMPORT_SECONDS = 30;
export const CHECK_CONNECTION = "Check your connection.";
export const RELOAD = "The site may have been updated, so reload the page.";

/** An import does not tell why it failed, but a fetch does. */
async function failureOf(name: string, url: string) {
  const response = await fetch(url, { method: "HEAD" }).catch(() => undefined);
  return response?.status === 404
    ? Object.assign(new Error(`${name} answered 404`), { advice: RELOAD })
    : notLoaded(name);
}

const notLoaded = (name: string) =>
  Object.assign(new Error(`${name} did not load`), { advice: CHECK_CONNECTION });

/**
 * Imports a module once. After a failure, whose error has `advice`, the next call tries again.
 * @param locate Gives its address.
 */
export function lazyImport<Module>(name: string, locate: () => string) {
  let loading: Promise<Module> | undefined;
  let query = "";
  const load = () =>
    new Promise<Module>((resolve, reject) => {
      import(locate() + query).then(resolve, () => failureOf(name, locate()).then(reject));
      setTimeout(() => reject(notLoaded(name)), 1000 * IMPORT_SECONDS);
    });
  return () => {
    loading ??= load().catch((error) => {
      // A browser remembers a failed import, and may have cached a damaged one.
      query = `?retry=${Date.now()}`;
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
