//! A bare method, from a repository of many.

impl Solution {
    pub fn can_cross(stones: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        let mut open = vec![(0, 0)];
        while let Some((at, last)) = open.pop() {
            if stones.binary_search(&at).is_ok() && seen.insert((at, last)) {
                open.extend((max(1, last - 1)..=last + 1).map(|jump| (at + jump, jump)));
            }
        }
        seen.iter().any(|&(at, _)| at == stones[stones.len() - 1])
    }
}

#[cfg(test)]
mod tests {
    use crate::util::from_json;

    #[test]
    fn example() {
        assert!(super::Solution::can_cross(from_json("[0,1]")));
    }
}
