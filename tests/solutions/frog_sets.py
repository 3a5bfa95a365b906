class Solution:
    def canCross(self, stones: List[int]) -> bool:
        present = set(stones)
        speeds = defaultdict(set)
        speeds[0].add(0)
        for at in stones:
            for last in speeds[at]:
                for jump in (last - 1, last, last + 1):
                    if jump > 0 and at + jump in present:
                        speeds[at + jump].add(jump)
        return len(speeds[stones[-1]]) > 0
