// Wrong: remembers only the first jump that lands on each stone.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<long long> stones(count);
    for (long long &stone : stones) std::cin >> stone;

    std::map<long long, int> speed = {{0, 0}};
    for (const long long stone : stones) {
        if (!speed.count(stone)) continue;
        for (int jump = std::max(1, speed[stone] - 1); jump <= speed[stone] + 1; jump++) {
            speed.emplace(stone + jump, jump);
        }
    }
    std::cout << (speed.count(stones.back()) ? "true" : "false") << '\n';
}
