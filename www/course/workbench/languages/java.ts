import type { Basics } from "./index.ts";

export const java: Basics = {
  name: "Java",
  note: "Java does not run in the browser. Download your code with its checks, and run it with Java 11 or later.",
  starter: `class Solution {
    public double knightProbability(int n, int k, int row, int column) {
        // The chance of still being on the board after k hops.
        return 0;
    }
}
`,
  secondsAllowed: 10,
};
