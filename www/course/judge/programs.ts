// One whole program in each language, which runs a solution on every input and prints what output.ts reads.
// It holds no answers, so there is nothing in it for a solution to copy.

import { readLanguage } from "../../shared/languages.ts";
import type * as Api from "../../types/judge.d.ts";
import { checkInputs } from "../check/inputs.ts";
import { describeValue } from "../check/trials/wording.ts";
import { javaProgram } from "../source/java.ts";
import { LoadError } from "../source/load-error.ts";
import { LOADING_MODULES } from "../source/python/modules.ts";
import { candidatesOf, fullyRepaired } from "../source/repair.ts";
import { fill, inAscii } from "../source/text.ts";
import { cppProgram } from "./cpp.ts";
import javaDriver from "./driver.java.txt" with { type: "text" };
import pythonDriver from "./driver.py" with { type: "text" };
import { recordOf } from "./records.ts";

const INPUTS = checkInputs.map(({ n, k, row, column }) => [n, k, row, column]);

function pythonProgram(code: string) {
  const given = { modules: LOADING_MODULES, candidates: candidatesOf(code), inputs: INPUTS };
  const json = inAscii(JSON.stringify(given));
  return `${pythonDriver}\n\nrun(**json.loads(${JSON.stringify(json)}))\n`;
}

/** `printing` gives a program that only prints one line. */
const LANGUAGES = {
  python: {
    file: "main.py",
    program: pythonProgram,
    printing: (line: string) => `print("${line}")\n`,
  },
  java: {
    // Judge0 and its like run no class of another name.
    file: "Main.java",
    program: (code: string) => {
      const inputs = INPUTS.map((input) => input.join(" ")).join();
      return javaProgram(fullyRepaired(code), fill(javaDriver, { inputs }));
    },
    printing: (line: string) =>
      `public class Main { public static void main(String[] args) { System.out.println("${line}"); } }\n`,
  },
  cpp: {
    file: "main.cpp",
    program: (code: string) => cppProgram(fullyRepaired(code), INPUTS),
    printing: (line: string) =>
      `#include <cstdio>\nint main() { std::fputs("${line}\\n", stdout); }\n`,
  },
};

export const programFor: typeof Api.programFor = (language, code) => {
  const id = typeof language === "string" && readLanguage(language);
  const [, setup] = Object.entries(LANGUAGES).find(([name]) => name === id) ?? [];
  if (!setup)
    throw new RangeError(`language must be python, java or cpp, got ${describeValue(language)}`);
  if (typeof code !== "string")
    throw new TypeError(`code must be a string, got ${describeValue(code)}`);
  const { file, program, printing } = setup;
  try {
    return { file, source: program(code) };
  } catch (error) {
    // What is wrong with a learner's code is a verdict, and no error of the host's.
    if (!(error instanceof LoadError)) throw error;
    return { file, source: printing(recordOf(0, "unloaded", error.message)) };
  }
};
