// A page's query string: the element's attributes, there and back.

import type { KnightWalkElement, Problem } from "../types/element.d.ts";
import { create } from "./dom.ts";
import { PROBLEM_NAMES } from "./problem.ts";
import { ATTRIBUTE_NAMES, CHOICE_NAMES, DEFAULTS, FLAG_NAMES } from "./settings.ts";
import { changeBetween } from "./text-change.ts";
import { quote, tidy } from "./typed.ts";

const NAMES = [...ATTRIBUTE_NAMES, "theme", "code", "language", "lesson"];
/** They count only with a number, since `c=newsletter` is no column. `col` can mean nothing else. */
const ALIASES = new Map([
  ["size", "n"],
  ["hops", "k"],
  ["moves", "k"],
  ["steps", "k"],
  ["r", "row"],
  ["c", "column"],
  ["col", "column"],
]);
/** What was probably meant, where spelling would not tell. Which of x and y is the row would be a guess. */
const MEANT = new Map([
  ...["x", "y", "i", "j", "start"].map((key) => [key, "row and column"] as const),
  ["cols", "column"],
  ["mode", "theme"],
  ["page", ""],
]);
const THEMES = ["light", "dark"];
const SWITCHES = [...FLAG_NAMES, "lesson"];

/** Whether a switch is on, or undefined if its text says neither. HTML's `more=more` is on too. */
function readSwitch(name: string, text: string) {
  if (["0", "n", "no", "off", "false"].includes(tidy(text))) return false;
  return ["", "1", "y", "yes", "on", "true", name].includes(tidy(text)) || undefined;
}

/** Whether one letter is added, lost or changed, or two have changed places. */
function isMisspelt(typed: string, name: string) {
  const { from, to, insert } = changeBetween(name, typed);
  const lost = name.slice(from, to);
  const isSwap = lost.length === 2 && insert === lost[1] + lost[0];
  return name.length > 1 && (isSwap || Math.max(lost.length, insert.length) === 1);
}

/** Other names, such as `utm_source`, are none of our business. */
function complaintsOn(given: Record<string, string>) {
  const unknown = Object.keys(given).filter((key) => !NAMES.includes(key));
  const ofNames = unknown.flatMap((key) => {
    const near = NAMES.find((name) => isMisspelt(key, name));
    const meant = MEANT.get(key) ?? near;
    return meant ? `“${key}” in the address was left out. Did you mean ${meant}?` : [];
  });
  const ofValues = Object.entries(given).flatMap(([name, text]) => {
    const refuse = (choices: string) => `${name} must be ${choices}, got “${quote(text)}”.`;
    if (name === "theme" && !THEMES.includes(tidy(text))) return refuse("light or dark");
    return SWITCHES.includes(name) && readSwitch(name, text) === undefined
      ? refuse("on or off")
      : [];
  });
  return [...ofNames, ...ofValues];
}

/** The attributes that a query names, and what it tells the page itself. */
export function readAddress(search: string) {
  // A link may have been encoded whole, or copied from markup, which has &amp; for each &.
  const decoded = search.includes("=") ? search : search.replace(/%3d|%26/gi, decodeURIComponent);
  const pairs = [...new URLSearchParams(decoded.replace(/&(amp(;|%3b))+/gi, "&"))]
    .map(([key, text]) => [tidy(key).replace(/^\?+/, ""), text])
    // A form sends an empty field for a value left out, while a flag is on by being there.
    .filter(([key, text]) => text.trim() !== "" || FLAG_NAMES.includes(key));
  const aliased = pairs.map(([key, text]) => [
    ((key === "col" || /\p{Nd}/u.test(text)) && ALIASES.get(key)) || key,
    text,
  ]);
  const proper = pairs.filter(([key]) => NAMES.includes(key));
  const given: Record<string, string> = Object.fromEntries([...aliased, ...proper]);
  const { theme = "", code, language, lesson = "" } = given as Record<string, string | undefined>;
  const attributes = Object.entries(given).flatMap(([name, text]) => {
    const value = FLAG_NAMES.includes(name) ? readSwitch(name, text) : text;
    return ATTRIBUTE_NAMES.includes(name) && value !== undefined ? [[name, String(value)]] : [];
  });
  return {
    attributes: Object.fromEntries(attributes) as Record<string, string>,
    theme: THEMES.find((known) => known === tidy(theme)),
    code: code && readSwitch("code", code) === false ? undefined : code,
    language,
    lesson: readSwitch("lesson", lesson) ?? true,
    complaints: complaintsOn(given),
  };
}

/** Over the top of the page, so that nothing moves. It goes when the visitor goes on. */
export function showComplaints(complaints: string[]) {
  if (complaints.length === 0) return;
  const notice = create("p", { class: "address-notice", role: "alert" }, complaints.join(" "));
  document.body.append(notice);
  for (const type of ["click", "keydown"])
    addEventListener(type, () => notice.remove(), { capture: true, once: true });
}

export const queryOfProblem = (problem: Problem) =>
  new URLSearchParams(PROBLEM_NAMES.map((name) => [name, String(problem[name])]));

/** @param overrides What the element does not know. Undefined leaves a name out. */
export function writeAddress(
  walk: KnightWalkElement,
  overrides: Record<string, string | undefined>,
) {
  const query = queryOfProblem(walk);
  const usual = { ...DEFAULTS, hop: 0, substep: 0, written: false, more: false, editable: true };
  const optional = [
    "speed",
    "hop",
    "substep",
    "selected",
    "written",
    "panels",
    "more",
    "editable",
  ] as const;
  for (const name of [...CHOICE_NAMES, ...optional]) {
    if (walk[name] !== usual[name]) query.set(name, String(walk[name]));
  }
  for (const [name, text] of Object.entries(overrides)) {
    if (text) query.set(name, text);
    else query.delete(name);
  }
  return `?${String(query).replace("%2C", ",")}`;
}
