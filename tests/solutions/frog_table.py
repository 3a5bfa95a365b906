class Solution:
    def canCross(self, stones: List[int]) -> bool:
        n = len(stones)
        table = [[False] * (n + 2) for _ in range(n)]
        table[0][0] = True
        for i in range(1, n):
            if stones[i] - stones[i - 1] > i:
                return False
        for i in range(1, n):
            for j in range(i - 1, -1, -1):
                k = stones[i] - stones[j]
                if k > j + 1:
                    break
                table[i][k] = table[j][k - 1] or table[j][k] or table[j][k + 1]
        return any(table[-1])
