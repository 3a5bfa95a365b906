use std::collections::HashSet;

fn can_cross(stones: &[i64]) -> bool {
    let mut states = HashSet::from([(0, 0)]);
    let mut open = vec![(0, 0)];
    while let Some((at, last)) = open.pop() {
        let next = (1.max(last - 1)..=last + 1).map(|jump| (at + jump, jump));
        open.extend(next.filter(|state| stones.binary_search(&state.0).is_ok() && states.insert(*state)));
    }
    states.iter().any(|state| Some(&state.0) == stones.last())
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let stones: Vec<i64> = text.split_whitespace().skip(1).map(|stone| stone.parse().unwrap()).collect();
    println!("{}", can_cross(&stones));
}
