// A panel is a function that says what is shown for the state.

import { html, nothing } from "lit-html";
import type { Attributes } from "../core/attributes.ts";
import type { Bench } from "../core/bench.ts";
import type { Request } from "../core/job.ts";

export interface Shown extends Attributes {
  bench: Bench;
  /** Whether the host has asked for any of these panels. */
  has(...panels: string[]): boolean;
  /** Starts a job for the learner, and brings its outcome into view. */
  follow(kind: Request["kind"], start: () => Promise<unknown>): void;
}

/** A template, but only while something holds. */
export const when = (holds: unknown, content: unknown) => (holds ? content : nothing);

/** Heads whatever came of other code than is in the editor now. */
export const oldNote = (isOld: boolean) =>
  when(isOld, html`<p class="old-note">This is old: the code has been edited since.</p>`);
