// The page's side of a sealed worker: requests are answered in order, each within a time limit.

import { Interruption } from "./failures.ts";
import type { Seal } from "./seal.ts";
import type { Reply, Service } from "./serve-solution.ts";
import { startTimeLimit } from "./time-limit.ts";

export class Sandbox {
  /** The top-level statement that the solution last began, or the index of the edit being screened. */
  line = 0;
  onPrint: (text: string) => void = () => {};
  onEnd = () => {};
  /** Set once the worker is gone. */
  #ended: Interruption | undefined;
  /** The first is being answered. */
  #waiting: { resolve(reply: unknown): void; reject(reason: Interruption): void; begin(): void }[] =
    [];
  #cancelLimit = () => {};
  #seal;
  #endWorker;
  #port;

  constructor(seal: Seal, script: Blob) {
    const { port1, port2 } = new MessageChannel();
    this.#seal = seal;
    this.#endWorker = seal.startWorker(script, port2, (cause) =>
      this.end(new Interruption("crashed", cause)),
    );
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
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

  /** @param onBegin Called when its turn comes. */
  async ask<Action extends keyof Service>(
    action: Action,
    given: Parameters<Service[Action]>[0],
    secondsAllowed: number,
    onBegin?: () => void,
  ): Promise<{ result: Awaited<ReturnType<Service[Action]>>; ms: number }> {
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
    this.end(isSlow ? new Interruption("too-slow") : killed);
  }

  end(reason: Interruption = new Interruption("stopped")) {
    if (this.#ended) return;
    this.#ended = reason;
    this.#endWorker();
    this.#port.close();
    this.#cancelLimit();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
    this.onEnd();
  }
}
