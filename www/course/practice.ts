// practice.html: the workbench alone, for a host's frame.

import { readAddress, showComplaints } from "../shared/address.ts";
import { workbench } from "./page-workbench.ts";

const framed = parent !== window;
// A frame cannot see its host's colours, and most pages are light.
const address = readAddress(location.search);
const { theme = framed ? "light" : undefined, language, lesson } = address;
showComplaints(address.complaints);
if (theme) document.documentElement.dataset.theme = theme;
if (language) workbench.setAttribute("language", language);
if (!lesson) workbench.lesson = null;

workbench.addEventListener("verdictchange", ({ detail: { verdict, solved, language } }) => {
  // Any site may frame this page, so it is told nothing of the code.
  if (framed)
    parent.postMessage({ type: "knight-probability:verdict", verdict, solved, language }, "*");
});
