// Runs in the sealed frame, and starts workers for the page. seal.ts says how the two fit.

import { trusted } from "../../../shared/trusted.ts";
import { causeOf } from "./policy.ts";

/** Code can be made and run, and nothing can be fetched. A worker inherits this. */
const SEAL =
  "default-src 'none'; script-src blob: 'wasm-unsafe-eval' 'unsafe-eval'; worker-src blob:";

/**
 * @param control It is told why the worker failed, and any message on it ends the worker.
 * @param port The worker's own line to the page.
 */
function startWorker(script: Blob, control: MessagePort, port: MessagePort) {
  const url = URL.createObjectURL(script);
  const fail = async (error: unknown) => control.postMessage(await causeOf(error));
  try {
    // With no origin, Chromium starts a classic worker but not a module.
    const worker = new Worker(trusted("createScriptURL", url));
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message || "its worker did not load");
    };
    worker.postMessage(null, [port]);
    control.onmessage = () => {
      worker.terminate();
      control.close();
      URL.revokeObjectURL(url);
    };
  } catch (error) {
    fail(error);
  }
}

const meta = document.createElement("meta");
document.head.append(Object.assign(meta, { httpEquiv: "Content-Security-Policy", content: SEAL }));
addEventListener("message", ({ data: script, ports: [control, port] }) => {
  if (script) startWorker(script, control, port);
  else control.postMessage("alive");
});
// What follows in the frame is a spare copy of this script, which now need not be run.
document.write(trusted("createHTML", "<plaintext>"));
