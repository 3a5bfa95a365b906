interface River {
  speeds: Map<number, Set<number>>;
}

export function canCross(stones: number[]): boolean {
  const { speeds }: River = { speeds: new Map(stones.map((stone) => [stone, new Set<number>()])) };
  speeds.get(0)?.add(0);
  for (const [stone, arrivals] of speeds) {
    for (const last of arrivals) {
      for (let jump = Math.max(1, last - 1); jump <= last + 1; jump++) speeds.get(stone + jump)?.add(jump);
    }
  }
  return Boolean(speeds.get(stones[stones.length - 1])?.size);
}
