//! Large prime factors: the Miller-Rabin test and Pollard's rho, in Montgomery arithmetic.

/// With 2, these bases expose every odd composite below 2^32 (Jaeschke).
const BASES_TO_32_BITS: [u64; 2] = [7, 61];

/// With 2, these bases expose every odd composite below 2^64 (Sinclair).
const BASES_TO_64_BITS: [u64; 6] = [325, 9375, 28_178, 450_775, 9_780_504, 1_795_265_022];

/// Steps of rho that share one gcd. More spare gcds, and run further past the step that splits.
const STEPS_PER_GCD: u64 = 64;

/// Some prime factor of an odd number that has none below 64.
pub fn prime_factor(mut n: u64) -> u64 {
    while !is_prime(n) {
        // Rho needs as long for p² as for the hardest products, so a root is worth a try.
        let root = n.isqrt();
        let factor = if root * root == n { root } else { split(n) };
        n = factor.min(n / factor);
    }
    n
}

/// Whether an odd number above 61 is prime.
fn is_prime(n: u64) -> bool {
    let modulus = Modulus::new(n);
    // Nearly every composite fails at base 2, and is spared the others.
    modulus.passes_miller_rabin([2])
        && if n < 1 << 32 {
            modulus.passes_miller_rabin(BASES_TO_32_BITS)
        } else {
            modulus.passes_miller_rabin(BASES_TO_64_BITS)
        }
}

/// A proper factor of an odd composite. Each attempt iterates a different polynomial.
fn split(n: u64) -> u64 {
    let modulus = Modulus::new(n);
    (1..n).find_map(|constant| modulus.rho(constant)).expect("some polynomial splits a composite")
}

/// The inverse of an odd number modulo 2^64.
pub const fn inverse(odd: u64) -> u64 {
    // Newton's method doubles the number of right bits, and a number is its own inverse mod 8.
    let mut inverse = odd;
    let mut bits = 3;
    while bits < 64 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
        bits *= 2;
    }
    inverse
}

/// Arithmetic modulo an odd `n` without division. A residue `x` is held as `x·2^64 mod n`.
#[derive(Clone, Copy)]
struct Modulus {
    n: u64,
    inverse: u64,
    one: u64,
}

impl Modulus {
    fn new(n: u64) -> Self {
        Self { n, inverse: inverse(n), one: n.wrapping_neg() % n }
    }

    fn subtract(self, a: u64, b: u64) -> u64 {
        let (difference, is_negative) = a.overflowing_sub(b);
        std::hint::select_unpredictable(is_negative, difference.wrapping_add(self.n), difference)
    }

    /// Subtracts the multiple of `n` that clears the product's low half, and keeps the high half.
    fn multiply(self, a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        let multiple = u128::from((product as u64).wrapping_mul(self.inverse)) * u128::from(self.n);
        self.subtract((product >> 64) as u64, (multiple >> 64) as u64)
    }

    /// Whether `n` is a strong probable prime to all the bases, which must be less than `n`. Their
    /// powers are taken side by side, so that the multiplications overlap.
    fn passes_miller_rabin<const COUNT: usize>(self, bases: [u64; COUNT]) -> bool {
        let twos = (self.n - 1).trailing_zeros();
        let mut exponent = (self.n - 1) >> twos;
        let mut squares = bases.map(|base| ((u128::from(base) << 64) % u128::from(self.n)) as u64);
        let mut powers = squares;
        while exponent > 1 {
            exponent >>= 1;
            squares = squares.map(|square| self.multiply(square, square));
            if exponent & 1 == 1 {
                powers = std::array::from_fn(|i| self.multiply(powers[i], squares[i]));
            }
        }
        powers.into_iter().all(|power| {
            let squares = std::iter::successors(Some(power), |&x| Some(self.multiply(x, x)));
            power == self.one || squares.take(twos as usize).any(|x| x == self.n - self.one)
        })
    }

    /// Brent's form of Pollard's rho, on `x² - constant`. The sequence repeats modulo a prime factor
    /// `p` after about `√p` steps, and a gcd shows it. `None` if it repeats modulo all of `n` at once.
    fn rho(self, constant: u64) -> Option<u64> {
        let next = |x| self.subtract(self.multiply(x, x), constant);
        let mut x = self.one;
        let mut steps = STEPS_PER_GCD;
        loop {
            let anchor = x;
            for _ in 0..steps / STEPS_PER_GCD {
                let (batch_start, mut product) = (x, self.one);
                for _ in 0..STEPS_PER_GCD {
                    x = next(x);
                    product = self.multiply(product, x.abs_diff(anchor));
                }
                let mut factor = gcd(product, self.n);
                if factor == self.n {
                    // The batch met every prime factor. Single steps may still tell them apart.
                    (x, factor) = (batch_start, 1);
                    while factor == 1 {
                        x = next(x);
                        factor = gcd(x.abs_diff(anchor), self.n);
                    }
                }
                if factor > 1 {
                    return (factor < self.n).then_some(factor);
                }
            }
            steps *= 2;
        }
    }
}

/// The binary gcd of any number and an odd one.
fn gcd(mut a: u64, mut odd: u64) -> u64 {
    while a != 0 {
        a >>= a.trailing_zeros();
        (a, odd) = (a.abs_diff(odd), a.min(odd));
    }
    odd
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_prime_by_trial(n: u64) -> bool {
        (2..=n.isqrt()).all(|d| !n.is_multiple_of(d))
    }

    #[test]
    fn primality_matches_trial_division() {
        for n in (63..40_000).chain((1 << 32) - 3001..(1 << 32) + 3000).filter(|n| n % 2 == 1) {
            assert_eq!(is_prime(n), is_prime_by_trial(n), "{n}");
        }
        assert!(is_prime((1 << 61) - 1) && is_prime(u64::MAX - 58));
    }

    /// Products `p·(k·(p - 1) + 1)` are the composites that most often pass for primes.
    #[test]
    fn strong_pseudoprimes_are_exposed() {
        let products = (67..200_000u64).step_by(2).flat_map(|p| (2..6).map(move |k| p * (k * (p - 1) + 1)));
        let records = [3_215_031_751, 4_759_123_141, 341_550_071_728_321, 3_825_123_056_546_413_051];
        let liars = products.chain(records).filter(|&n| Modulus::new(n).passes_miller_rabin([2]));
        assert!(liars.inspect(|&n| assert!(!is_prime(n), "{n}")).count() > 500);
    }

    /// Rho has to work alone here, without the square root that `prime_factor` tries first.
    #[test]
    fn rho_splits_squares_cubes_and_close_products_in_a_few_attempts() {
        let ranges = (67..400).chain(16_400..16_800).chain(2_642_100..2_642_245);
        let primes = ranges.chain([5_297_519, 5_368_817, 5_642_711, 7_605_593, 4_294_967_291]);
        let primes: Vec<u64> = primes.filter(|&p| is_prime_by_trial(p)).collect();
        for (i, &p) in primes.iter().enumerate() {
            for n in primes[..=i].iter().map(|q| p * q).chain(p.checked_pow(3)) {
                let factor = (1..=8).find_map(|constant| Modulus::new(n).rho(constant));
                assert!(factor.is_some_and(|factor| 1 < factor && factor < n && n % factor == 0), "{n}");
                assert!(primes.contains(&prime_factor(n)) && n % prime_factor(n) == 0, "{n}");
            }
        }
    }
}
