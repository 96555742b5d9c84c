// The packed tarball in other people's toolchains, in a folder outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../tools/serve.js";
import { inRoot } from "../../tools/shell.js";
import { pageTest } from "../support/browser.js";
import { exampleUnder } from "../support/examples.js";
import { runWith } from "../support/own-page.js";
import { everyPath, listing, reportOf, shows } from "../support/practice.js";

const SOLVED = "0.0625 0.25";
const scratch = mkdtempSync(join(tmpdir(), "knight-consumer-"));
const project = join(scratch, "project");
after(() => rmSync(scratch, { recursive: true }));

function sh(command, args, options) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd: project,
    encoding: "utf8",
    ...options,
  });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}
const tool = (line) =>
  sh(join(project, "node_modules/.bin", line.split(" ")[0]), line.split(" ").slice(1));
/** By its package, since two versions share the name tsc. */
const tsc = (line, { version = "typescript", cwd = project } = {}) =>
  sh(
    process.execPath,
    [join(project, "node_modules", version, "bin/tsc"), "--noEmit", "--strict", ...line.split(" ")],
    { cwd },
  );
const nodeAlone = (args, cwd = project) => sh(process.execPath, args, { cwd, env: { PATH: "" } });

// Packed from a copy whose build does nothing, since that would rebuild pkg/ under the other tests.
const manifest = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
const source = join(scratch, "source");
const published = manifest.files.filter((name) => !name.startsWith("!"));
for (const name of [...published, "package.json", "README.md", "LICENSE"])
  cpSync(inRoot(name), join(source, name), { recursive: true });
mkdirSync(join(source, "tools"));
writeFileSync(join(source, "tools/build.js"), "");
const manifestWritten = statSync(join(source, "package.json")).mtimeMs;
const packing = ["pack", "--json", "--foreground-scripts=false", "--pack-destination", scratch];
const [packed] = Object.values(JSON.parse(execFileSync("npm", packing, { cwd: source })));
const tarball = join(scratch, packed.filename);
const installed = join(project, "node_modules/knight-probability");

cpSync(inRoot("tests/package/consumer"), project, { recursive: true });
for (const [file, heading, language] of [
  ["Lesson.tsx", "React", "tsx"],
  ["vue/Lesson.vue", "Vue", "vue"],
  ["vue/vite.config.js", "Vue", "js"],
]) {
  writeFileSync(join(project, file), exampleUnder("docs/embedding.md", heading, language));
}
writeFileSync(join(project, "Practice.tsx"), exampleUnder("docs/workbench.md", "React", "tsx"));
writeFileSync(join(project, "judge.js"), exampleUnder("docs/judge.md", "On the server", "js"));
sh("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit"]);
sh("npm", ["install", "--ignore-scripts", "--include=dev", "--no-audit", tarball]);
cpSync(inRoot("node_modules/pyodide"), join(project, "node_modules/pyodide"), { recursive: true });

