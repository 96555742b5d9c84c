// A page's query string: the element's attributes, there and back.

import type { KnightWalkElement } from "../types/element.d.ts";
import { ATTRIBUTE_NAMES, CHOICE_NAMES, DEFAULTS, FLAG_NAMES, PROBLEM_NAMES } from "./settings.ts";

/** The attributes that a query names, and what it tells the page itself. */
export function readAddress(search: string) {
  const pairs = [...new URLSearchParams(search)].map(([key, text]) => [
    key.trim().toLowerCase(),
    text,
  ]);
  const aliased = pairs.filter(([key]) => key === "col").map(([, text]) => ["column", text]);
  // A form sends an empty field for a value left out, while a flag is on by being there.
  const given = [...aliased, ...pairs].filter(
    ([name, text]) => text.trim() !== "" || FLAG_NAMES.includes(name),
  );
  const { theme, code, language, lesson } = Object.fromEntries(given) as Record<
    string,
    string | undefined
  >;
  return {
    attributes: Object.fromEntries(given.filter(([name]) => ATTRIBUTE_NAMES.includes(name))),
    theme: ["light", "dark"].find((known) => known === theme?.trim().toLowerCase()),
    code,
    language,
    lesson,
  };
}

/** @param overrides What the element does not know. Undefined leaves a name out. */
export function writeAddress(
  walk: KnightWalkElement,
  overrides: Record<string, string | undefined>,
) {
  const query = new URLSearchParams(PROBLEM_NAMES.map((name) => [name, String(walk[name])]));
  const usual = { ...DEFAULTS, hop: 0, substep: 0, editable: true };
  const optional = ["speed", "hop", "substep", "selected", "panels", "editable"] as const;
  for (const name of [...CHOICE_NAMES, ...optional]) {
    if (walk[name] !== usual[name]) query.set(name, String(walk[name]));
  }
  for (const [name, text] of Object.entries(overrides)) {
    if (text) query.set(name, text);
    else query.delete(name);
  }
  return `?${String(query).replace("%2C", ",")}`;
}
