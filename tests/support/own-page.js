// A host's own page, with pkg/workbench/ and Pyodide copied to a path of its choosing.
import sirv from "sirv";
import { inRoot } from "../../tools/shell.js";
import { routes } from "./browser.js";

export const WORKBENCH = "/any/path/knight-workbench.js";
const FOLDERS = [
  ["/any/path/python/", sirv(inRoot("node_modules/pyodide"))],
  ["/any/path/", sirv(inRoot("pkg/workbench"))],
];

export function serveFolders(request, response) {
  const [prefix, serve] = FOLDERS.find(([prefix]) => request.url.startsWith(prefix)) ?? [];
  if (!serve) return response.writeHead(404).end();
  request.url = request.url.replace(prefix, "/");
  serve(request, response);
}

export const tagsOf = (attributes, script = WORKBENCH) =>
  `<script type="module" src="${script}"></script>${attributes
    .map((text) => `<knight-workbench ${text}></knight-workbench>`)
    .join("")}`;

/** One workbench for each text of attributes. */
export function hostWith(host, ...attributes) {
  routes.set("*", serveFolders);
  return host(tagsOf(attributes));
}

/** Sets the properties of the first workbench, and runs it. */
export const runWith = (page, properties) =>
  page.evaluate((properties) => Object.assign(workbenches[0], properties).run(), properties);
