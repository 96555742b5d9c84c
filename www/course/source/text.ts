// For writing a program as text.

/** Fills each `<<name>>` of a template. What is put in is not read again. */
export const fill = (template: string, parts: Record<string, string | number>) =>
  template.replace(/<<(\w+)>>/g, (_, name) => String(parts[name]));

/** For Java or JSON. A compiler may read a file in any encoding, and escapes mean the same in all. */
export const inAscii = (text: string) =>
  text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
