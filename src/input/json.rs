//! JSON and JSON Lines that hold objects. Arrays alone are lists like any other.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::cases::{Cases, Standing};
use super::cell::{self, Column};
use super::error::{Error, Problem};
use super::lines::OpenRiver;
use super::names::{Columns, Name};
use super::numbers::{Found, trip};
use super::run::Gaps;
use super::shape::is_fence;
use super::text::Span;
use crate::puzzle::Puzzle;

/// Each level of a document is parsed once more, so this bounds the time as well as the stack.
const DEEPEST: isize = 32;

pub struct Json {
    is_json: bool,
    /// The lines so far of a value that is not complete.
    value: Option<Span>,
    depth: isize,
    /// The stones taken by the fast path since a line that was only `0,`.
    run: Vec<u64>,
    walk: Walk,
}

impl Json {
    pub fn new(puzzle: Puzzle) -> Self {
        let walk = Walk { puzzle, column: Column::new(puzzle), found: Vec::new(), has_keys: None };
        Self { is_json: false, value: None, depth: 0, run: Vec::new(), walk }
    }

    pub fn open_river(&mut self) -> Option<OpenRiver<'_>> {
        (!self.run.is_empty()).then_some(OpenRiver {
            stones: &mut self.run,
            most: usize::MAX,
            gaps: Gaps::AcrossLines,
        })
    }

    /// Takes a line, or gives back text that is not JSON.
    pub fn take(&mut self, mut line: Span, may_start: bool, cases: &mut Cases) -> Option<Span> {
        let text = line.as_str().trim_start();
        if !self.is_json {
            if self.value.is_none() && !(may_start && text.starts_with(['[', '{'])) {
                return Some(line);
            }
            let inside = text.trim_start_matches(['[', '{', ' ', '\t']);
            let after_key = inside.strip_prefix('"').and_then(|key| key.split_once('"'));
            self.is_json = after_key.is_some_and(|(_, after)| after.trim_start().starts_with(':'));
            if !self.is_json && !inside.is_empty() {
                self.depth = 0;
                return Some(Span::join(self.value.take(), line));
            }
        } else if self.value.is_none() && (text.is_empty() || text.starts_with("//") || is_fence(text)) {
            return None;
        }
        let (is_shallow, starts_a_run) = (self.follow_brackets(text), text.trim_end() == "0,");
        line.note_run_before(std::mem::take(&mut self.run));
        if starts_a_run && self.walk.puzzle == Puzzle::Frog {
            self.run.push(0);
        }
        if !is_shallow {
            cases.fail(line.error(Problem::TooDeep));
            return None;
        }
        self.value = Some(Span::join(self.value.take(), line));
        if self.is_json && self.depth <= 0 {
            self.read_value(cases);
        }
        None
    }

    /// On a terminal, the line after a value may be anything.
    pub fn end_value(&mut self, cases: &mut Cases) {
        if self.is_json && self.value.is_none() {
            self.end(cases);
            *self = Self::new(self.walk.puzzle);
        }
    }

    pub fn end(&mut self, cases: &mut Cases) -> Option<Span> {
        if self.is_json {
            self.read_value(cases);
            let ended = self.walk.column.end(&mut self.walk.found);
            cases.offer_all(Standing::Marked, &mut self.walk.found, ended);
        }
        self.value.take()
    }

    /// Keeps count of the open brackets, which tells where a value ends. Fails if they nest too deep.
    fn follow_brackets(&mut self, line: &str) -> bool {
        let (mut bytes, mut is_in_string) = (line.bytes(), false);
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => is_in_string = !is_in_string,
                b'\\' => drop(bytes.next()),
                b'[' | b'{' if !is_in_string => self.depth += 1,
                b']' | b'}' if !is_in_string => self.depth -= 1,
                _ => {}
            }
            if self.depth > DEEPEST {
                return false;
            }
        }
        true
    }

    fn read_value(&mut self, cases: &mut Cases) {
        let Some(text) = self.value.take() else { return };
        let mut values = serde_json::Deserializer::from_str(text.as_str()).into_iter::<&RawValue>();
        let read = values.try_for_each(|value| match value {
            Ok(value) => self.walk.document(&text.of(value.get())),
            Err(error) => Err(syntax_error(&text, &error)),
        });
        cases.offer_all(Standing::Marked, &mut self.walk.found, read);
    }
}

