// Runs programFor's programs with real compilers, as a host's judge would.
import { execFile, spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkResults } from "knight-probability/check";
import { programFor, readOutput } from "knight-probability/judge";

const { JAVA_25, OLD_PYTHON } = process.env;

/** Each has the language, and its commands. All but the last compile. */
export const TOOLS = {
  "g++": ["cpp", "g++ -std=gnu++20 -O2 main.cpp -o main", "./main"],
  "the default JDK": ["java", "javac Main.java", "java Main"],
  "JDK 25": ["java", `${JAVA_25} Main.java`],
  "the default Python": ["python", "python3 main.py"],
  "Python 3.8": ["python", `${OLD_PYTHON} main.py`],
};

/** A reason to skip, or false. */
export function lacks(tool) {
  const [program] = TOOLS[tool][1].split(" ");
  if (program === "undefined") return "needs JAVA_25 or OLD_PYTHON, the path of that program";
  return spawnSync(program, ["--version"]).status !== 0 && !process.env.CI && `needs ${program}`;
}

/** @param stopsAt The time limit strikes once the output matches this, so no test waits for a clock. */
function execute(command, cwd, stopsAt) {
  const [program, ...given] = command.split(" ");
  return new Promise((resolve) => {
    const child = execFile(program, given, { cwd, timeout: 120_000 }, (error, stdout, stderr) => {
      const failure = child.killed ? "time" : "crash";
      resolve({ stdout, stderr, ended: error ? failure : "exit" });
    });
    let printed = "";
    child.stdout.on("data", (text) => {
      printed += text;
      if (stopsAt?.test(printed)) child.kill();
    });
  });
}

export async function outputOf(tool, code, stopsAt) {
  const [language, ...commands] = TOOLS[tool];
  const { file, source } = programFor(language, code);
  const cwd = await mkdtemp(join(tmpdir(), "knight-judge-"));
  try {
    await writeFile(join(cwd, file), source);
    const built = commands.length > 1 && (await execute(commands[0], cwd));
    if (built && built.ended !== "exit") return { ...built, ended: "compile" };
    return await execute(commands.at(-1), cwd, stopsAt);
  } finally {
    await rm(cwd, { recursive: true });
  }
}

/** By way of JSON, as from a server to its page. */
export const runOf = (output) => JSON.parse(JSON.stringify(readOutput(output)));

export const verdictOn = async (...given) => checkResults(runOf(await outputOf(...given)));
