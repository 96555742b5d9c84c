import { html } from "lit-html";

/** A message marks its code with backticks. */
export const withCode = (message: string) =>
  message
    .split("`")
    .map((text, index) => (index % 2 ? html`<code translate="no">${text}</code>` : text));
