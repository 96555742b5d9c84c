// Turns TypeScript, or JavaScript that is a module, into a plain script.
import { tokenizer } from "acorn";
import { transform } from "sucrase";
import { linesOf } from "../../edits/program.ts";
import { wrap } from "./script.ts";

/** `module` is its older name. One that is only declared holds no code. */
const NAMESPACE = /(?<!declare +|[\w$.])(namespace|module)[ \t]+[\p{ID_Continue}$.]+\s*[{/]/u;

const strip = (code: string) =>
  transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;

/**
 * After an error in an arrow function's body, Sucrase reads its parameters as a mere bracket, and
 * blames the arrow. A function with one bare parameter gets no such second reading.
 */
function innermost(error: any, code: string): any {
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

const unsupported = (message: string, line: number) =>
  Object.assign(new SyntaxError(message), { loc: { line } });

/** Sucrase would drop one whole, as if it held only types. */
function refuseNamespace(code: string) {
  if (!NAMESPACE.test(code)) return;
  // These have no comments, and their strings are masked.
  const lines = linesOf(code, false);
  const heading = lines.find((line, at) => {
    const found = NAMESPACE.exec(`${line.code} ${lines[at + 1]?.code}`);
    return found && found.index < line.code.length;
  });
  if (heading)
    throw unsupported(
      "A namespace is not supported here: move the function out of it",
      heading.number,
    );
}

/** Sucrase leaves one in, and the browser then blames only "an invalid token". */
function refuseDecorator(script: string) {
  if (!script.includes("@")) return;
  try {
    Array.from(tokenizer(script, { ecmaVersion: "latest" }));
  } catch (error) {
    const { pos, loc } = error as { pos: number; loc: { line: number } };
    if (script[pos] === "@")
      throw unsupported(
        "A decorator is not supported here: do its work in the method itself",
        loc.line,
      );
  }
}

/** Removes the types, and makes the exports CommonJS. */
export function wrapStripped(code: string) {
  refuseNamespace(code);
  try {
    const script = strip(code);
    refuseDecorator(script);
    return wrap(script);
  } catch (outer) {
    const error = innermost(outer, code);
    // Its place is given apart, as for any other error.
    error.message = error.message.replace(/ \(\d+:\d+\)$/, "");
    throw error;
  }
}
