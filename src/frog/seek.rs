//! Finding a position among the stones, given a good guess.

/// The index of the first stone at or after `position`, in time that grows only with its distance
/// from `guess`.
#[inline]
pub fn seek(stones: &[u64], guess: usize, position: u64) -> usize {
    let is_before = |index: usize| stones.get(index).is_some_and(|&stone| stone < position);
    if guess > 0 && is_before(guess - 1) && !is_before(guess) {
        return guess;
    }
    let guess = guess.min(stones.len());
    let (mut low, mut high, mut reach) = (guess, guess, 1);
    while low > 0 && !is_before(low - 1) {
        (high, low, reach) = (low - 1, low.saturating_sub(reach), 2 * reach);
    }
    while is_before(high) {
        (low, high, reach) = (high + 1, stones.len().min(high + reach), 2 * reach);
    }
    low + stones[low..high].partition_point(|&stone| stone < position)
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_guess_gives_what_a_scan_gives() {
        for count in 0..40 {
            let stones: Vec<u64> = (0..count).map(|i| 2 * i + 1).collect();
            for (guess, position) in (0..45).flat_map(|guess| (0..85).map(move |position| (guess, position)))
            {
                let expected = stones.iter().filter(|&&stone| stone < position).count();
                assert_eq!(super::seek(&stones, guess, position), expected);
            }
        }
    }
}
