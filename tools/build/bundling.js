// The esbuild options that the package and the site share.
import { build } from "esbuild";
import { inRoot, root } from "../shell.js";

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, with: attributes }) => {
      if (attributes.type !== "text") return undefined;
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
      });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

export const bundling = {
  absWorkingDir: root,
  bundle: true,
  target: ["chrome96", "firefox90", "safari16.4", "node18"],
  // package.json's `sideEffects` describes pkg/, not these sources.
  ignoreAnnotations: true,
  inject: [inRoot("www/solver/text-decoder.ts")],
  plugins: [stylesAsText],
};
