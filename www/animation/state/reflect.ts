// The properties that mirror attributes.
import { PROBLEM_NAMES } from "../../shared/problem.ts";
import {
  CHOICE_NAMES,
  DEFAULTS,
  FLAG_NAMES,
  LARGEST_N,
  Reader,
  writeSquare,
} from "../../shared/settings.ts";
import { isOn, parseNumber } from "../../shared/typed.ts";

/** Converts a property's value to an attribute's text, or to null to remove it. Never throws. */
export function toText(value: unknown) {
  try {
    return value === null || value === undefined ? null : String(value);
  } catch {
    return "an object";
  }
}

export function reflectAttributes(prototype: HTMLElement) {
  const reflect = (
    name: string,
    read: (reader: Reader, text: string | null) => unknown,
    write = toText,
  ) =>
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        const text = this.getAttribute(name);
        return read(new Reader(() => text), text);
      },
      set(value) {
        const text = write(value);
        if (text === null) this.removeAttribute(name);
        // `written` is set even if it is unchanged. The state turns it off when `selected` changes,
        // unless it was set again in the same task.
        else if (text !== this.getAttribute(name) || name === "written")
          this.setAttribute(name, text);
      },
    });

  for (const name of [...PROBLEM_NAMES, "speed"])
    reflect(name, (reader) => parseNumber(reader.text(name)));
  for (const name of CHOICE_NAMES) reflect(name, (reader) => reader.choice(name) ?? DEFAULTS[name]);
  for (const name of FLAG_NAMES) {
    reflect(
      name,
      (_, text) => isOn(text),
      (value) => ((typeof value === "string" ? isOn(value) : value) ? "" : null),
    );
  }
  reflect("selected", (reader) => writeSquare(reader.selected(LARGEST_N)));
  reflect("panels", (reader) => reader.panels()?.join(" ") ?? null);
}
