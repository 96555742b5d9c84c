// Makes a script tell which top-level statement it is at, so that one that hangs can be left out.

import { parse } from "acorn";

/**
 * @param script The learner's code inside the function that `wrap` puts round it.
 * @param skip The lines of the statements to leave out.
 */
export function withStatementMarks(script: string, skip: number[]) {
  const [wrapper] = parse(script, { ecmaVersion: "latest", locations: true }).body as any[];
  let marked = script;
  // The loop runs backward, so that each edit leaves the places of the earlier statements as they are.
  for (const { type, start, end, loc, directive } of wrapper.expression.right.body.body.reverse()) {
    // A function that is declared runs nothing, and the statement that uses `arguments` was added by `wrap`.
    if (directive || type === "FunctionDeclaration" || script.startsWith("arguments[", start))
      continue;
    const text = script.slice(start, end);
    const { line } = loc.start;
    const replacement = skip.includes(line)
      ? text.replace(/.+/g, ";")
      : `;$reached(${line});${text}`;
    marked = marked.slice(0, start) + replacement + marked.slice(end);
  }
  return marked;
}
