//! Groups of numbers to rivers.

use stonehop::frog::{River, RiverError};

use super::error::{InputError, Place};
use super::layout::{Entry, Layout, Part};
use super::room::{make_room, release_room};
use super::shape::Line;
use super::token::Kind;
use super::{Case, Cases, Text};

/// A river without brackets, which only what comes after it can end.
struct Bare {
    stones: Vec<u64>,
    line: u64,
    /// Whether it began with a label and one stone, as in `stone 1: 0`.
    is_labelled_column: bool,
    /// The line of some prose that has come since its last stone.
    interrupted_at: Option<u64>,
}

pub struct Rivers {
    layout: Layout,
    bare: Option<Bare>,
    /// The count announced for the river being read.
    count: Option<Entry>,
    /// Whether prose follows it. Then it may be any number on a page, and binds no list.
    count_is_beside_prose: bool,
    /// Whether the line before was a heading such as `Output`.
    expects_answer: bool,
    /// Whether rivers without brackets come with counts. The first of them decides.
    is_counted: Option<bool>,
    /// A part that ended one river, and is still to be read itself.
    held: Option<Part>,
    has_found_any: bool,
    /// The length of the latest river, as a guess at the next.
    usual_length: usize,
}

impl Cases for Rivers {
    type Puzzle = River;

    fn next_case(&mut self) -> Result<Option<Case<River>>, InputError> {
        loop {
            let part = self.held.take().map_or_else(|| self.layout.next_part(), Ok)?;
            if self.is_ended_by(&part) {
                self.held = Some(part);
                match self.finish_bare()? {
                    Some(case) => return Ok(Some(case)),
                    None => continue,
                }
            }
            match part {
                Part::List => {
                    self.count.take_if(|_| self.count_is_beside_prose);
                    return self.read_list().map(Some);
                }
                Part::Line(line) if self.is_data(&line) => self.read_line(&line)?,
                Part::Named | Part::Prose => {
                    self.layout.leave_group()?;
                    self.count_is_beside_prose = self.bare.is_none();
                    if let Some(bare) = &mut self.bare {
                        bare.interrupted_at.get_or_insert(self.layout.cursor.line());
                    }
                }
                Part::Ellipsis(place)
                    if self.bare.as_ref().is_some_and(|bare| bare.interrupted_at.is_none()) =>
                {
                    return Err(place.error("`...` leaves numbers out", "write out every number"));
                }
                Part::Line(line) => {
                    let follows_a_river = self.has_found_any || self.bare.is_some();
                    self.expects_answer = follows_a_river && line.is_answer_heading() && !line.has_remark;
                }
                Part::Ellipsis(_) | Part::LineEnd => {}
                Part::End => {
                    self.count.take_if(|_| self.count_is_beside_prose);
                    self.check_count(0)?;
                    let is_content = self.has_found_any || self.layout.is_typed;
                    return if is_content { Ok(None) } else { Err(InputError::NoRiver) };
                }
            }
        }
    }

    fn is_waiting(&self) -> bool {
        self.layout.cursor.is_drained()
    }

    fn recover(&mut self) {
        self.layout.recover();
        (self.bare, self.count, self.held) = (None, None, None);
    }
}

impl Rivers {
    pub fn new(text: Text) -> Self {
        let layout = Layout::new(text);
        Self {
            layout,
            bare: None,
            count: None,
            count_is_beside_prose: false,
            expects_answer: false,
            is_counted: None,
            held: None,
            has_found_any: false,
            usual_length: 0,
        }
    }

    fn is_data(&self, line: &Line) -> bool {
        let open = self.bare.as_ref().filter(|bare| bare.interrupted_at.is_none());
        // A label with a stray number or two is prose, such as `n = 8` or `March 3, 2026`.
        let is_stray = line.is_labelled
            && line.first != Some(Kind::Number(0))
            && match open {
                Some(bare) => line.numbers < 2 && !bare.is_labelled_column,
                None => line.numbers < 3,
            };
        // So is a counter on a web page, such as `5.6K`, and the 0 or 1 under `Output`.
        let is_counter = line.numbers == 0 && open.is_none() && !line.has_garbled_zero;
        let is_answer =
            self.expects_answer && line.numbers == 1 && matches!(line.first, Some(Kind::Number(0 | 1)));
        let may_go_on = open.and_then(|bare| bare.stones.last()).is_some_and(|&last| line.starts_above(last));
        line.shows_a_river()
            || may_go_on
            || line.is_data(open.is_some()) && !(is_stray || is_counter || is_answer)
    }

    /// Whether a river without brackets is open, and `part` shows that it is over.
    fn is_ended_by(&self, part: &Part) -> bool {
        let Some(bare) = &self.bare else { return false };
        let is_full = self.count.as_ref().map(|count| bare.stones.len() as u64 >= count.value);
        match part {
            Part::List | Part::End => true,
            Part::LineEnd => self.layout.is_typed && is_full != Some(false),
            // Where a count is due, a 0 suggests that the count was taken for the last stone.
            Part::Line(line) => {
                self.is_data(line) && (line.first == Some(Kind::Number(0))) != is_full.unwrap_or(false)
            }
            _ => false,
        }
    }

