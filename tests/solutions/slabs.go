package main

import "fmt"

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	level, seen := []int{n}, map[int]bool{n: true}
	jumps := 0
	for ; len(level) > 0 && !seen[m]; jumps++ {
		var next []int
		for _, slab := range level {
			for d := 2; d*d <= slab; d++ {
				for _, to := range [2]int{slab + d, slab + slab/d} {
					if slab%d == 0 && to <= m && !seen[to] {
						seen[to] = true
						next = append(next, to)
					}
				}
			}
		}
		level = next
	}
	if !seen[m] {
		jumps = -1
	}
	fmt.Println(jumps)
}
