package leetcode

func canCross(stones []int) bool {
	fmt.Println(len(stones))
	speeds := make([]map[int]bool, len(stones))
	for i := range speeds {
		speeds[i] = map[int]bool{}
	}
	speeds[0][0] = true
	for i, at := range stones {
		for last := range speeds[i] {
			for jump := max(1, last-1); jump <= last+1; jump++ {
				if next := sort.SearchInts(stones, at+jump); next < len(stones) && stones[next] == at+jump {
					speeds[next][jump] = true
				}
			}
		}
	}
	return len(speeds[len(stones)-1]) > 0
}
