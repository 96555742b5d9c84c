// A named mistake, and how most are recognised: by models, which are wrong solutions of our own.
//
// A learner's loop runs k + 1 times. For one hop from (0, 0) on 3×3 they return 0.0625, and not 0.25.
// One of `hopCountModels(1)` gives that too, and all their other results on small inputs. So
// `like(() => hopCountModels(1))` is the `find` of "hops-off-by-one".

import type { Model } from "../models/model.ts";
import { isSmall } from "../trials/cases.ts";
import { agrees, failed, type Trial } from "../trials/trial.ts";

/**
 * `grids` are tables that loops fill, hop by hop. `straight` code has neither those nor a recursion.
 * `rounding` is anything that can round down, and `wrapping` a list that takes negative indices.
 * An `earlyReturn` stands in a loop, and a `memo` is a table in which a recursion looks answers up. `sets`
 * hold each item once.
 */
export type Trait =
  | "any"
  | "grids"
  | "memo"
  | "sets"
  | "recursion"
  | "straight"
  | "rounding"
  | "wrapping"
  | "earlyReturn";

/** Its id in problem.html. */
export type LessonPart =
  | "statement"
  | "experiment"
  | "one-hop"
  | "recursion"
  | "memo"
  | "table"
  | "forward"
  | "cost"
  | "exact";

export interface Evidence {
  /** A sentence to follow the finding. */
  detail?: string;
  /** The earlier call that is enough to make this one fail, if one is. */
  causeOf?(failure: Trial): Trial | undefined;
}

export interface Mistake {
  /** Two may share one, where they need different words. */
  id: string;
  /** What the results show. Backticks mark code. */
  finding: string;
  /** By what the code must have for each to apply. Whoever has the source can leave out the rest. */
  causes?: Partial<Record<Trait, string>>;
  /** What to read: the first that can apply, or else the part on the code's own method. */
  lesson?: Partial<Record<Trait, LessonPart>>;
  /** The kinds of edit that mend it, which the search for a faulty line tries sooner. */
  cures?: string[];
  find(trials: Trial[]): Evidence | boolean;
}

/** Whether one of the models gives every result, and foresees a failure. */
export function explained(models: Model[], trials: Trial[]) {
  const failures = trials.filter(failed);
  const ordered = [...failures, ...trials.filter((trial) => !failed(trial))];
  return (
    failures.length > 0 &&
    models.some((model) => {
      const misfit = ordered.findIndex((trial) => !agrees(trial, model(trial)));
      if (misfit < 0) return failures.some((trial) => model(trial) !== undefined);
      // What rules out one model is likely to rule out the next.
      ordered.unshift(...ordered.splice(misfit, 1));
      return false;
    })
  );
}

/** Leaves out k = 0, which solutions often answer before their mistake. */
const withHops = (trials: Trial[]) => trials.filter((trial) => isSmall(trial) && trial.k > 0);

/** Results that too many slips give to name any: one value throughout, or a throw as soon as a hop lands. */
const TOO_COMMON: Model[] = [
  () => 0,
  () => 1,
  () => Number.NaN,
  ({ n }) => (n >= 3 ? Number.NaN : 0),
];

/** Makes a `find` that goes by these models. They are built only when it is called. */
export const like = (models: () => Model[]) => (trials: Trial[]) =>
  !explained(TOO_COMMON, withHops(trials)) && explained(models(), withHops(trials));
