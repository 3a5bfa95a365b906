// Wrong: always takes the longest jump that does not pass the target.
#include <algorithm>
#include <iostream>

int main() {
    long long slab = 0, to = 0;
    std::cin >> slab >> to;
    int jumps = 0;
    for (; slab < to; jumps++) {
        long long longest = 0;
        for (long long divisor = 2; divisor * divisor <= slab && longest < slab / divisor; divisor++) {
            if (slab % divisor != 0) continue;
            for (const long long jump : {divisor, slab / divisor}) {
                if (slab + jump <= to) longest = std::max(longest, jump);
            }
        }
        if (longest == 0) break;
        slab += longest;
    }
    std::cout << (slab == to ? jumps : -1) << '\n';
}
