/** Code for the editor to start from. */

import type { Puzzle } from "../view.ts";
import { word } from "../words.ts";
import type { Runtime } from "./messages.ts";

export function starter(puzzle: Puzzle, runtime: Runtime): string {
  const comment = word("starter_comment");
  if (runtime === "javascript") {
    return `function ${puzzle === "frog" ? "canCross(stones)" : "countOperations(n, m)"} {\n    // ${comment}\n}\n`;
  }
  const start =
    puzzle === "frog"
      ? "class Solution:\n    def canCross(self, stones: list[int]) -> bool:"
      : "class DivisorInc:\n    def countOperations(self, n: int, m: int) -> int:";
  return `${start}\n        # ${comment}\n        pass\n`;
}

/** Solutions with the mistakes that learners make most. */
export const MISTAKES: Record<Puzzle, Record<Runtime, string>> = {
  frog: {
    python: `class Solution:
    def canCross(self, stones: list[int]) -> bool:
        places, seen = set(stones), set()

        def search(at: int, k: int) -> bool:
            if at == stones[-1]:
                return True
            if at not in places or at in seen:
                return False
            seen.add(at)
            for jump in (k + 1, k, k - 1):
                if jump > 0 and search(at + jump, jump):
                    return True
            return False

        return search(0, 0)
`,
    javascript: `function canCross(stones) {
    const jumps = new Map(stones.map((at) => [at, new Set()]));
    jumps.get(0).add(0);
    for (const at of stones) {
        for (const k of jumps.get(at)) {
            for (const jump of [k, k + 1]) {
                if (jump > 0) jumps.get(at + jump)?.add(jump);
            }
        }
    }
    return jumps.get(stones.at(-1)).size > 0;
}
`,
  },
  slabs: {
    python: `class DivisorInc:
    def countOperations(self, n: int, m: int) -> int:
        fewest = {n: 0}
        for k in range(n, m):
            if k not in fewest:
                continue
            d = 2
            while d * d <= k:
                if k % d == 0:
                    for to in (k + d, k + k // d):
                        fewest.setdefault(to, fewest[k] + 1)
                d += 1
        return fewest.get(m, -1)
`,
    javascript: `function countOperations(n, m) {
    const fewest = new Array(2 * Math.max(n, m)).fill(Infinity);
    fewest[n] = 0;
    for (let k = n; k < m; k++) {
        for (let d = 2; d * d < k; d++) {
            if (k % d !== 0) continue;
            for (const to of [k + d, k + k / d]) {
                fewest[to] = Math.min(fewest[to], fewest[k] + 1);
            }
        }
    }
    return fewest[m] === Infinity ? -1 : fewest[m];
}
`,
  },
};
