//! Numbers and lists as they stand in sentences.

use std::fmt::Display;

/// `1 jump`, `2 jumps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1, 2 or 3`. A long list keeps its ends, and says how many it has.
pub fn alternatives(items: &[impl Display]) -> String {
    match items {
        [] => String::new(),
        [only] => only.to_string(),
        [first, second, .., last] if items.len() > 8 => {
            format!("{first}, {second}, … or {last} ({} in all)", items.len())
        }
        [others @ .., last] => format!("{} or {last}", joined(others, ", ")),
    }
}

pub fn joined(items: &[impl Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
