// A module hook that takes the types out of www/'s TypeScript. Lines keep their numbers.
import { transform } from "sucrase";

/** @type {import("node:module").LoadHook} */
export async function load(url, context, nextLoad) {
  if (!url.endsWith(".ts")) return nextLoad(url, context);
  const { source } = await nextLoad(url, { ...context, format: "module" });
  const { code } = transform(String(source), {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
  });
  return { format: "module", source: code };
}
