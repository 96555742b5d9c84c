// Turns TypeScript, or JavaScript that is a module, into a plain script.
import { transform } from "sucrase";
import { wrap } from "./script.js";

/** @param {string} code */
const strip = (code) =>
  transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;

/**
 * After an error in an arrow function's body, Sucrase reads its parameters as a mere bracket, and
 * blames the arrow. A function with one bare parameter gets no such second reading.
 *
 * @param {any} error
 * @param {string} code
 * @returns {any}
 */
function innermost(error, code) {
  const [arrow] = code.slice(error.pos).match(/^(?::[^=;]*)?=>/) ?? [];
  if (!arrow) return error;
  const end = error.pos + arrow.length;
  const body = `async _ =>${code.slice(0, end).replace(/./g, "")}${code.slice(end)}`;
  try {
    strip(body);
    return error;
  } catch (inner) {
    return innermost(inner, body);
  }
}

/**
 * Removes the types, and makes the exports CommonJS.
 *
 * @param {string} code
 */
export function wrapStripped(code) {
  // Sucrase would drop one whole, as if it held only types.
  if (/^(export )?namespace \w+ \{/m.test(code))
    throw new SyntaxError("A namespace is not supported here: move the function out of it");
  try {
    return wrap(strip(code));
  } catch (outer) {
    const error = innermost(outer, code);
    // Its place is given apart, as for any other error.
    error.message = error.message.replace(/ \(\d+:\d+\)$/, "");
    throw error;
  }
}
