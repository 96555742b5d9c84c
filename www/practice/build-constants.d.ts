/** The size of Python's files together. Set by tools/build-site.js. */
declare const PYTHON_BYTES: number;
/** The names of those that are data, not scripts. */
declare const PYTHON_DATA_FILES: string[];
