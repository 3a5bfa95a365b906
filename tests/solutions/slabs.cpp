#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    while (cin >> n >> m) {
        vector<int> jumps(m + 1, INT_MAX);
        jumps[n] = 0;
        for (int slab = n; slab < m; slab++) {
            if (jumps[slab] == INT_MAX) continue;
            for (int d = 2; d <= sqrt(slab); d++) {
                if (slab % d != 0) continue;
                for (int to : {slab + d, slab + slab / d}) {
                    if (to <= m) jumps[to] = min(jumps[to], jumps[slab] + 1);
                }
            }
        }
        cout << (jumps[m] == INT_MAX ? -1 : jumps[m]) << endl;
    }
    system("pause");
}
