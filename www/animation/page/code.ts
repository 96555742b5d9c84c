// Shows the listing beside the walk, as in index.html?code=java. The page loads this script only on
// demand.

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
