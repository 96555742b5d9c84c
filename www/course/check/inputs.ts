// The inputs in the order in which a judge runs them.

import type { Input } from "../../types/check.d.ts";
import { bySize, ladderInputs, largeInputs, quickInputs } from "./trials/cases.ts";
import { fingerprint } from "./trials/fingerprint.ts";

export const QUICK = quickInputs();
export const BATCH = [...QUICK, ...[...largeInputs(), ...ladderInputs()].sort(bySize)];

export const checkInputs: readonly Input[] = Object.freeze(
  BATCH.map(({ n, k, row, column }) => Object.freeze({ n, k, row, column })),
);

/** They may change between releases, so a run says which it answers. */
export const INPUTS_ID = fingerprint(JSON.stringify(checkInputs));
