//! Numbers, lists and other people's text as they stand in sentences and columns.

use std::fmt::Display;

use textwrap::core::Word;
use unicode_width::UnicodeWidthStr;

use super::Lang;
use crate::puzzle::joined;

/// `1 jump`, `2 jumps`. Chinese has no plural, so its sentences take the bare number.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `1, 2 or 3`. A long list keeps its ends, and says how many it has.
pub fn alternatives(lang: Lang, items: &[impl Display]) -> String {
    match items {
        [] => String::new(),
        [only] => only.to_string(),
        [first, second, .., last] if items.len() > 8 => {
            let count = items.len();
            say!(
                lang,
                "{first}, {second}, … or {last} ({count} in all)",
                "{first}、{second}……{last}（共 {count} 种）"
            )
        }
        [others @ .., last] => {
            let others = joined(others, lang.pick(", ", "、"));
            say!(lang, "{others} or {last}", "{others} 或 {last}")
        }
    }
}

/// A line of someone's text, with everything that could act on a terminal spelled out.
pub fn printable(line: &str) -> String {
    let mut text = String::new();
    for c in line.chars() {
        match c {
            '\t' => text.push(' '),
            '"' | '\'' | '\\' | '\u{A0}' | '\u{3000}' => text.push(c),
            _ => text.extend(c.escape_debug()),
        }
    }
    text
}

/// The text, and then spaces up to `width` columns of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// Breaks each line that is over `width` columns, and indents its rest further if it is indented.
pub fn wrap(text: &str, width: usize) -> String {
    let fill = |line: &str| {
        let indent = if line.starts_with(' ') { "      " } else { "" };
        // Unicode's rules break Chinese well, but would also break a path or `k-1|k`.
        let has_chinese = line.width() > line.chars().count();
        let separator = if has_chinese {
            textwrap::WordSeparator::Custom(unicode_words)
        } else {
            textwrap::WordSeparator::AsciiSpace
        };
        let options = textwrap::Options::new(width)
            .word_separator(separator)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(line, options.subsequent_indent(indent))
    };
    text.lines().map(fill).collect::<Vec<_>>().join("\n")
}

/// The pieces between the places where Unicode allows a break, but never inside a style or after a minus.
fn unicode_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    let ends = ends.filter(move |&end| end == line.len() || !line[..end].ends_with(['\x1b', '-']));
    let mut start = 0;
    Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}