fn syntax_error(text: &Span, error: &serde_json::Error) -> Error {
    let line = text.as_str().split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text.as_str());
    let start = line.floor_char_boundary(error.column().saturating_sub(1));
    let description = error.to_string();
    let description = description.split(" at line ").next().unwrap_or_default();
    text.of(&line[start..line.ceil_char_boundary(start + 1)]).error(Problem::Json(description.to_owned()))
}

/// Finds the cases in parsed values.
struct Walk {
    puzzle: Puzzle,
    column: Column,
    found: Vec<Found>,
    /// Whether the objects so far had the puzzle's keys.
    has_keys: Option<bool>,
}

impl Walk {
    fn document(&mut self, value: &Span) -> Result<(), Error> {
        let before = self.found.len();
        let has_keys = self.objects(value)?;
        if value.as_str().starts_with('{') && *self.has_keys.get_or_insert(has_keys) != has_keys {
            self.found.truncate(before);
            return Err(self.no_keys(value));
        }
        if has_keys { Ok(()) } else { self.arrays(value) }
    }

    /// Reads the objects within `value` that have the puzzle's keys, and says whether there were any.
    fn objects(&mut self, value: &Span) -> Result<bool, Error> {
        if !value.as_str().contains('{') {
            return Ok(false);
        }
        let (keys, children) = members(value)?;
        let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
        let columns =
            Columns::pick(&keys, self.puzzle).map_err(|index| children[index].error(Problem::NamedTwice))?;
        match columns {
            Some(Columns::Slabs(from, to)) => {
                self.found.push(trip(&cell::number(&children[from])?, &cell::number(&children[to])?)?);
                return Ok(true);
            }
            Some(Columns::Stones(index)) => return self.case(&children[index]).map(|()| true),
            _ => {}
        }
        // Among cases, an item without the keys is a damaged one.
        let (mut has_cases, mut odd_one) = (false, None);
        for child in &children {
            let before = self.found.len();
            if self.objects(child)? {
                has_cases = true;
            } else if keys.is_empty() || self.has_one_slab(child)? {
                odd_one.get_or_insert((child, before));
            }
            if let (true, Some((child, before))) = (has_cases, odd_one) {
                self.found.truncate(before);
                return Err(self.no_keys(child));
            }
        }
        match columns {
            Some(Columns::Input(index)) if !has_cases => self.case(&children[index]).map(|()| true),
            _ => Ok(has_cases),
        }
    }

    /// Reads what stands under a key such as `stones`.
    fn case(&mut self, value: &Span) -> Result<(), Error> {
        if !value.as_str().starts_with(['[', '{']) {
            return self.column.take(value, &mut self.found);
        }
        if self.objects(value)? { Ok(()) } else { self.arrays(value) }
    }

    /// Reads the arrays of numbers within `value`, if it is clear which are meant.
    fn arrays(&mut self, value: &Span) -> Result<(), Error> {
        let text = value.as_str();
        if text.starts_with('[') && !text[1..].contains(['[', '{']) {
            return self.column.take(value, &mut self.found);
        }
        let (keys, mut children) = members(value)?;
        if !keys.is_empty() {
            let mut is_answer = keys.iter().map(|key| Name::of(key, self.puzzle) == Some(Name::Answer));
            children
                .retain(|child| is_answer.next() == Some(false) && child.as_str().starts_with(['[', '{']));
        }
        if children.is_empty() || !keys.is_empty() && children.len() > 1 || self.has_one_slab(value)? {
            return Err(self.no_keys(value));
        }
        children.iter().try_for_each(|child| self.arrays(child))
    }

    fn has_one_slab(&self, value: &Span) -> Result<bool, Error> {
        let is_slab = |key: &String| matches!(Name::of(key, self.puzzle), Some(Name::From | Name::To));
        Ok(value.as_str().starts_with('{') && members(value)?.0.iter().any(is_slab))
    }

    fn no_keys(&self, value: &Span) -> Error {
        value.error(Problem::NoKeys(self.puzzle))
    }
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
