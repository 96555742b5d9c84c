// The page's side of a sealed worker: requests are answered in order, each within a time limit.

/** @import { Seal } from "./seal.js" */
/** @import { Reply, Service } from "./serve-solution.js" */
import { Interruption } from "./failures.js";
import { startTimeLimit } from "./time-limit.js";

export class Sandbox {
  /** The top-level statement that the solution last began, or the index of the edit being screened. */
  line = 0;
  /** @type {(text: string) => void} */
  onPrint = () => {};
  /**
   * Set once the worker is gone.
   *
   * @type {Interruption | undefined}
   */
  #ended;
  /**
   * The first is being answered.
   *
   * @type {{ resolve(reply: any): void, reject(reason: Interruption): void, begin(): void }[]}
   */
  #waiting = [];
  #cancelLimit = () => {};
  #seal;
  #endWorker;
  #port;

  /**
   * @param {Seal} seal
   * @param {Blob} script
   */
  constructor(seal, script) {
    const { port1, port2 } = new MessageChannel();
    this.#seal = seal;
    this.#endWorker = seal.startWorker(script, port2, (cause) =>
      this.end(new Interruption("crashed", cause)),
    );
    this.#port = port1;
    port1.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ("printed" in data) this.onPrint(data.printed);
      else if ("line" in data) this.line = data.line;
      else if ("fatal" in data) this.end(new Interruption("crashed", data.fatal));
      else {
        this.#cancelLimit();
        this.#waiting.shift()?.resolve(data);
        this.#waiting[0]?.begin();
      }
    };
  }

  /**
   * @template {keyof Service} Action
   * @param {Action} action
   * @param {Parameters<Service[Action]>[0]} given
   * @param {number} secondsAllowed
   * @param {() => void} [onBegin] Called when its turn comes.
   * @returns {Promise<{ result: Awaited<ReturnType<Service[Action]>>, ms: number }>}
   */
  async ask(action, given, secondsAllowed, onBegin) {
    if (this.#ended) throw this.#ended;
    const begin = () => {
      this.#cancelLimit = startTimeLimit(secondsAllowed, () => this.#giveUp());
      onBegin?.();
    };
    this.#port.postMessage({ action, given });
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ resolve, reject, begin }) === 1) begin();
    });
  }

  get hasEnded() {
    return this.#ended !== undefined;
  }

  async #giveUp() {
    const [overdue] = this.#waiting;
    const isSlow = await this.#seal.isAlive();
    if (overdue !== this.#waiting[0]) return;
    const killed = new Interruption("crashed", "The browser ended the process that ran it");
    this.end(isSlow ? new Interruption("too slow") : killed);
  }

  /** @param {Interruption} reason */
  end(reason = new Interruption("stopped")) {
    this.#ended ??= reason;
    this.#endWorker();
    this.#port.close();
    this.#cancelLimit();
    for (const { reject } of this.#waiting.splice(0)) reject(this.#ended);
  }
}
