import { buildAll } from "./build/all.js";
import { command, inRoot } from "./shell.js";

const USUAL_PORT = 8080;

await command(async () => {
  const asked = process.env.PORT?.trim();
  if (asked && !(/^\d+$/.test(asked) && Number(asked) <= 65535)) {
    throw new Error(`PORT must be a whole number from 0 to 65535, got "${asked}".`);
  }
  await buildAll();
  const { serve } = await import("./serve.js");
  const { url } = await serve(inRoot("dist"), Number(asked || USUAL_PORT)).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (asked) throw new Error(`Port ${asked} is in use. Set PORT to another, or leave it unset.`);
    return serve(inRoot("dist"), 0);
  });
  console.log(`Serving at ${url} (Ctrl+C stops)
  the small page  ${url}heatmap.html
  the animation   ${url}index.html
  the course      ${url}problem.html`);
});
