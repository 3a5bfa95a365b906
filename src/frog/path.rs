//! The probe's stack.

use super::bits;

/// The indices of the stones of a path, which only goes forward. They are kept as bits: where a path
/// takes every stone, a plain list would cost as much as the search.
#[derive(Default)]
pub struct Path {
    /// For each group of 64 indices that the path visits: its first index, and a bit for each visited.
    groups: Vec<(usize, u64)>,
}

impl Path {
    pub fn push(&mut self, index: usize) {
        let (first, bit) = (index - index % 64, 1 << (index % 64));
        match self.groups.last_mut() {
            Some((last, visited)) if *last == first => *visited |= bit,
            _ => self.groups.push((first, bit)),
        }
    }

    pub fn last(&self) -> Option<usize> {
        self.groups.last().map(|(first, visited)| first + visited.ilog2() as usize)
    }

    pub fn pop(&mut self) -> Option<usize> {
        let index = self.last()?;
        self.groups.pop_if(|(_, visited)| {
            *visited ^= 1 << (index % 64);
            *visited == 0
        });
        Some(index)
    }

    /// The indices of the stones, in order.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.groups
            .iter()
            .flat_map(|&(first, visited)| bits::ones(visited).map(move |bit| first + bit as usize))
    }
}
