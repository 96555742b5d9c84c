// knight-probability/judge: a program for a host's judge to run, and the reader of its output.

export { readOutput } from "./output.ts";
export { programFor } from "./programs.ts";
