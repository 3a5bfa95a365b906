const [n, m] = readline().split(" ").map(Number);
const jumps = new Array(2 * m).fill(Infinity);
jumps[n] = 0;
for (let slab = n; slab < m; slab++) {
  for (let d = 2; d * d <= slab; d++) {
    if (slab % d !== 0) continue;
    for (const to of [slab + d, slab + slab / d]) jumps[to] = Math.min(jumps[to], jumps[slab] + 1);
  }
}
print(jumps[m] === Infinity ? -1 : jumps[m]);
