// A hidden frame whose workers can reach no network, cookie or storage.
//
//     page ── the worker's script, and a port ──▶ frame ── starts ──▶ worker
//       ▲                                                               │
//       └────────────────────────── that port ──────────────────────────┘
//
// The frame is sandboxed, so it has no origin, and with that no cookies and no storage. Its script,
// seal-frame.ts, adds a policy that forbids every request. A worker inherits both.

import { trusted } from "../../../shared/trusted.ts";
import { download } from "./download.ts";
import { Unavailable } from "./failures.ts";
import { urlOf } from "./files.ts";
import { startTimeLimit } from "./time-limit.ts";

const SCRIPT = "seal-frame.js";
const SECONDS_TO_LOAD = 15;
/** The frame does nothing but answer, so it is silent this long only if it is gone. */
const SECONDS_TO_ANSWER = 2;
const NEVER_UNSEALED = "A solution is never run without it.";

export class Seal {
  ready: Promise<void>;
  #frame = document.createElement("iframe");
  #isProven = false;
  isClosed = false;

  /** @param parent It must be in a document. */
  constructor(parent: Node, cache: RequestCache) {
    this.ready = this.#open(parent, cache).catch((error) => {
      this.close();
      throw error;
    });
  }

  async #open(parent: Node, cache: RequestCache) {
    const frame = this.#frame;
    const code = await (await download([SCRIPT], { cache }))[SCRIPT].text();
    if (this.isClosed) return;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.setProperty("display", "none", "important");
    // The frame inherits the site's policy, which may forbid an inline script. And it asks for a
    // script as a stranger would, whom a server may refuse. So it gets one of each.
    // Under 'strict-dynamic', a policy trusts either only by the page's nonce.
    const nonce = [...document.scripts].find((script) => script.nonce)?.nonce ?? "";
    const markup = `<script nonce="${nonce}" src="${urlOf(SCRIPT)}"></script><script nonce="${nonce}">${code}</script>`;
    frame.srcdoc = trusted("createHTML", markup);
    await new Promise((resolve) => {
      frame.onload = resolve;
      startTimeLimit(SECONDS_TO_LOAD, () => resolve(undefined));
      parent.appendChild(frame);
    });
    if (await this.isAlive()) return;
    throw new Unavailable(
      `the frame that seals a solution off could not load ${urlOf(SCRIPT)}`,
      `${NEVER_UNSEALED} The site's policy has to allow that file, and its server has to give it to any origin, with no login.`,
    );
  }

  /**
   * Has the first worker show that it is sealed, since an extension may turn policies off.
   * @param isRefused Has a worker that has run no solution yet request an address, within some seconds.
   */
  async prove(isRefused: (url: string, seconds: number) => Promise<{ result: boolean }>) {
    // The browser logs the refusal, where the query explains it.
    const harmless = `${urlOf(SCRIPT)}?meant-to-be-refused`;
    this.#isProven ||= (await isRefused(harmless, SECONDS_TO_LOAD)).result;
    if (this.#isProven) return;
    throw new Unavailable(
      "this browser does not keep the seal that cuts a solution off from the network and storage",
      `${NEVER_UNSEALED} An extension may have turned it off.`,
    );
  }

  /** Gives a function that ends it. */
  startWorker(script: Blob, port: MessagePort, onError: (cause: string) => void) {
    const control = this.#send(script, onError, port);
    return () => {
      control.postMessage("end");
      control.close();
    };
  }

  /** A browser may give the frame a process of its own, and end that when memory runs out. */
  async isAlive(): Promise<boolean> {
    if (this.isClosed) return false;
    return new Promise((resolve) => {
      const cancel = startTimeLimit(SECONDS_TO_ANSWER, () => {
        this.close();
        resolve(false);
      });
      const control = this.#send(null, () => {
        cancel();
        control.close();
        resolve(true);
      });
    });
  }

  /** Its workers end with it. */
  close() {
    this.isClosed = true;
    this.#frame.remove();
  }

  #send(script: Blob | null, onReply: (reply: string) => void, ...ports: MessagePort[]) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => onReply(data);
    this.#frame.contentWindow?.postMessage(script, "*", [port2, ...ports]);
    return port1;
  }
}
