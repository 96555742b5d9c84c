import type { Square } from "../../shared/moves.ts";
import type { Problem } from "../../types/element.d.ts";
import type { TypedFields } from "../state/state.ts";

/** What the visitor can ask of the element. */
export interface Actions {
  toggle: () => void;
  stepBy: (count: number) => void;
  seek: (position: number) => void;
  set: (name: string, value: string | null) => void;
  select: (square: Square | null, written?: boolean) => void;
  type: (typed: TypedFields | null) => void;
  edit: (problem: Problem) => void;
  redraw: () => void;
}
