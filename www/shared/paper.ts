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
    function afterPrint() {
      dataset.theme = theme;
      undo?.();
    }
    // Within the event, Chromium starts no transition, and boards learn of their colours by those.
    addEventListener("afterprint", () => setTimeout(afterPrint), { once: true });
  }
  // It captures, so as to come before each <knight-walk>, which draws itself anew for paper.
  addEventListener("beforeprint", beforePrint, { capture: true });
}
