import type { Run } from "./check.js";

export type { Run };

export interface Program {
  /** `main.py`, `Main.java` or `main.cpp`. Java's class to run is `Main`. */
  file: string;
  source: string;
}

/**
 * One whole program that runs `code` on every input. It reads no stdin, and drops what the solution
 * prints. It is no sandbox: run it as you run any submission. It needs Python 3.8, JDK 11, or g++ with
 * C++11, or later, on Linux. Whatever is wrong with `code` comes out as a verdict, and not as an error here.
 *
 * Damage from pasting is repaired, and line numbers stay the learner's. Of several solutions, the class
 * `Solution` is preferred, and the verdict says which was run. The file holds no answers.
 */
export function programFor(language: "python" | "java" | "cpp", code: string): Program;

export interface Output {
  /** All that was printed, also after a crash or a time limit. It is about 31 KB, and under 1 MB. */
  stdout?: string | null;
  /** With the compiler's messages, if `ended` is `compile`. */
  stderr?: string | null;
  /** `crash` is for a signal, or any status but 0. If you ended it yourself, say `time`, or for too much output, `exit`. */
  ended: "exit" | "crash" | "time" | "compile";
  /** Such as `SIGKILL`, which the program cannot report itself. Without it, `stderr` is searched for one. */
  signal?: string | null;
}

/** Gives the run, for `checkResults` or a workbench's `show()`. */
export function readOutput(output: Output): Run;
