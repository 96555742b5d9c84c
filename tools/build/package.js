// www/ to pkg/, the npm package.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { ENGLISH } from "../../www/animation/words/english.ts";
import { inRoot, say } from "../shell.js";
import { minifyAgain } from "./bundle.js";
import { bundling } from "./bundling.js";
import { listingsModule } from "./listings.js";
import { NOTICES, packagesIn, writeNotices } from "./notices.js";
import { buildWorkbench } from "./workbench.js";

/** Each becomes one file, which the others import. `wasm` is shared but not exported. */
const MODULES = {
  wasm: inRoot("www/solver/wasm.ts"),
  index: inRoot("www/solver/index.ts"),
  element: inRoot("www/animation/index.ts"),
  check: inRoot("www/course/check/index.ts"),
  judge: inRoot("www/course/judge/index.ts"),
};

/** Gives what the site needs to know of the workbench. */
export async function buildPackage() {
  say("Writing pkg/");
  await rm(inRoot("pkg"), { recursive: true, force: true });
  await mkdir(inRoot("pkg"));
  const [metafiles, workbench] = await Promise.all([
    Promise.all([buildModules("esm", ".js"), buildModules("cjs", ".cjs"), buildScriptTag()]),
    buildWorkbench(),
    ...["index", "element", "check", "judge", "listings"].map(writeTypes),
    ...["index", "check"].map(writeForWorkerd),
    copyFile(inRoot("target/glue/solver_bg.wasm"), inRoot("pkg/solver.wasm")),
  ]);
  const outputs = metafiles.flatMap(({ outputs }) => Object.values(outputs));
  writeNotices(inRoot("pkg"), outputs.flatMap(packagesIn));
  return workbench;
}

async function buildScriptTag() {
  const { outputFiles, metafile } = await build({
    ...bundling,
    metafile: true,
    entryPoints: [MODULES.element],
    minify: true,
    write: false,
  });
  // The function keeps the script's names out of the host's page.
  const script = `(()=>{${await minifyAgain(outputFiles[0].text, false)}})();`;
  // Hosts copy this file alone.
  const pointer = `/*! Licences: ${NOTICES} beside this file, or in npm's knight-probability */`;
  await writeFile(inRoot("pkg/knight-walk.min.js"), `${pointer}\n${script}\n`);
  return metafile;
}

/**
 * @param {"esm" | "cjs"} format
 * @param {string} extension
 */
async function buildModules(format, extension) {
  /** @type {import("esbuild").Plugin} */
  const importSiblings = {
    name: "import-siblings",
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
        const target = resolve(resolveDir, path);
        const [name] = Object.entries(MODULES).find(([, source]) => source === target) ?? [];
        if (!name || kind === "entry-point") return undefined;
        return { path: `./${name}${extension}`, external: true };
      });
    },
  };
  const listings = build({
    stdin: { contents: listingsModule() },
    outfile: inRoot(`pkg/listings${extension}`),
    format,
    platform: "node",
  });
  const modules = build({
    ...bundling,
    metafile: true,
    entryPoints: MODULES,
    outdir: inRoot("pkg"),
    outExtension: { ".js": extension },
    format,
    plugins: [importSiblings, ...bundling.plugins],
  });
  const [{ metafile }] = await Promise.all([modules, listings]);
  return metafile;
}

/**
 * Code that exports all that an entry does. `export *` leaves out the solver's default export.
 *
 * @param {string} name
 * @param {string} extension
 */
function reexport(name, extension) {
  const lists = name === "index" ? ["*", "{ init as default }"] : ["*"];
  return lists.map((list) => `export ${list} from "./${name}${extension}";\n`).join("");
}

/** @param {string} types Its interface `Words` gains each key, with the English text for an editor to show. */
function listWords(types) {
  const { locale, ...texts } = ENGLISH;
  const keys = Object.entries(texts).map(
    ([key, text]) => `  /** ${typeof text === "string" ? text : text.other} */\n  ${key}?: Text;\n`,
  );
  return types.replace("export interface Words {\n", (opening) => opening + keys.join(""));
}

/**
 * Both formats share one declaration, so a project that uses both sees one class.
 *
 * @param {string} name
 */
async function writeTypes(name) {
  const types = listWords(await readFile(inRoot(`www/types/${name}.d.ts`), "utf8"));
  await writeFile(inRoot(`pkg/${name}.d.cts`), types.replace(/(?<="\.\/\w+)\.js"/g, '.cjs"'));
  await writeFile(inRoot(`pkg/${name}.d.ts`), reexport(name, ".cjs"));
}

/**
 * workerd refuses to compile bytes during a request, but imports a wasm file compiled.
 *
 * @param {string} name
 */
function writeForWorkerd(name) {
  const code = `import compiled from "./solver.wasm";
import { startFrom } from "./wasm.js";
startFrom(compiled);
${reexport(name, ".js")}`;
  return writeFile(inRoot(`pkg/${name}.workerd.js`), code);
}
