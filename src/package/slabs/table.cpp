// Right: the fewest jumps to each slab, in ascending order of slabs.
#include <iostream>
#include <vector>

int main() {
    int from = 0, to = 0;
    std::cin >> from >> to;
    std::vector<int> jumps(to + 1, -1);
    jumps[from] = 0;
    for (int slab = from; slab < to; slab++) {
        if (jumps[slab] < 0) continue;
        for (int divisor = 2; divisor * divisor <= slab; divisor++) {
            if (slab % divisor != 0) continue;
            for (const int next : {slab + divisor, slab + slab / divisor}) {
                if (next <= to && (jumps[next] < 0 || jumps[next] > jumps[slab] + 1)) {
                    jumps[next] = jumps[slab] + 1;
                }
            }
        }
    }
    std::cout << jumps[to] << '\n';
}
