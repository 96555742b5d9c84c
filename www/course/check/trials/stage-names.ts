// The stages, apart from their inputs, which a page need not load to name them.

import type { Stage } from "../../../types/check.d.ts";

export const STAGE_IDS: Stage["id"][] = ["one-hop", "few-hops", "all"];

export const STAGE_NAMES = { "one-hop": "One hop", "few-hops": "A few hops", all: "Every input" };