    fn finish_bare(&mut self) -> Result<Option<Case<River>>, InputError> {
        let Some(bare) = self.bare.take() else { return Ok(None) };
        // Beside other rivers, something like `int i = 0` is not one.
        let is_alone = !self.has_found_any && matches!(self.held, Some(Part::End | Part::LineEnd));
        if bare.is_labelled_column && bare.stones.len() == 1 && self.count.is_none() && !is_alone {
            return Ok(None);
        }
        if !self.layout.is_typed {
            self.is_counted.get_or_insert(self.count.is_some());
        }
        self.finish(bare.stones, bare.line).map(Some)
    }

    fn finish(&mut self, mut stones: Vec<u64>, line: u64) -> Result<Case<River>, InputError> {
        self.check_count(stones.len())?;
        (self.has_found_any, self.usual_length) = (true, stones.len());
        release_room(&mut stones);
        let puzzle = River::new(stones).map_err(|error| explain(error, &self.layout.opening))?;
        Ok(Case { puzzle, line })
    }

    fn check_count(&mut self, given: usize) -> Result<(), InputError> {
        match self.count.take() {
            Some(count) if count.value != given as u64 => Err(count.place.error(
                format!("{} stones are announced, but {given} given", count.value),
                "correct the count; or, if this is a stone, start the river with 0",
            )),
            _ => Ok(()),
        }
    }

    fn read_list(&mut self) -> Result<Case<River>, InputError> {
        let (mut stones, line) = (self.new_stones(), self.layout.opening.line);
        self.read_stones(&mut stones, usize::MAX)?;
        self.finish(stones, line)
    }

    fn read_line(&mut self, line: &Line) -> Result<(), InputError> {
        self.layout.enter_line();
        (self.expects_answer, self.count_is_beside_prose) = (false, false);
        let Some(first) = self.layout.next_entry()? else { return Ok(()) };
        let mut bare = match self.bare.take() {
            Some(bare) => self.continued(bare, &first)?,
            None if first.value != 0 && line.numbers == 1 && self.count.is_none() => {
                self.count = Some(first);
                return self.read_stones(&mut Vec::new(), 0);
            }
            None if first.value == 0 && self.count.is_none() && self.is_counted == Some(true) => {
                let help = "the first river has one, so each needs its count on the line before it";
                return Err(first.place.error("this river has no count", help));
            }
            None => Bare {
                stones: self.new_stones(),
                line: first.place.line,
                is_labelled_column: line.is_labelled && line.numbers == 1,
                interrupted_at: None,
            },
        };
        push(&mut bare.stones, &first)?;
        let count = self.count.as_ref().and_then(|count| usize::try_from(count.value).ok());
        self.read_stones(&mut bare.stones, count.unwrap_or(usize::MAX))?;
        self.bare = Some(bare);
        Ok(())
    }

    /// `bare`, if a line that starts with `first` may add to it.
    fn continued(&self, bare: Bare, first: &Entry) -> Result<Bare, InputError> {
        if let (Some(count), 0) = (&self.count, first.value) {
            let problem = format!("{} stones are announced, but no count follows them", count.value);
            return Err(count.place.error(problem, "correct this count, or give the next river one"));
        }
        match bare.interrupted_at {
            None => Ok(bare),
            Some(line) => Err(first.place.error(
                format!("the river goes on here, but line {line} is not a number"),
                "correct or remove that line, or start a new river with 0",
            )),
        }
    }

    /// Reads the rest of the group. The fast path stops at `most` stones.
    fn read_stones(&mut self, stones: &mut Vec<u64>, most: usize) -> Result<(), InputError> {
        loop {
            make_room(stones);
            self.layout.cursor.take_run(stones, most);
            match self.layout.next_entry()? {
                Some(entry) => push(stones, &entry)?,
                None => return Ok(()),
            }
        }
    }

    /// Room for a river like the last one, if that was small enough to guess wrong about.
    fn new_stones(&self) -> Vec<u64> {
        Vec::with_capacity(self.usual_length.min(4096))
    }
}

fn push(stones: &mut Vec<u64>, entry: &Entry) -> Result<(), InputError> {
    RiverError::check_next(stones, entry.value).map_err(|error| explain(error, &entry.place))?;
    stones.push(entry.value);
    Ok(())
}

fn explain(error: RiverError, place: &Place) -> InputError {
    let help = match error {
        RiverError::Empty => "a river has at least the stone 0",
        RiverError::FirstNotZero(_) => "start the river with 0; a count of stones goes on a line of its own",
        RiverError::Repeated { .. } => "list each stone once",
        RiverError::OutOfOrder { stone: 0, .. } => {
            "start each river on a new line, or give it its own brackets"
        }
        RiverError::OutOfOrder { .. } => "list the stones in ascending order, without thousands separators",
    };
    place.error(error.to_string(), help)
}
