// Too slow: tries every route, and remembers no dead end.
#include <algorithm>
#include <iostream>
#include <vector>

static bool crosses(const std::vector<long long> &stones, long long at, int speed) {
    if (at == stones.back()) return true;
    for (int jump = speed + 1; jump >= std::max(1, speed - 1); jump--) {
        const bool lands = std::binary_search(stones.begin(), stones.end(), at + jump);
        if (lands && crosses(stones, at + jump, jump)) return true;
    }
    return false;
}

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<long long> stones(count);
    for (long long &stone : stones) std::cin >> stone;
    std::cout << (crosses(stones, 0, 0) ? "true" : "false") << '\n';
}
