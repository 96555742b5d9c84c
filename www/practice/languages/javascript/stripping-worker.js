// Runs TypeScript, or JavaScript that is a module.
import { transform } from "sucrase";
import { wrap } from "./script.js";
import { serveScripts } from "./serve.js";

/**
 * Removes the types, and makes the exports CommonJS.
 *
 * @param {string} code
 */
function wrapStripped(code) {
  // Sucrase would drop one whole, as if it held only types.
  if (/^(export )?namespace \w+ \{/m.test(code))
    throw new SyntaxError("A namespace is not supported here: move the function out of it");
  try {
    const options = { disableESTransforms: true };
    return wrap(transform(code, { transforms: ["typescript", "imports"], ...options }).code);
  } catch (error) {
    // Its place is given apart, as for any other error.
    if (error instanceof Error) error.message = error.message.replace(/ \(\d+:\d+\)$/, "");
    throw error;
  }
}

serveScripts(wrapStripped);
