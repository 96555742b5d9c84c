// Where the workbench's large parts are. Each is fetched when it is needed.

/** Where the build has put each file, by its name. Pyodide's have no path, since the host serves them. */
type Files = Record<string, { path?: string; bytes: number }>;

let files: Files = {};
let base = "";

/** @param address What their paths are relative to. */
export function locateFiles(built: Files, address: string) {
  files = built;
  base = address;
}

export const besideScript = (path: string) => new URL(path, base).href;

export const urlOf = (name: string) => besideScript(`${files[name].path}`);

export const bytesOf = (names: string[]) =>
  names.reduce((total, name) => total + files[name].bytes, 0);
