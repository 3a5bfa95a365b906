//! The value of a number, however it is written.

/// Why something that stands where a number should cannot be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Negative,
    Fraction,
    TooLarge,
    /// It may hold a thousands separator, or be what follows one.
    Grouped,
    /// A word such as `NaN`.
    Placeholder,
    Ellipsis,
    Garbled,
}

/// Integer suffixes of C, Java, Rust and JavaScript, longest first.
const SUFFIXES: [&str; 13] =
    ["usize", "isize", "u32", "u64", "i32", "i64", "ull", "ul", "ll", "l", "u", "n", "_"];

/// No number is written longer.
pub const LONGEST: usize = 200;

/// `2026-12-31` or `31/12/2026`, as in the title of an exported sheet.
pub fn is_date(text: &str) -> bool {
    let lengths: Vec<usize> = text.split(['-', '/', '.', 't']).take(3).map(str::len).collect();
    matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
}

/// The value of a token in lower-case ASCII.
pub fn value(text: &str) -> Result<u64, Flaw> {
    if let Some(magnitude) = text.strip_prefix('-') {
        return Err(if value(magnitude) == Err(Flaw::Garbled) { Flaw::Garbled } else { Flaw::Negative });
    }
    let text = SUFFIXES.iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
    let is_group = |digits: &str| digits.len() == 3 && is_digits(digits);
    if is_group(text) && text.starts_with('0')
        || text.rsplit_once(char::is_whitespace).is_some_and(|(_, last)| is_group(last))
    {
        return Err(Flaw::Grouped);
    }
    let text = text.trim_start_matches('+').replace(['_', '\''], "").replace("**", "^");
    match text.split_once('^') {
        Some((base, exponent)) => power(integer(base)?, integer(exponent)?),
        None => decimal(&text),
    }
}

/// `12`, `12.0` or `1.2e1`, without rounding.
fn decimal(text: &str) -> Result<u64, Flaw> {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = i64::from(exponent.parse::<i32>().map_err(|_| Flaw::Garbled)?);
    let digits = format!("{whole}{decimals}");
    if !is_digits(&digits) {
        return Err(Flaw::Garbled);
    }
    // In much of the world 1.000 is a thousand.
    if mantissa == text && decimals.len() == 3 && whole.len() <= 3 && whole.starts_with(|c| c > '0') {
        return Err(if decimals == "000" { Flaw::Grouped } else { Flaw::Fraction });
    }
    let significant = digits.trim_end_matches('0');
    if text.len() >= LONGEST {
        return Err(Flaw::TooLarge);
    } else if significant.is_empty() {
        return Ok(0);
    }
    let zeros = exponent + (digits.len() - significant.len()) as i64 - decimals.len() as i64;
    let scale = power(10, u64::try_from(zeros).map_err(|_| Flaw::Fraction)?)?;
    integer(significant)?.checked_mul(scale).ok_or(Flaw::TooLarge)
}

fn integer(text: &str) -> Result<u64, Flaw> {
    if is_digits(text) { text.parse().map_err(|_| Flaw::TooLarge) } else { Err(Flaw::Garbled) }
}

fn power(base: u64, exponent: u64) -> Result<u64, Flaw> {
    u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent)).ok_or(Flaw::TooLarge)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
