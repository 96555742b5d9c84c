// Java, from the download to the command that the page shows.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { browserName, pageTest } from "../../support/browser.js";
import { listing, openEditor, paste, run } from "../../support/practice.js";

const RIGHT = listing("forward.java");
const noJava = spawnSync("javac", ["-version"]).status !== 0 && !process.env.CI;
const skip = (noJava || browserName !== "chromium") && "needs javac and Chromium's protocol";
const downloadPath = mkdtempSync(join(tmpdir(), "knight-java-"));
after(() => rmSync(downloadPath, { recursive: true }));

/** All downloads go into one folder, under the names that the browser gives them. */
async function openJava(open, java) {
  const page = await openEditor(open, "java");
  const session = await page.browser().target().createCDPSession();
  const behaviour = { behavior: "allow", downloadPath, eventsEnabled: true };
  await session.send("Browser.setDownloadBehavior", behaviour);
  const downloads = new EventTarget();
  session.on("Browser.downloadProgress", ({ state }) => downloads.dispatchEvent(new Event(state)));
  async function check(code) {
    await Promise.all([once(downloads, "completed"), run(page, code)]);
    const [command, file] = await page.$eval(">>> #report code", (code) =>
      code.textContent.split(" "),
    );
    const { status, stdout, stderr } = spawnSync(java ?? command, [file], {
      cwd: downloadPath,
      encoding: "utf8",
    });
    return `${status} ${stdout}${stderr}`;
  }
  return { page, check };
}

pageTest(
  "the command shown checks the code on screen, which can be marked solved",
  async ({ open }) => {
    const { page, check } = await openJava(open);
    const shortcut = RIGHT.replace("column) {", "column) { if (n == 3 && row == 1) return 0;");
    assert.match(
      await check(shortcut),
      /^1 Wrong answer for n = 3, k = 1, row = 1.* 2 of the 8 paths stay on. Yours counts 0/,
    );
    assert.match(
      await check(RIGHT),
      /^0 One hop: right.\nA few hops: right.\nEvery input: right.\nAccepted: all 15/,
    );
    const report = () => page.$eval(">>> #report", (node) => node.innerText);
    await paste(page, shortcut);
    assert.match(await report(), /^This is old/);
    assert.doesNotMatch(await report(), /It printed/);
    await paste(page, RIGHT);
    assert.match(await report(), /It printed “Accepted” or “Solved, but imprecise”/);
    await page.click(">>> #report button");
    assert.equal(await page.$eval(">>> #progress", (badge) => badge.textContent), "✓ Solved");
  },
  skip,
);

// From 25, methods with no class parse as a file of their own kind.
for (const [name, java] of [["the default JDK"], ["JDK 25", process.env.JAVA_25 ?? ""]]) {
  pageTest(
    `in ${name}, any class will do, and errors have the editor's lines`,
    async ({ open }) => {
      const { check } = await openJava(open, java);
      const header = "/* import no.such; */ package a.b;\nimport java.util.List;\n";
      const nested = `${header}public class Drill { ${RIGHT.replace(/.*class Solution/s, "class Horse")} }`;
      assert.match(await check(`${nested}// ♞ <<cases>> $& \\ "`), /^0 .*\nAccepted/s);
      const bare = (body) =>
        `${header}static\u00a0double knightProbability(int n, int k, int r, int c) {\n${body}\n}`;
      assert.match(
        await check(bare("throw new Error(“no”);")),
        /^1 Error for n = 3.*: no \(line 4\)/,
      );
      const methods = RIGHT.replace(/.*class Solution \{/s, "").replace(/\}\s*$/, "");
      assert.match(await check(methods), /^0 .*\nAccepted/s);
      assert.match(await check(bare("return 0")), /^1 \S+:4: error: ';' expected\nreturn 0\n/);
      const misspelt =
        "class A {\n  double knightProbability(int n, int k, int r, int c) {\n\n return x; } }";
      assert.match(await check(misspelt), /^1 \S+:4: error: cannot find symbol/);
    },
    skip || (java === "" && "needs JAVA_25, the path of its java"),
  );
}
