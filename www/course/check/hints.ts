// What is said of each named mistake: what the results show, and then what can cause that.
//
// The checker sees only results, so it lists every cause. A cause names what the code must have for it
// to apply, so that whoever has the source can leave out the rest.

import { ENDLESS_RECURSION } from "./wording.ts";

/**
 * `grids` are tables that loops fill, hop by hop. `straight` code has neither those nor a recursion.
 * `rounding` is anything that can round down, and `wrapping` a list that takes negative indices.
 * `layers` keep a grid for each hop, and an `earlyReturn` stands in a loop.
 */
export type Trait =
  "any" | "grids" | "layers" | "recursion" | "straight" | "rounding" | "wrapping" | "earlyReturn";
export type Hint = { finding: string; causes: Partial<Record<Trait, string>> };

const hint = (finding: string, causes: Hint["causes"] = {}): Hint => ({ finding, causes });

const ROUNDING = "Look for something that rounds down, such as a division of whole numbers.";
const SWAP = "Check that each hop ends by making the new grid the current one.";

export const HINTS = {
  wrongMoves: hint("Its knight does not have the right eight moves.", {
    any: "Look for one that is missing, repeated or mistyped.",
  }),
  bounds: hint("Its results are those of a board with an edge one line out of place.", {
    any: "Check the edge test: a square is on the board when its row and its column are both from 0 to n − 1.",
    grids: "If that is right, a loop over the squares skips its first or last line.",
  }),
  skippedLine: hint("Its results are those of a board whose first or last line is passed over.", {
    grids: "Check that the loops over rows and columns both run from 0 to n − 1.",
    any: "The edge test may be off by one.",
  }),
  missingEdgeTest: hint("Its results are those of a board that is open on one side or more.", {
    any: "Check that the row and the column are each tested against both 0 and n, and how the tests are joined.",
  }),
  negativeIndex: hint("A knight that leaves by the top or the left comes back on the far side.", {
    wrapping: "In Python, `grid[-1]` is the last row.",
    any: "Test that the row and the column are both at least 0.",
  }),
  rowForColumn: hint("Its results are those of a row used for a column, or a column for a row.", {
    any: "Look for one in the other's place: in the start, the hop, the edge test and each index.",
  }),
  wrongSquare: hint("Its results are those of a hop that uses the wrong square.", {
    grids: "Each share passes between the square whose turn it is and the square a hop away.",
    any: "Check that a hop's two ends are not mixed up with each other, or with the start.",
  }),
  powerOfOneHop: hint(
    "It returns one hop's chance to the power k. But later hops start from other squares, and each of those has a chance of its own.",
    {
      grids: "Look for a square that is used where the square a hop away was meant.",
      recursion: "Check that each call passes on the square that the hop lands on.",
    },
  ),
  sampling: hint(
    "Its results scatter round the answers, as estimates from random walks do. To come within 0.00001 that way would take billions of walks. Follow all eight moves instead, each with 1/8 of the chance.",
  ),
  overwrites: hint("A square gets the chance from only one of its moves, and not their sum.", {
    grids: "Look for `=` where `+=` was meant.",
  }),
  oneMove: hint("Only one of the eight moves counts.", {
    any: "Look for `=` where `+=` was meant.",
    earlyReturn: "A `return` inside the loop over moves would do the same.",
  }),
  subtracts: hint("Each move's chance is taken away, and not added.", {
    any: "Look for `-` where `+` was meant.",
  }),
  roundsDown: hint("Every chance below 1 becomes 0.", { rounding: ROUNDING }),
  nothingArrives: hint("It returns 0 whenever there is a hop to make.", {
    rounding: ROUNDING,
    grids:
      "Check that anything reaches the grid that is returned: the loops' limits, the edge test, and which grid is read and which written.",
    recursion: "Check that a call with no hops left returns 1.",
  }),
  nothingLeaves: hint("It always returns 1.", {
    grids: `${SWAP} Check too that the loop over hops runs at all.`,
    recursion:
      "Check that a square off the board gives 0, and that the base case is not met at once.",
  }),
  neverSwaps: hint("It returns 1/8 to the power k, wherever the knight starts.", { grids: SWAP }),
  oneHopOnly: hint("It answers for one hop, whatever k is.", {
    straight:
      "With one hop worked out, the same has to be done from each square that it lands on, k times over.",
    earlyReturn: "Look for a `return` that ends a loop too soon.",
    grids: SWAP,
    recursion: "Check what each call passes on as the hops left.",
  }),
  nForK: hint("Its results are those of n used for k, or k for n.", {
    any: "Only the count of hops goes by k. The squares and the edge test go by n.",
  }),
  startsFromOnes: hint("Its results are those of sums that do not start from 0.", {
    grids: "Start each new grid from zeros.",
    any: "Check the first value of each sum.",
  }),
  oneSquareRead: hint("It returns only the chance of ending back at the start.", {
    grids: "Add up every square of the last grid.",
  }),
  allSquaresSummed: hint("It returns the sum of the answers for every start.", {
    grids:
      "Start with 1 on the start alone and add up, or start with ones and read the start alone.",
  }),
  wrongDivisor: hint("It counts the right paths, but divides by the wrong number.", {
    any: "Divide by 8 on every hop, or once by 8 to the power k.",
  }),
  argumentOrder: hint("Its results are those of the arguments in another order.", {
    any: "They are passed as (n, k, row, column).",
  }),
  hopTooFew: hint("It answers for k − 1 hops.", {
    grids: "A loop may run once too few, or read the grid before last.",
    recursion:
      "A recursion may stop one level early, or test its base case before the edge, so that the last hop can never fall off.",
  }),
  hopTooMany: hint("It answers for k + 1 hops.", {
    grids: "A loop may run once too often.",
    recursion: "A recursion may stop one level late.",
  }),
  inPlace: hint("Its results are those of one grid that is updated while it is read.", {
    grids:
      "Some chance then hops twice in one round, so write each hop into a new grid. Note that `grid = next` copies nothing: both names then mean one grid.",
  }),
  notCleared: hint("Its results are those of a new hop added on top of old values.", {
    grids: "Start the second grid from zeros on every hop.",
  }),
  sharedRows: hint(
    "Its results are those of a grid in which writing to a square writes to its whole column.",
    {
      grids: "That happens when one row is repeated n times, and not made anew for each.",
      wrapping: "In Python, `[[0] * n] * n` does so, and `[[0] * n for _ in range(n)]` does not.",
    },
  ),
  legalMovesOnly: hint(
    "Nothing ever falls off, as if it divided by the moves that stay on the board.",
    {
      any: "Each of the 8 moves has chance 1/8, wherever it lands.",
    },
  ),
  mayReturn: hint("A knight that has left the board can hop back on.", {
    any: "Drop its chance as soon as it leaves, not only at the end.",
  }),
  equallyLikely: hint(
    "It returns the surviving paths over all ended paths. Those are not equally likely: a path that ends after h hops has chance 1/8^h.",
    { any: "Divide by 8^k." },
  ),
  notDivided: hint("It returns the number of surviving paths.", {
    any: "Divide that by 8^k, or divide by 8 on every hop.",
  }),
  memoWithoutK: hint("A square's value for one number of hops is reused for another.", {
    recursion: "Key the memo by row, column and hops left.",
  }),
  staleMemo: hint("Values from an earlier call, for another problem, are reused.", {
    any: "Make the memo inside the function.",
  }),
  overflow: hint(
    "Its results are those of a count of paths, or 8^k, that outgrows 32 or 64 bits.",
    {
      any: "Keep chances in doubles, and divide by 8 on every hop.",
    },
  ),
  zeroHops: hint(
    "Only k = 0 goes wrong. With no hop to make the knight is still on the board, so the answer is 1.",
  ),
  endlessRecursion: hint("It runs out of stack on a small input.", {
    recursion: ENDLESS_RECURSION,
  }),
  pastTheEdge: hint("It uses a square that is off the board.", {
    any: "Look for `<= n` where `< n` was meant, for a missing test, and for a test of another index than the one used.",
  }),
  outOfRange: hint("An index lies outside its table.", {
    any: "Check that the edge test is of the very row and column that are then used, and that each table is large enough.",
    grids: "Each loop over squares has to stop at n − 1.",
    layers: "A layer for the start and one for each hop make k + 1.",
  }),
};
