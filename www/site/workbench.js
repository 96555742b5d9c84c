// Defines <knight-workbench> with the site's own files, which the build lists in the page.
import { defineWorkbench } from "../practice/index.js";
import { find } from "../shared/dom.js";

defineWorkbench(JSON.parse(find("script", "#files").text), document.baseURI);
document.documentElement.classList.add("loaded");

export const workbench = find("knight-workbench");
