// The lesson's recorded runs. They and their viewer load when the reader is near.

/** @import { Trace } from "../../trace/moment.js" */
import { download, loadChecker } from "../../practice/delivery/files.js";
import { find, html } from "../../shared/dom.js";
import { light } from "../light.js";

/** @type {Promise<Record<string, Trace>> | undefined} */
let traces;

/** The results of the calls are the memo, so it is not drawn a second time. @param {Trace} trace @returns {Trace} */
const withoutMemo = (trace) => ({
  ...trace,
  steps: trace.steps.map((step) => ({
    ...step,
    variables: step.variables?.filter(([name]) => name !== "memo"),
  })),
});

/** @param {HTMLElement} figure @param {RequestCache} cache */
async function load(figure, cache = "default") {
  const [listing, holder] = [find("pre", "", figure), find("div", "", figure)];
  try {
    traces ??= download(["traces.json"], { cache }).then(async (files) =>
      JSON.parse(await files["traces.json"].text()),
    );
    const [{ TraceViewer, init }, recorded] = await Promise.all([loadChecker(), traces]);
    await init();
    const viewer = new TraceViewer(holder, (line) => light(listing, [line]));
    viewer.show(withoutMemo(recorded[figure.dataset.trace ?? ""]));
  } catch {
    traces = undefined;
    const retry = html("button", { type: "button", click: () => load(figure, "reload") }, "Retry");
    holder.replaceChildren(html("p", {}, "This picture did not load. ", retry));
  }
}

export function startRecordedRuns() {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        observer.unobserve(target);
        load(/** @type {HTMLElement} */ (target));
      }
    },
    { rootMargin: "400px" },
  );
  for (const figure of document.querySelectorAll("[data-trace]")) observer.observe(figure);
}
