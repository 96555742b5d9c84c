// index.html?code=java: the listing beside the walk. Only a page that asks for it loads this.

import { readAddress } from "../../shared/address.ts";
import { fill, find } from "../../shared/dom.ts";
import { readLanguage } from "../../shared/languages.ts";
import { CodePanel } from "./code-panel.ts";

const walk = find("knight-walk");
// @ts-expect-error: the build defines this as the solutions' markup.
const solutions = new DOMParser().parseFromString(SOLUTIONS_MARKUP, "text/html");
const panel = new CodePanel(walk, solutions);
walk.after(fill(panel.root, { role: "region", "aria-label": "Code" }));
panel.show(readLanguage(readAddress(location.search).code ?? ""));
