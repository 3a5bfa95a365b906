import math

n, m = map(int, input().split())
jumps = {n: 0}
for slab in range(n, m):
    if slab not in jumps:
        continue
    for d in range(2, math.isqrt(slab) + 1):
        if slab % d == 0:
            for to in (slab + d, slab + slab // d):
                if to <= m and jumps.get(to, m) > jumps[slab] + 1:
                    jumps[to] = jumps[slab] + 1
print(jumps.get(m, -1), end="")
