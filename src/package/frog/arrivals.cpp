// Right: for each stone, the list of all jumps that land on it.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int count = 0;
    std::cin >> count;
    std::vector<long long> stones(count);
    for (long long &stone : stones) std::cin >> stone;

    // Earlier stones send longer jumps, so each list comes out in descending order.
    std::vector<std::vector<int>> arrivals(count);
    arrivals[0] = {0};
    for (int i = 0; i + 1 < count; i++) {
        const std::vector<int> speeds = std::move(arrivals[i]);
        auto landing = stones.begin() + i + 1;
        int tried = 0;
        for (auto speed = speeds.rbegin(); speed != speeds.rend(); ++speed) {
            for (int jump = std::max(tried + 1, *speed - 1); jump <= *speed + 1; jump++) {
                tried = jump;
                const long long place = stones[i] + jump;
                if (landing != stones.end() && *landing < place) {
                    landing = std::lower_bound(landing, stones.end(), place);
                }
                if (landing != stones.end() && *landing == place) {
                    arrivals[landing++ - stones.begin()].push_back(jump);
                }
            }
        }
    }
    std::cout << (arrivals.back().empty() ? "false" : "true") << '\n';
}
