// index.html?code=java: the listing beside the walk. Only a page that asks for it loads this.

import { find } from "../../shared/dom.ts";
import { trusted } from "../../shared/trusted.ts";
import { CodePanel } from "./code-panel.ts";

const region = find("section", "#code");
// @ts-expect-error: the build defines this as the solutions' markup.
const markup = trusted("createHTML", SOLUTIONS_MARKUP);
const solutions = new DOMParser().parseFromString(markup, "text/html");

customElements.whenDefined("knight-walk").then(() => {
  const panel = new CodePanel(find("knight-walk"), solutions);
  const show = () => panel.show(`${region.dataset.language}`);
  region.append(panel.root);
  new MutationObserver(show).observe(region, { attributeFilter: ["data-language"] });
  show();
});
