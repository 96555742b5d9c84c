// The page's <knight-workbench>, which a script tag of its own defines, as on any host.
import { find } from "../shared/dom.ts";

await customElements.whenDefined("knight-workbench");
document.documentElement.classList.add("loaded");

export const workbench = find("knight-workbench");
