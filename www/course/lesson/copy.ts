// The listings' copy buttons.
import { find } from "../../shared/dom.ts";

const CONFIRMATION_MS = 2000;

export function startCopyButtons() {
  for (const listing of document.querySelectorAll(".listing")) {
    const [button, code] = [find("button", "", listing), find("code", "", listing)];
    button.addEventListener("click", async () => {
      const lines = [...code.querySelectorAll(":scope > :not([hidden])")];
      try {
        await navigator.clipboard.writeText(lines.map((line) => line.textContent).join(""));
        button.textContent = "Copied";
      } catch {
        // Without HTTPS or permission there is no clipboard, but the reader can still copy a selection.
        getSelection()?.selectAllChildren(code);
        button.textContent = "Selected: now copy it";
      }
      setTimeout(() => {
        button.textContent = "Copy";
      }, CONFIRMATION_MS);
    });
  }
}
