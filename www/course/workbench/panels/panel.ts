// A panel is a function that says what is shown for the state.

import { html, nothing } from "lit-html";
import type { Stage } from "../../../types/check.d.ts";
import type { Attributes } from "../core/attributes.ts";
import type { Report, Request } from "../core/result.ts";
import type { Workbench } from "../core/workbench.ts";

export interface Shown extends Attributes {
  workbench: Workbench;
  /** Whether the host has asked for any of these panels. */
  has(...panels: string[]): boolean;
  /** Starts a job for the learner, and brings its outcome into view. */
  follow(kind: Request["kind"], start: () => Promise<unknown>): void;
  /** The parts of a report that only a job can fill. They come with the lazy part. */
  guidance?: {
    stages(stages?: Stage[], isRunning?: boolean): unknown;
    advice(shown: Shown, report: Report, isOld: boolean): unknown;
  };
}

/** A template, but only while something holds. */
export const when = (holds: unknown, content: unknown) => (holds ? content : nothing);

/** Heads whatever came of other code than is in the editor now. */
export const oldNote = (isOld: boolean) =>
  when(isOld, html`<p class="old-note">This is old: the code has been edited since.</p>`);
