print("loading")


class Solution:
    def __init__(self):
        self.failed = set()

    def canCross(self, stones: List[int]) -> bool:
        self.present, self.goal = set(stones), stones[-1]
        return self.search(0, 0)

    @cache
    def search(self, at, last):
        print("at", at, pow(last, 2, 7))
        if at == self.goal:
            return True
        for jump in range(max(1, last - 1), last + 2):
            if at + jump in self.present and (at + jump, jump) not in self.failed:
                if self.search(at + jump, jump):
                    return True
                self.failed.add((at + jump, jump))
        return False


assert Solution().canCross([0, 1, 3])
