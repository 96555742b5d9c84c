// A module hook that reads www/ as the bundler does: types are taken out, and text can be imported.
// Lines keep their numbers.
import { readFile } from "node:fs/promises";
import { transform } from "sucrase";

/** @type {import("node:module").LoadHook} */
export async function load(url, context, nextLoad) {
  if (context.importAttributes.type === "text") {
    const text = JSON.stringify(await readFile(new URL(url), "utf8"));
    return { format: "module", source: `export default ${text};`, shortCircuit: true };
  }
  if (!url.endsWith(".ts")) return nextLoad(url, context);
  const { source } = await nextLoad(url, { ...context, format: "module" });
  const { code } = transform(String(source), {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
  });
  return { format: "module", source: code };
}
