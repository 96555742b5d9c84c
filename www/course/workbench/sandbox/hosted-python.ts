// Pyodide, where the host serves it from a folder of its own.

import { download } from "./download.ts";
import { Unavailable } from "./failures.ts";
import { PYODIDE_FILES, PYODIDE_VERSION } from "./pyodide-files.ts";

const ENTRY = "pyodide.mjs";
const ADVICE = `The site has to serve the folder of the package pyodide@${PYODIDE_VERSION}, and name it in the python attribute.`;

/** Gives the address of each file, having checked that the folder holds the right Pyodide. */
export async function findPython(folder: string, cache: RequestCache) {
  const elsewhere = Object.fromEntries(
    PYODIDE_FILES.map((name) => [name, new URL(name, folder).href]),
  );
  const blobs = await download([ENTRY], { cache, elsewhere }).catch((error) => {
    throw new Unavailable(
      `no Pyodide came from ${folder} (${error.message})`,
      error.advice || ADVICE,
    );
  });
  const url = URL.createObjectURL(blobs[ENTRY]);
  // Many servers answer an unknown address with a page.
  const { version } = await import(url).catch(() => ({}));
  URL.revokeObjectURL(url);
  if (version === PYODIDE_VERSION) return elsewhere;
  const cause = version
    ? `${folder} holds another version of Pyodide, ${version}`
    : `what ${folder} holds is not Pyodide`;
  throw new Unavailable(cause, ADVICE);
}
