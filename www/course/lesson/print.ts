// Readies the lesson for paper, which cannot unfold and is always light.

export function prepareForPrint() {
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("#intuition details:not([open], [hidden])");
    for (const details of folded) details.toggleAttribute("open", true);
    const refold = () => {
      for (const details of folded) details.removeAttribute("open");
    };
    addEventListener("afterprint", refold, { once: true });
    // A canvas is printed as it was last drawn.
    const { matches } = matchMedia("(prefers-color-scheme: dark)");
    document.body.classList.toggle("drawn-dark", matches);
  });
}
