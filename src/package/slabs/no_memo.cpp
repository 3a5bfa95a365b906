// Too slow: tries every route, and remembers nothing.
#include <iostream>

static int fewest(long long slab, long long to) {
    if (slab == to) return 0;
    int best = -1;
    for (long long jump = slab / 2; jump >= 2; jump--) {
        if (slab % jump != 0 || slab + jump > to) continue;
        const int rest = fewest(slab + jump, to);
        if (rest >= 0 && (best < 0 || rest + 1 < best)) best = rest + 1;
    }
    return best;
}

int main() {
    long long from = 0, to = 0;
    std::cin >> from >> to;
    std::cout << fewest(from, to) << '\n';
}
