/**
 * Paper is light, and a canvas is printed as it was last drawn.
 * @param prepare Makes the page's own changes for paper, and returns how to undo them.
 */
export function printInLight(prepare?: () => () => void) {
  const { dataset } = document.documentElement;
  function beforePrint() {
    const { theme = "" } = dataset;
    dataset.theme = "light";
    const undo = prepare?.();
    for (const walk of document.querySelectorAll("knight-walk"))
      walk.dispatchEvent(new Event("beforeprint"));
    function afterPrint() {
      dataset.theme = theme;
      undo?.();
    }
    // Within the event, Chromium starts no transition, and boards learn of their colours by those.
    addEventListener("afterprint", () => setTimeout(afterPrint), { once: true });
  }
  addEventListener("beforeprint", beforePrint);
}
