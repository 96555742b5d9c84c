// index.html?code=java: the listing beside the walk. Only a page that asks for it loads this.

import { readAddress } from "../../shared/address.js";
import { fill, find } from "../../shared/dom.js";
import { readLanguage } from "../../shared/languages.js";
import { CodePanel } from "./code-panel.js";

const walk = find("knight-walk");
// @ts-expect-error: the build defines this as the solutions' markup.
const solutions = new DOMParser().parseFromString(SOLUTIONS_MARKUP, "text/html");
const panel = new CodePanel(walk, solutions);
walk.after(fill(panel.root, { role: "region", "aria-label": "Code" }));
panel.show(readLanguage(readAddress(location.search).code ?? ""));
