// @ts-ignore: React's types are optional.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BatchResult, Input, Result, Run, Stage } from "./check.js";

/** `cpp` is only for showing a judge's runs, with no `editor` panel. */
export type Language = "python" | "javascript" | "typescript" | "java" | "cpp";

/**
 * The checker's result for the code as it was when the run began, or why there is none. Then it has no
 * `passed`, `total` and so on. A wrong solution is stopped after about a second, and a case that was
 * not reached does not count in `passed`.
 */
export interface Verdict extends Partial<Omit<BatchResult, "verdict">> {
  /** An open set. */
  verdict:
    | BatchResult["verdict"]
    | "not-loaded"
    | "too-slow"
    | "crashed"
    | "stopped"
    | "unavailable"
    | "downloaded"
    | "marked-solved";
  solved: boolean;
  language: Language;
  message: string;
  /** Where nothing was graded, each has `passed: null`. */
  stages: Stage[];
}

export interface Fault {
  /** One or two lines of the code as it is. A line that is added has the number of the one below it. */
  lines: number[];
  /** The first of them. */
  line: number;
  /** The whole source, mended. */
  code: string;
  /**
   * It is false in two cases. Code that ignores k gets a change that passes only the stage `one-hop`.
   * Code with no memo may get one that leaves no wrong result, though its time multiplies with each hop.
   */
  solved: boolean;
}

/** All bubble, and are composed. */
export interface KnightWorkbenchEventMap {
  /** After each run or `show()` that a newer job has not replaced. */
  verdictchange: CustomEvent<Verdict>;
  /** The line that the recorded run is at, the faulty one, or that of an error. It counts from 1, and 0 is none. */
  linechange: CustomEvent<{ line: number }>;
  /** The boards have something else to show, or nothing. */
  boardschange: CustomEvent<{ shown: boolean }>;
}

type Results = Run | readonly Result[] | Float64Array;
type Events = KnightWorkbenchEventMap & HTMLElementEventMap;

// biome-ignore lint/complexity/noUselessEmptyExport: without it, a declaration file exports its private types too.
export {};

/**
 * `<knight-workbench>`: runs a solution, names its mistake, and draws it on the board.
 *
 * Properties that are set in one task mean the same in any order. A method moves neither the focus nor
 * the page, and keys typed in its fields do not reach yours, but for a Tab or Escape that it does not use.
 * Removing it stops its job, ends its workers, and drops the editor's undo history.
 */
export interface KnightWorkbenchElement extends HTMLElement {
  /** A change clears the results, and opens that language's draft unless `code` is yours. */
  language: Language;
  /**
   * The panels to show, separated by spaces. Null shows them all. `editor` includes the language menu
   * and Run. `input` has Try it, and with `boards` also Watch.
   */
  panels: string | null;
  /** The address of Pyodide's folder. */
  python: string | null;
  /** The address of the page that hints link to. */
  lesson: string | null;
  /** All that remember on one origin share one draft for each language. Without it, nothing is stored. */
  remember: boolean;
  get code(): string;
  /**
   * Null and undefined leave it as it is. With the `input` or `printed` panel, the first change starts the
   * language's download. With `remember` it is stored, and a draft that it replaces is offered back,
   * unless there is no `editor` panel, you had read or set that draft, and most of it is left.
   */
  set code(code: string | null | undefined);
  /** The message about a bad attribute, if any. Every method but `stop()` rejects with it. */
  readonly error: string | null;

  /**
   * Code may have 100,000 characters. Python recurses 600 levels deep, and TypeScript may have no
   * namespace or decorator. It rejects in C++, which nothing here runs.
   */
  run(): Promise<Verdict>;
  /**
   * Resolves once the run is on show, and rejects if there is nothing to show, or no `boards` panel.
   * n and k go up to 8. A recording ends at 10,000 steps, 3 seconds or 30 nested calls.
   * It leaves out calls that `@cache` answers, generators, and the cells beyond the board of a table of over 1,500.
   */
  watch(input: Input): Promise<void>;
  /**
   * After a failed run, looks for a change that works. The workbench's own code is not altered.
   * Code that ignores k is searched only until it passes one hop.
   * Code that is only slow is searched if it has a memo, which a slip may have spoiled.
   *
   * The result is null if nothing is found in time, if the search is stopped or cannot start, or if the
   * code is edited meanwhile. It rejects in Java and C++, and if this code has no verdict.
   */
  findFault(): Promise<Fault | null>;
  /**
   * `results` are as for `checkResults`. With a promise of them, the verdict belongs to the code as it is
   * now, and `stop()` or a newer job ends the wait as `stopped`. If the promise rejects, so does this.
   */
  show(results: Results | PromiseLike<Results>): Promise<Verdict>;
  stop(): void;

  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: KnightWorkbenchElement, event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

/** The element's own JSX props. */
export type KnightWorkbenchProps = Partial<
  Pick<KnightWorkbenchElement, "language" | "panels" | "python" | "lesson" | "remember" | "code">
> & {
  [Type in keyof KnightWorkbenchEventMap as `on${Type}`]?: (
    event: KnightWorkbenchEventMap[Type],
  ) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    "knight-workbench": KnightWorkbenchElement;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-workbench": KnightWorkbenchProps &
        DetailedHTMLProps<HTMLAttributes<KnightWorkbenchElement>, KnightWorkbenchElement>;
    }
  }
}
