import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { inRoot, root } from "../../tools/shell.js";

const git = (cwd, line) => execFileSync("git", line.split(" "), { cwd, encoding: "utf8" });

/** Like a fresh clone, but with the uncommitted changes, so that they are tested too. */
export function cloneInto(folder) {
  for (const file of git(root, "ls-files --cached --others --exclude-standard")
    .trim()
    .split("\n")) {
    if (existsSync(inRoot(file))) cpSync(inRoot(file), join(folder, file));
  }
  git(folder, "init --quiet");
  git(folder, "add .");
  git(
    folder,
    "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy",
  );
  return folder;
}

/** Cargo 1.91 and later then reuse the dependencies that this checkout has compiled. */
export const SHARING_BUILDS = { ...process.env, CARGO_BUILD_BUILD_DIR: inRoot("target") };
