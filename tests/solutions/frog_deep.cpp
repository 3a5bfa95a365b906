#include <bits/stdc++.h>

namespace puzzles {
class Frog {
    set<int> present;
    set<pair<int, int>> seen;

    bool search(int at, int last) {
        // With this in each frame, 2,000 calls need 16 MB of stack.
        volatile char ballast[8192] = {};
        if (at == *present.rbegin()) return true;
        if (!present.contains(at) || !seen.emplace(at, last).second) return false;
        for (int jump = last + 1; jump >= max(1, last - 1); jump--) {
            if (search(at + jump, jump)) return ballast[0] == 0;
        }
        return false;
    }

public:
    bool canCross(const vector<int>& stones) {
        present.insert(stones.begin(), stones.end());
        return search(0, 0);
    }
};
}  // namespace puzzles
