import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRoot } from "../../tools/shell.js";

/** The code blocks of one language in a Markdown file. There is always at least one. */
export function examplesIn(file, language) {
  const blocks = readFileSync(inRoot(file), "utf8").matchAll(
    new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"),
  );
  const examples = [...blocks].map(([, code]) => code);
  assert.ok(examples.length > 0, `${file} has no ${language} example`);
  return examples;
}

/** The first code block of a language after a heading. */
export function exampleUnder(file, heading, language) {
  const pattern = new RegExp(`^#+ ${heading}\n.*?^\`\`\`${language}\n(.*?)^\`\`\``, "ms");
  const [, code] = readFileSync(inRoot(file), "utf8").match(pattern) ?? [];
  assert.ok(code, `${file} has no ${language} example under “${heading}”`);
  return code;
}

/** The lines that an example says it prints, in the comments after its print statements. */
export const promisedBy = (code) =>
  [...code.matchAll(/(?:println!|console\.log)\(.*\/\/ (.*)/g)].flatMap(([, text]) =>
    text.split(", then "),
  );

/** The Content Security Policy that the docs give, and what they add to it for Trusted Types. */
export const [POLICY, TRUSTED_TYPES] = examplesIn("docs/practice.md", "text").map((text) =>
  text.replace("Content-Security-Policy:", "").replaceAll("\n", " "),
);
