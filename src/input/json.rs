//! JSON and JSON Lines that hold objects. Arrays alone are lists like any other.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::cases::{Cases, Standing};
use super::column::Column;
use super::error::{Error, Problem};
use super::lines::Lines;
use super::names::{Columns, Name};
use super::numbers::Entry;
use super::shape::is_fence;
use super::text::{Span, Text};

/// Each level of a document is parsed once more, so this bounds the time as well as the stack.
const DEEPEST: isize = 32;

#[derive(Default)]
pub struct Json {
    column: Column,
    /// Whether the objects so far had the puzzle's keys.
    has_keys: Option<bool>,
}

impl Json {
    /// A text is JSON if it starts with brackets and then a key in double quotes.
    pub fn opened_by(text: &Text) -> Option<Self> {
        let (brackets, _) = text.string.split_once('"')?;
        let is_brackets = brackets.chars().all(|c| c == '[' || c == '{' || c.is_whitespace());
        (is_brackets && brackets.trim_end().ends_with('{')).then(Self::default)
    }

    /// Reads the values that start in `text`, over as many more lines as they take.
    pub fn take(&mut self, mut text: Text, lines: &mut Lines, cases: &mut Cases) -> Result<(), Error> {
        if is_fence(&text.string) || text.string.trim_start().starts_with("//") {
            return Ok(());
        }
        let mut depth = depth_after(&text.string, 0);
        while let (1..=DEEPEST, length) = (depth, text.string.len())
            && lines.add_to(&mut text, true)?
        {
            depth = depth_after(&text.string[length..], depth);
        }
        let text = Span::all(text);
        if depth > DEEPEST {
            return Err(text.error(Problem::TooDeep));
        }
        for value in serde_json::Deserializer::from_str(text.as_str()).into_iter::<&RawValue>() {
            let value = text.of(value.map_err(|error| syntax_error(&text, &error))?.get());
            let has_keys = has_cases(&value, cases)?;
            if value.as_str().starts_with('{') && *self.has_keys.get_or_insert(has_keys) != has_keys {
                return Err(value.error(Problem::NoKeys(cases.puzzle)));
            }
            self.read(&value, cases)?;
        }
        if cases.is_typed { self.end(cases) } else { Ok(()) }
    }

    pub fn end(&mut self, cases: &mut Cases) -> Result<(), Error> {
        self.column.end(cases)
    }

    /// Reads the objects within `value` that have the puzzle's keys, or else its arrays of numbers.
    fn read(&mut self, value: &Span, cases: &mut Cases) -> Result<(), Error> {
        let (text, puzzle) = (value.as_str(), cases.puzzle);
        if text.starts_with('[') && !text[1..].contains(['[', '{']) {
            return self.column.take(value, cases);
        }
        let (keys, children) = members(value)?;
        let columns =
            Columns::pick(&keys, puzzle).map_err(|index| children[index].error(Problem::NamedTwice))?;
        let keyed = children.iter().map(|child| has_cases(child, cases)).collect::<Result<Vec<_>, _>>()?;
        let is_keyed = keyed.contains(&true);
        let mut chosen: Vec<usize> = (0..children.len()).collect();
        match columns {
            Some(Columns::Slabs(from, to)) => {
                let [from, to] = [from, to].map(|index| Entry::in_cell(&children[index]));
                cases.offer(Standing::Marked, from?.trip_to(to?));
                return Ok(());
            }
            Some(Columns::Input(_)) if is_keyed => chosen.retain(|&index| keyed[index]),
            Some(Columns::Stones(index) | Columns::Input(index)) if !is_nested(&children[index]) => {
                return self.column.take(&children[index], cases);
            }
            Some(Columns::Stones(index) | Columns::Input(index)) => chosen = vec![index],
            // Among cases, an item without the keys is a damaged one.
            None if keys.is_empty() => {
                if let Some(odd) = keyed.iter().position(|&has_keys| has_keys != is_keyed) {
                    children[..odd].iter().try_for_each(|child| self.read(child, cases))?;
                    return Err(children[odd].error(Problem::NoKeys(puzzle)));
                }
            }
            None if is_keyed => chosen.retain(|&index| keyed[index]),
            // Without known keys, it is clear what is meant only if there is one array.
            None => {
                chosen.retain(|&index| {
                    is_nested(&children[index]) && !Name::of(&keys[index], puzzle).is_answer()
                });
                chosen.truncate(usize::from(chosen.len() == 1));
            }
        }
        if chosen.is_empty() {
            return Err(value.error(Problem::NoKeys(puzzle)));
        }
        chosen.into_iter().try_for_each(|index| self.read(&children[index], cases))
    }
}

/// Whether some object within `value` has a key of the puzzle with a number in its value.
fn has_cases(value: &Span, cases: &Cases) -> Result<bool, Error> {
    if !value.as_str().contains('{') {
        return Ok(false);
    }
    let (keys, children) = members(value)?;
    for (index, child) in children.iter().enumerate() {
        let name = keys.get(index).map_or(Name::Unknown, |key| Name::of(key, cases.puzzle));
        let is_known = name.is_slab() || name.marks_a_case() || name == Name::Position;
        if is_known && child.tokens().any(|token| token.is_number()) || has_cases(child, cases)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_nested(value: &Span) -> bool {
    value.as_str().starts_with(['[', '{'])
}

/// How many brackets are open after a line, or more than `DEEPEST` if that many ever are.
fn depth_after(line: &str, mut depth: isize) -> isize {
    let (mut bytes, mut is_in_string) = (line.bytes(), false);
    while let Some(byte) = bytes.next().filter(|_| depth <= DEEPEST) {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => drop(bytes.next()),
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth -= 1,
            _ => {}
        }
    }
    depth
}

fn syntax_error(text: &Span, error: &serde_json::Error) -> Error {
    let line = text.as_str().split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text.as_str());
    let start = line.floor_char_boundary(error.column().saturating_sub(1));
    let description = error.to_string();
    let description = description.split(" at line ").next().unwrap_or_default();
    text.of(&line[start..line.ceil_char_boundary(start + 1)]).error(Problem::Json(description.to_owned()))
}

/// The keys and values of an object, or the items of an array.
fn members(value: &Span) -> Result<(Vec<String>, Vec<Span>), Error> {
    let text = value.as_str();
    let parsed = match text.as_bytes() {
        [b'{', ..] => serde_json::from_str(text),
        [b'[', ..] => serde_json::from_str(text).map(|values| Object { keys: Vec::new(), values }),
        _ => Ok(Object::default()),
    };
    let Object { keys, values } = parsed.map_err(|error| syntax_error(value, &error))?;
    Ok((keys, values.iter().map(|child| value.of(child.get())).collect()))
}

/// An object in its own order, and with any key that it repeats. A map would keep neither.
#[derive(Default)]
struct Object<'a> {
    keys: Vec<String>,
    values: Vec<&'a RawValue>,
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry()? {
            self.keys.push(key);
            self.values.push(value);
        }
        Ok(self)
    }
}