test("ships the entries, one solver for each format, the docs, and nothing else", () => {
  const entries = ["check", "element", "index", "judge", "listings"].flatMap((name) =>
    ["cjs", "d.cts", "d.ts", "js"].map((ending) => `pkg/${name}.${ending}`),
  );
  const forWorkerd = ["pkg/check.workerd.js", "pkg/index.workerd.js", "pkg/solver.wasm"];
  const workers = ["javascript", "python", "typescript"].map((name) => `${name}-worker-HASH.js`);
  const workbench = [
    "NOTICES.txt",
    "chunk-HASH.js",
    "code-mirror-HASH.js",
    "seal-frame-HASH.js",
    "knight-workbench.d.ts",
    "knight-workbench.js",
    ...workers,
  ].map((name) => `pkg/workbench/${name}`);
  const withWasm = [
    "pkg/knight-walk.min.js",
    "pkg/wasm.cjs",
    "pkg/wasm.js",
    "pkg/workbench/checker-HASH.js",
  ];
  const unhashed = (path) => path.replace(/-[A-Z\d]{8}\./, "-HASH.");
  const linked = readFileSync(inRoot("README.md"), "utf8").match(/(?<=\]\()[^)#]+/g);
  const paths = packed.files.map(({ path }) => path).sort();
  assert.deepEqual(
    paths.map(unhashed),
    [
      ...new Set([
        "README.md",
        "package.json",
        "pkg/NOTICES.txt",
        "docs/element.png",
        "docs/heatmap.png",
        "docs/workbench.png",
        "www/heatmap.html",
        "www/heatmap.js",
        // The moving picture would make the package half as large again.
        ...linked.filter((path) => !path.endsWith(".gif")),
        ...entries,
        ...forWorkerd,
        ...withWasm,
        ...workbench,
      ]),
    ].sort(),
  );
  assert.deepEqual(
    paths
      .filter((path) => readFileSync(join(installed, path), "utf8").includes('"0061736d'))
      .map(unhashed),
    withWasm,
  );
  assert.equal(manifest.dependencies, undefined);
  assert.ok(packed.size < 1e6, `${packed.size} bytes`);
});

test("packing never writes to package.json", () =>
  assert.equal(statSync(join(source, "package.json")).mtimeMs, manifestWritten));

test("npm installs the tarball, and runs no script", () => {
  const cwd = join(scratch, "fresh");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  // The package has no tools/, so its script would fail.
  sh("npm", ["install", "--no-audit", "--foreground-scripts", tarball], { cwd });
  assert.equal(
    nodeAlone(["-p", 'require("knight-probability").knight_probability(3, 2, 0, 0)'], cwd),
    "0.0625",
  );
});

test("the wasm names no folder of the machine that built it", () => {
  const [, hex] = readFileSync(join(installed, "pkg/wasm.js"), "utf8").match(/"(0061736d\w+)"/);
  const text = Buffer.from(hex, "hex").toString("latin1");
  assert.match(text, /js-sys/);
  assert.doesNotMatch(text, /registry\/src|-[0-9a-f]{16}\//);
});

test("Node: import and require, with Rust off PATH", () => {
  assert.deepEqual([nodeAlone(["server.js"]), nodeAlone(["server.cjs"])], [SOLVED, SOLVED]);
});

test("without WebAssembly or SIMD, importing works and a call names the cause", () => {
  const script = `import { init, knight_probability } from "knight-probability"; import "knight-probability/check";
    try { knight_probability(3, 1, 0, 0); } catch (error) { console.log(error.message); }
    await init().catch((error) => console.log(error.message));`;
  const engines = [["--jitless", /^WebAssembly is missing.*Node 18/]];
  if (process.arch === "x64")
    engines.push(["--no-enable-sse4-1", /lacks WebAssembly SIMD.*Node 18/]);
  for (const [flag, message] of engines) {
    const [sync, async] = nodeAlone([flag, "--input-type=module", "-e", script]).split("\n");
    assert.match(sync, message);
    assert.equal(async, sync);
  }
});

test("publint and arethetypeswrong are clean", () => {
  assert.match(tool(`publint run ${tarball} --strict --level warning`), /All good/);
  assert.match(tool(`attw ${tarball}`), /No problems found/);
});

test("TypeScript: nodenext in both formats, and bundler with JSX and iterator helpers", () => {
  copyFileSync(join(project, "typed.ts"), join(project, "typed.cts"));
  assert.equal(tsc("--target es2022 --module nodenext typed.ts typed.cts"), "");
  const bundler = "--module esnext --moduleResolution bundler --jsx react-jsx";
  assert.equal(
    tsc(`--target esnext ${bundler} typed.ts solver-types.ts helpers.ts Lesson.tsx Practice.tsx`),
    "",
  );
});

test("TypeScript: without React's types, and in a version before iterator helpers", () => {
  const bare = join(scratch, "bare");
  const files = ["typed.ts", "solver-types.ts"];
  for (const name of ["node_modules/knight-probability", ...files, "package.json"]) {
    cpSync(join(project, name), join(bare, name), { recursive: true });
  }
  for (const version of ["typescript", "typescript-5.2"])
    assert.equal(
      tsc(`--target es2020 --module nodenext ${files.join(" ")}`, { version, cwd: bare }),
      "",
    );
});

test("a server bundle runs with no node_modules", () => {
  const alone = join(scratch, "alone");
  tool(`esbuild server.js --bundle --platform=node --outfile=${alone}/server.js`);
  assert.equal(nodeAlone(["server.js"], alone), SOLVED);
});

test("Jest with jsdom", () => {
  const report = JSON.parse(tool("jest --json --env=jsdom --testRegex=spec.cjs"));
  assert.deepEqual([report.numPassedTests, report.numFailedTests], [2, 0]);
});

test("happy-dom", () => assert.equal(nodeAlone(["happy.js"]), "0.25 hopchange"));

for (const [how, file] of [
  ["import", "request.js"],
  ["require", "required.js"],
]) {
  test(`workerd, inside a request, by ${how}`, () => {
    const bundling =
      "--bundle --format=esm --conditions=workerd --loader:.wasm=copy --asset-names=[name]";
    tool(`esbuild request=workerd/${file} ${bundling} --outdir=workerd/out`);
    const { status, stdout, stderr } = spawnSync(
      join(project, "node_modules/.bin/workerd"),
      ["test", "workerd/config.capnp"],
      { cwd: project, encoding: "utf8" },
    );
    assert.equal(status, 0, stderr);
    assert.ok(`${stdout}${stderr}`.includes(`${SOLVED} accepted`), stdout + stderr);
  });
}

async function assertPageWorks(open, url) {
  const page = await open(url, { ready: false });
  await page.waitForFunction(() => document.title && walk.survival < 1);
  assert.deepEqual(await page.evaluate(() => [document.title, walk.survival]), [
    `${SOLVED}, ${SOLVED}`,
    0.0625,
  ]);
}

async function serving(folder, use) {
  const { server, url } = await serve(join(project, folder), 0);
  await use(url).finally(() => server.close().closeAllConnections());
}

const BUNDLERS = {
  vite: "vite build --outDir vite",
  webpack: "webpack ./page.js --mode production --output-path webpack --output-filename [name].js",
  esbuild: "esbuild main=page.js worker=worker.js --bundle --minify --format=esm --outdir=esbuild",
};
for (const [name, command] of Object.entries(BUNDLERS)) {
  pageTest(`${name} builds a page and a Web Worker with no configuration`, async ({ open }) => {
    tool(command);
    const page = readFileSync(join(project, "index.html"), "utf8").replace("page.js", "main.js");
    if (name !== "vite") writeFileSync(join(project, name, "index.html"), page);
    await serving(name, (url) => assertPageWorks(open, url));
  });
}

pageTest("the Vite dev server", async ({ open }) => {
  const vite = await import(pathToFileURL(createRequire(`${project}/`).resolve("vite")));
  const server = await vite.createServer({
    root: project,
    logLevel: "silent",
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  await assertPageWorks(open, server.resolvedUrls.local[0]).finally(() => server.close());
});

pageTest("a copy of the small page works beside the installed package", async ({ open }) => {
  cpSync(join(installed, "www"), project, { recursive: true });
  await serving(".", async (url) => {
    const page = await open(`${url}heatmap.html`);
    await page.waitForFunction(() => document.forms[0].hop.value === "2 of 10");
  });
});

pageTest("Vue: the element in a component, and a walk in a ref", async ({ open }) => {
  tool("vite build vue");
  await serving("vue/dist", async (url) => {
    const page = await open(url);
    assert.equal(await page.title(), "0.125 1 0.25");
    await page.click("knight-walk >>> [aria-label=Step]");
    await page.waitForFunction(() => document.querySelector("main p").textContent === "hop 1");
    assert.equal(await page.evaluate(() => walk.n), 5);
  });
});

pageTest(
  "the docs' page with its own editor runs Python, and lights its line",
  async ({ open }) => {
    // The docs' commands, but for the download of Pyodide.
    const [install, ...copying] = exampleUnder("docs/workbench.md", "Installing", "sh").split("\n");
    assert.ok(install.endsWith(`pyodide@${manifest.devDependencies.pyodide}`));
    sh("sh", ["-ec", copying.join("\n")]);
    const markup = exampleUnder("docs/workbench.md", "Beside your own editor", "html");
    writeFileSync(join(project, "public/index.html"), markup);

    await serving("public", async (url) => {
      const page = await open(url);
      const status = () => page.$eval("#status", (output) => output.value);
      await page.click("#check");
      assert.match(await reportOf(page), /^Wrong answer/);
      assert.equal(await status(), "");

      const right = listing("forward.py");
      await page.focus("#code");
      await page.$eval("#code", (field) => field.select());
      await page.keyboard.sendCharacter(right);
      await page.click("#check");
      assert.match(await reportOf(page), /^Accepted/);
      assert.equal(await status(), "Solved");

      const litLine = () => page.$eval("#code", ({ style }) => style.getPropertyValue("--line"));
      await page.click(">>> #watch");
      await shows(page, "#trace figure");
      await page.focus(">>> #trace input");
      await page.keyboard.press("End");
      assert.match(right.split("\n")[(await litLine()) - 1], /^ +return /);
      await page.type("#code", " ");
      assert.equal(await litLine(), "0");

      await page.$eval("#code", (field) => field.select());
      await page.keyboard.sendCharacter(`${"\n".repeat(40)}def broken(:${"\n".repeat(60)}`);
      await page.click("#check");
      assert.match(await reportOf(page), /did not load/);
      const [top, height] = await page.$eval("#code", (field) => [
        field.scrollTop,
        field.clientHeight,
      ]);
      assert.equal(await litLine(), "41");
      assert.ok(top <= 20 * 40 && top + height >= 20 * 41, `scrolled to ${top}`);
    });
  },
);

pageTest(
  "the packed workbench names a mistake, finds its line, and says why code is slow",
  async ({ open }) => {
    const folder = "node_modules/knight-probability/pkg/workbench";
    const markup = `<!doctype html><script type="module" src="${folder}/knight-workbench.js"></script>
    <knight-workbench python="node_modules/pyodide"></knight-workbench>`;
    writeFileSync(join(project, "workbench.html"), markup);
    const [right] = listing("forward.py").split("\n\n# For a judge");

    await serving(".", async (url) => {
      const page = await open(`${url}workbench.html`);
      const { mistake } = await runWith(page, { code: right.replace("+=", "=") });
      assert.equal(mistake.id, "overwrites");
      const { line, code } = await page.evaluate(() => workbenches[0].findFault());
      assert.deepEqual([line, (await runWith(page, { code })).verdict], [13, "accepted"]);
      const slow = await runWith(page, { code: everyPath(1), language: "javascript" });
      assert.match(slow.message, /8\^k/);
    });
  },
);

pageTest("the docs' judge and its page give verdicts on C++", async ({ open }) => {
  const { judge } = await import(pathToFileURL(join(project, "judge.js")));
  cpSync(join(installed, "pkg/workbench"), join(project, "judged/workbench"), { recursive: true });
  const markup = exampleUnder("docs/judge.md", "On the page", "html");
  writeFileSync(join(project, "judged/index.html"), `<!doctype html>${markup}`);
  const right = listing("forward.cpp");

  await serving("judged", async (url) => {
    const page = await open(url);
    await page.exposeFunction("onServer", (code) => JSON.stringify(judge("cpp", code, 3)));
    await page.evaluate(() => {
      window.fetch = async (_, { body }) => new Response(await onServer(body));
      window.lines = record("linechange");
    });
    for (const [code, verdict, words] of [
      [right, "accepted", /^Accepted/],
      [right.replace("= 1;", "= 1"), "not-loaded", /expected .;.*\(line 13\)/],
      [right.replace("column) {", "$& if (n == 9) raise(SIGKILL);"), "error", /n = 9.*SIGKILL/],
      [right.replace("column) {", "$& if (k == 9) pause();"), "too-slow", /8\^k/],
    ]) {
      const given = await page.evaluate((code) => submit(code), code);
      assert.deepEqual([given.verdict, given.language], [verdict, "cpp"]);
      assert.match(await page.$eval(">>> #report", (node) => node.innerText), words);
    }
    assert.deepEqual(await page.evaluate(() => lines.map(([, { line }]) => line)), [13, 0]);
  });
});

pageTest(
  "React gives the workbench its code, whichever of the two starts first",
  async ({ open }) => {
    cpSync(join(installed, "pkg/workbench"), join(project, "practice/workbench"), {
      recursive: true,
    });
    tool("esbuild practice.jsx --bundle --jsx=automatic --outfile=practice/main.js");
    const scripts = [
      'await import("./workbench/knight-workbench.js");',
      'await import("./main.js");',
    ];
    for (const order of [scripts, scripts.toReversed()]) {
      const markup = `<!doctype html><main></main><script type="module">${order.join("")}</script>`;
      writeFileSync(join(project, "practice/index.html"), markup);
      await serving("practice", async (url) => {
        const page = await open(url, { ready: false });
        const check = async (verdict) => {
          await (await page.waitForSelector("main > button")).click();
          await page.waitForFunction(
            (text) => document.querySelector("output").value === text,
            {},
            verdict,
          );
        };
        await check("wrong");
        assert.match(
          await page.$eval(">>> #report", (node) => node.innerText),
          /returned undefined/,
        );
        await page.focus("textarea");
        await page.$eval("textarea", (field) => field.select());
        await page.keyboard.sendCharacter(listing("forward.js"));
        await check("accepted");
      });
    }
  },
);

pageTest("React hydrates without a warning, and stays in step", async ({ open }) => {
  mkdirSync(join(project, "react"));
  tool("esbuild render.jsx --bundle --jsx=automatic --platform=node --outfile=render.cjs");
  // React warns only in development builds.
  tool(
    'esbuild hydrate.jsx --bundle --jsx=automatic --minify --define:process.env.NODE_ENV="development" --outfile=react/main.js',
  );
  const markup = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><main>${nodeAlone(["render.cjs"])}</main><script src="main.js"></script>`;
  writeFileSync(join(project, "react/index.html"), markup);

  await serving("react", async (url) => {
    const warnings = [];
    const before = (page) =>
      page.on(
        "console",
        (message) => /warn|error/.test(message.type()) && warnings.push(message.text()),
      );
    const page = await open(url, { before });
    const hostShows = (words) =>
      page.waitForFunction(
        (words) => document.querySelector("main").textContent.includes(words),
        {},
        words,
      );

    await page.click("main button");
    await hostShows("Pause");
    await hostShows("hop 4");
    await hostShows("Play");
    await page.focus("main input");
    await page.keyboard.press("ArrowDown");
    await hostShows("hop 0");
    assert.equal(await page.evaluate(() => walk.n), 7);
    await page.evaluate(() => {
      part("[name=n]").value = "5";
      part("[name=n]").dispatchEvent(new Event("change", { bubbles: true }));
    });
    await page.waitForFunction(() => document.querySelector("main input").value === "5");
    assert.deepEqual(warnings, []);
  });
});
