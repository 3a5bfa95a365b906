//! Groups of numbers to pairs of slabs.

use stonehop::slabs::Trip;

use super::error::InputError;
use super::layout::{Entry, Layout, Part};
use super::shape::Line;
use super::words::Meaning;
use super::{Case, Cases, Text};

pub struct Trips {
    layout: Layout,
    /// A number that waits for its partner on a later line.
    half: Option<Entry>,
    /// A named number that starts a further case on the same line.
    carried: Option<Entry>,
    /// Whether a header has put `M` before `N`.
    is_swapped: bool,
    /// Whether the line before was a row with both slabs, or the header of such rows.
    has_columns: bool,
    /// The cases read since the last heading such as `Output`.
    unanswered: usize,
    /// How many more lone numbers are the answers under such a heading.
    answers_to_pass: usize,
    has_found_any: bool,
}

impl Cases for Trips {
    type Puzzle = Trip;

    fn next_case(&mut self) -> Result<Option<Case<Trip>>, InputError> {
        loop {
            let part = if self.carried.is_some() { Part::Named } else { self.layout.next_part()? };
            let case = match part {
                Part::List => match self.read_group()? {
                    None if self.half.is_none() => {
                        return Err(self.layout.opening.error("this list is empty", "give N and M"));
                    }
                    case => case,
                },
                Part::Named => self.read_group()?,
                Part::Line(line) if self.accepts(&line) => {
                    self.layout.enter_line();
                    if let Some(problem) = self.doubt_about(&line)
                        && let Some(entry) = self.layout.next_entry()?
                    {
                        return Err(entry.place.error(problem, "give N and M as two numbers, as in `4 24`"));
                    }
                    self.has_columns = line.is_row && line.numbers >= 2;
                    self.read_group()?
                }
                Part::End => {
                    return match self.half.take() {
                        Some(half) => Err(missing_partner(&half)),
                        None if self.has_found_any || self.layout.is_typed => Ok(None),
                        None => Err(InputError::NoTrip),
                    };
                }
                _ => None,
            };
            if case.is_some() {
                return Ok(case);
            }
        }
    }

    fn is_waiting(&self) -> bool {
        self.layout.cursor.is_drained()
    }

    fn recover(&mut self) {
        self.layout.recover();
        (self.half, self.carried) = (None, None);
    }
}

impl Trips {
    pub fn new(text: Text) -> Self {
        let layout = Layout::new(text);
        Self {
            layout,
            half: None,
            carried: None,
            is_swapped: false,
            has_columns: false,
            unanswered: 0,
            answers_to_pass: 0,
            has_found_any: false,
        }
    }

    /// Whether a line holds slabs. If not, takes note of any heading on it.
    fn accepts(&mut self, line: &Line) -> bool {
        // Once there can be no more title, `4 x` is a slip.
        let expects_slabs = self.half.is_some() || self.has_found_any || self.layout.is_typed;
        if line.shows_a_pair() || line.is_damaged_pair() || line.is_data(expects_slabs) {
            let is_named = line.meanings.iter().any(|meaning| meaning.names_a_slab());
            let is_answer = self.answers_to_pass > 0 && line.numbers == 1 && !is_named;
            self.answers_to_pass = if is_answer { self.answers_to_pass - 1 } else { 0 };
            return !is_answer;
        }
        let mut names = line.meanings.iter().filter(|meaning| meaning.names_a_slab());
        if let (true, Some(&first), Some(_)) = (line.is_header(), names.next(), names.next()) {
            (self.is_swapped, self.has_columns) = (first == Meaning::To, line.is_row);
        }
        if line.is_answer_heading() {
            let cases = std::mem::take(&mut self.unanswered);
            self.answers_to_pass = if line.has_remark { 0 } else { cases };
        } else if line.meanings.contains(&Meaning::Input) {
            self.answers_to_pass = 0;
        }
        false
    }

    /// Why the lone number on a line cannot be taken as half of a case.
    fn doubt_about(&self, line: &Line) -> Option<&'static str> {
        if line.numbers != 1 {
            None
        } else if line.has_ordinal {
            Some("the number before this one may be N, or may number the line")
        } else if line.is_damaged_pair() || self.has_columns && line.is_row && !line.is_labelled {
            Some("the other cell of this row holds no number")
        } else {
            None
        }
    }

    /// Reads a group, which holds a case or half of one.
    fn read_group(&mut self) -> Result<Option<Case<Trip>>, InputError> {
        let Some(first) =
            self.carried.take().map_or_else(|| self.layout.next_entry(), |entry| Ok(Some(entry)))?
        else {
            return Ok(None);
        };
        match (self.half.take(), self.layout.next_entry()?) {
            (None, None) => {
                self.half = Some(first);
                Ok(None)
            }
            (Some(half), None) => self.pair(half, first).map(Some),
            (Some(half), Some(_)) => Err(missing_partner(&half)),
            (None, Some(second)) => {
                self.carried = self.layout.next_entry()?;
                if let Some(third) =
                    self.carried.take_if(|third| role(third).is_none() || role(&second).is_none())
                {
                    let help = "give just N and M, each without thousands separators, and one case to a line";
                    return Err(third.place.error("a third number, where a case has two", help));
                }
                if role(&first).is_some() && role(&second).is_none() {
                    let help = "name both slabs, and write each without thousands separators";
                    return Err(second.place.error("a second number after the name of one slab", help));
                }
                self.pair(first, second).map(Some)
            }
        }
    }

    fn pair(&mut self, first: Entry, second: Entry) -> Result<Case<Trip>, InputError> {
        let is_swapped = match (role(&first), role(&second)) {
            (Some(one), Some(other)) if one == other => return Err(missing_partner(&first)),
            (Some(Meaning::To), _) | (_, Some(Meaning::From)) => true,
            (None, None) if first.name == Some(Meaning::ToThenFrom) => true,
            (None, None) => self.is_swapped && first.name != Some(Meaning::FromThenTo),
            _ => false,
        };
        let line = first.place.line;
        let (from, to) = if is_swapped { (second, first) } else { (first, second) };
        let puzzle = Trip::new(from.value, to.value).map_err(|error| {
            let zero = if from.value == 0 { &from } else { &to };
            zero.place.error(error.to_string(), "use a slab of 1 or more")
        })?;
        (self.has_found_any, self.unanswered) = (true, self.unanswered + 1);
        Ok(Case { puzzle, line })
    }
}

fn role(entry: &Entry) -> Option<Meaning> {
    entry.name.filter(|name| name.names_a_slab())
}

fn missing_partner(half: &Entry) -> InputError {
    let missing = if role(half) == Some(Meaning::To) { 'N' } else { 'M' };
    half.place.error(
        format!("{missing} is missing: {} has no partner", half.value),
        "give two numbers for each case, as in `4 24`, and no count of cases",
    )
}
