// The languages of the listings.
import { tidy } from "./typed.ts";

export const LANGUAGE_NAMES: Record<string, string> = {
  python: "Python",
  java: "Java",
  javascript: "JavaScript",
  typescript: "TypeScript",
  cpp: "C++",
  go: "Go",
  rust: "Rust",
};

/** Those that the editor has too. */
export const LANGUAGE_IDS = ["python", "javascript", "typescript", "java"] as const;

const OTHER_SPELLINGS = new Map([
  ["py", "python"],
  ["python3", "python"],
  ["js", "javascript"],
  ["ts", "typescript"],
  ["c++", "cpp"],
  ["golang", "go"],
  ["rs", "rust"],
]);

/** A language as people write it in an address. What is none of them comes back as it was given. */
export function readLanguage(text: string) {
  // A query reads each plus as a space.
  const typed = tidy(text.replace(/^c {2}$/i, "c++"));
  return Object.keys(LANGUAGE_NAMES).includes(typed) ? typed : (OTHER_SPELLINGS.get(typed) ?? text);
}
