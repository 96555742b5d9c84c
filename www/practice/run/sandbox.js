// The page's side of a worker: requests are answered in order, each within a time limit.

/** @import { Reply, Service } from "./serve-solution.js" */
import { Interruption } from "./failures.js";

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
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #worker;
  #port;

  /**
   * @param {string} url
   * @param {WorkerType} type
   */
  constructor(url, type) {
    const { port1, port2 } = new MessageChannel();
    this.#worker = new Worker(url, { type });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Interruption("crashed", event.message || "its worker did not load"));
    };
    this.#worker.postMessage(null, [port2]);
    this.#port = port1;
    port1.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ("printed" in data) this.onPrint(data.printed);
      else if ("line" in data) this.line = data.line;
      else if ("fatal" in data) this.end(new Interruption("crashed", data.fatal));
      else {
        clearTimeout(this.#timer);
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
      this.#timer = setTimeout(() => this.end(new Interruption("too slow")), 1000 * secondsAllowed);
      onBegin?.();
    };
    this.#port.postMessage({ action, given });
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ resolve, reject, begin }) === 1) begin();
    });
  }

  /** @param {Interruption} reason */
  end(reason = new Interruption("stopped")) {
    this.#ended ??= reason;
    this.#worker.terminate();
    this.#port.close();
    clearTimeout(this.#timer);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#ended);
  }
}
