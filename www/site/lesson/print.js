// Paper cannot unfold, so the lesson's listings are open while it is printed.

export function unfoldForPrint() {
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("#intuition .listing:not([open], [hidden])");
    for (const listing of folded) listing.toggleAttribute("open", true);
    const refold = () => {
      for (const listing of folded) listing.removeAttribute("open");
    };
    addEventListener("afterprint", refold, { once: true });
  });
}
