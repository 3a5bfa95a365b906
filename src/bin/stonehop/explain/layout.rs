//! Fits a scene into a width, in characters of a fixed-width font.
//!
//! Some positions become *columns*, with a label and enough room that no two labels touch; what
//! room is left goes to the long distances, so a small puzzle comes out to scale. If not every
//! position can be a column, those of the route are; if not even those, the middle of the route
//! folds into one arc. Other marks go unlabelled between the columns, where they fit.

use std::collections::{BTreeMap, BTreeSet};

use super::scene::{Mark, Position, Scene};
use crate::phrase::counted;

/// A distance of 1 is drawn no longer than this.
const MAX_SCALE: f64 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ArcKind {
    Jump,
    /// Stands for many jumps.
    Folded,
    Attempt,
}

pub struct Arc {
    pub left: usize,
    pub right: usize,
    pub label: String,
    pub kind: ArcKind,
}

/// Every `usize` is a distance from the left edge.
pub struct Layout {
    pub width: usize,
    pub marks: BTreeMap<usize, Mark>,
    /// The labels of the columns, by their middle.
    pub labels: BTreeMap<usize, String>,
    pub arcs: Vec<Arc>,
    /// Where stones or slabs are left out.
    pub breaks: Vec<usize>,
    pub barrier: Option<(usize, usize, String)>,
}

/// A choice of columns, and the least distances between them.
struct Plan {
    columns: Vec<Position>,
    /// Arcs between columns, by index.
    arcs: Vec<Arc>,
    /// The distance to each column from the one before it, or from the edge; then the right margin.
    room: Vec<usize>,
}

impl Layout {
    /// The fullest layout that fits, or `None` if even the two ends do not.
    pub fn fit(scene: &Scene, width: usize) -> Option<Self> {
        let (jumps, landmarks) = (scene.route.len() - 1, scene.landmarks.len());
        let everything = (scene.marks.len() < width).then(|| Plan::new(scene, jumps, scene.marks.keys()));
        let fewer_jumps = (0..=jumps.min(width)).rev().map(|shown| Plan::new(scene, shown, &scene.landmarks));
        let fewer_landmarks = (0..landmarks).rev().map(|kept| Plan::new(scene, 0, &scene.landmarks[..kept]));
        let mut plans = everything.into_iter().chain(fewer_jumps).chain(fewer_landmarks);
        plans.find(|plan| plan.room.iter().sum::<usize>() <= width).map(|plan| plan.place(scene, width))
    }

    /// The marks in use, for a legend.
    pub fn legend(&self) -> impl Iterator<Item = Mark> {
        self.marks.values().copied().collect::<BTreeSet<_>>().into_iter().rev()
    }
}

impl Plan {
    /// Columns for `shown` jumps from the two ends of the route, and for `others`.
    fn new<'a>(scene: &'a Scene, shown: usize, others: impl IntoIterator<Item = &'a Position>) -> Self {
        let route = &scene.route;
        let (head, tail) = (shown.div_ceil(2), route.len() - 1 - shown / 2);
        let stops: Vec<usize> = (0..=head).chain(tail.max(head + 1)..route.len()).collect();
        let columns: BTreeSet<Position> =
            stops.iter().map(|&i| route[i]).chain(others.into_iter().copied()).collect();
        let columns: Vec<Position> = columns.into_iter().collect();

        let arc = |from, to, label, kind| {
            Some(Arc {
                left: columns.binary_search(&from).ok()?,
                right: columns.binary_search(&to).ok()?,
                label,
                kind,
            })
        };
        let length =
            |from: Position, to: Position| format!("{}{}", if scene.is_river { "" } else { "+" }, to - from);
        let jumps =
            stops.windows(2).filter_map(|pair| match (route[pair[0]], route[pair[1]], pair[1] - pair[0]) {
                (from, to, 1) => arc(from, to, length(from, to), ArcKind::Jump),
                (from, to, count) => arc(from, to, counted(count, "jump"), ArcKind::Folded),
            });
        let attempts =
            scene.attempts.iter().filter_map(|&(from, to)| arc(from, to, length(from, to), ArcKind::Attempt));
        let arcs: Vec<Arc> = jumps.chain(attempts).collect();

        // A label of `n` characters takes `n / 2` to the left of its column and the rest from there.
        let sizes: Vec<usize> = columns.iter().map(|position| position.to_string().len()).collect();
        let mut room = vec![sizes[0] / 2];
        room.extend(sizes.windows(2).map(|pair| (pair[0].div_ceil(2) + 1 + pair[1] / 2).max(3)));
        room.push(sizes[sizes.len() - 1].div_ceil(2));
        for arc in &arcs {
            let spanned: usize = room[arc.left + 1..=arc.right].iter().sum();
            room[arc.right] += (arc.label.len() + 3).saturating_sub(spanned);
        }
        Self { columns, arcs, room }
    }

    /// The distance of each column from the left edge, with `scale` characters for a distance of 1.
    fn offsets(&self, scale: f64, longest: f64) -> Vec<usize> {
        let mut offsets = vec![self.room[0]];
        for (i, pair) in self.columns.windows(2).enumerate() {
            let wanted = ((pair[1] - pair[0]) as f64 * scale).min(longest) as usize;
            offsets.push(offsets[i] + wanted.max(self.room[i + 1]));
        }
        offsets
    }

    fn place(self, scene: &Scene, width: usize) -> Layout {
        let right_edge = |offsets: &[usize]| offsets[offsets.len() - 1] + self.room[offsets.len()];
        // No single distance may take more than a third, or one far stone would squeeze the rest.
        let scales = std::iter::successors(Some(MAX_SCALE), |&scale| {
            Some(if scale > 1.0 { scale - 1.0 } else { scale * 0.9 })
        });
        let mut spreads = scales.map(|scale| self.offsets(scale, width as f64 / 3.0));
        let offsets = spreads.find(|offsets| right_edge(offsets) <= width).unwrap_or_default();

        let offset_of = |position: Position| match self.columns.binary_search(&position) {
            Ok(i) => Some(offsets[i]),
            Err(i) => {
                let (left, right) = (*self.columns.get(i.checked_sub(1)?)?, *self.columns.get(i)?);
                // Crowded stones still show how the river runs; a sample of the slabs would mislead.
                if !scene.is_river && right - left > (offsets[i] - offsets[i - 1]) as Position {
                    return None;
                }
                let share = (position - left) as f64 / (right - left) as f64;
                let offset = offsets[i - 1] + (share * (offsets[i] - offsets[i - 1]) as f64).round() as usize;
                Some(offset.clamp(offsets[i - 1] + 1, offsets[i] - 1))
            }
        };
        let arcs: Vec<Arc> = self
            .arcs
            .iter()
            .map(|arc| Arc {
                left: offsets[arc.left],
                right: offsets[arc.right],
                label: arc.label.clone(),
                ..*arc
            })
            .collect();
        let is_folded = |offset| {
            arcs.iter().any(|arc| arc.kind == ArcKind::Folded && arc.left < offset && offset < arc.right)
        };
        let mut marks = BTreeMap::new();
        for (&position, &mark) in &scene.marks {
            if let Some(offset) = offset_of(position).filter(|&offset| !is_folded(offset)) {
                let shown = marks.entry(offset).or_insert(mark);
                *shown = mark.max(*shown);
            }
        }
        let breaks = (1..offsets.len()).filter(|&i| {
            let (left, right) = (offsets[i - 1], offsets[i]);
            let is_bare = !scene.is_river && marks.range(left + 1..right).next().is_none();
            let is_far = self.columns[i] - self.columns[i - 1] > 1;
            match arcs.iter().find(|arc| arc.left <= left && right <= arc.right) {
                Some(arc) => arc.kind == ArcKind::Folded,
                None => is_bare && is_far,
            }
        });
        let breaks = breaks
            .filter(|&i| offsets[i] - offsets[i - 1] > 6)
            .map(|i| (offsets[i - 1] + offsets[i]) / 2)
            .collect();
        let barrier = scene
            .barrier
            .clone()
            .and_then(|(left, right, caption)| Some((offset_of(left)?, offset_of(right)?, caption)));
        let labels = offsets
            .iter()
            .zip(&self.columns)
            .map(|(&offset, position)| (offset, position.to_string()))
            .collect();
        Layout { width: right_edge(&offsets), marks, labels, arcs, breaks, barrier }
    }
}

#[cfg(test)]
mod tests {
    use stonehop::frog::River;
    use stonehop::slabs::Trip;

    use super::super::{story, terminal};
    use super::*;
    use crate::args::{FrogMethod, SlabsMethod};

    #[test]
    fn labels_never_touch_and_nothing_passes_the_edge() {
        let mut rng = fastrand::Rng::with_seed(12);
        for round in 0..1200 {
            let (size, width) = (1 << rng.u32(1..13), rng.usize(50..140));
            let story = if round % 2 == 0 {
                let (share, far) = (0.3 + rng.f64(), rng.u64(size..) >> rng.u32(..64));
                let stones =
                    (0..size).filter(|&at| at < 2 || rng.f64() < share).chain((far >= size).then_some(far));
                story::frog(&River::new(stones.collect()).unwrap(), FrogMethod::Auto, None)
            } else {
                let from = (rng.u64(..) >> rng.u32(..64)).max(1);
                let trip = Trip::new(from, from.saturating_add(rng.u64(..size)).max(2) - 1).unwrap();
                story::slabs(trip, SlabsMethod::Auto, None)
            };
            let story = story.unwrap();
            let layout = Layout::fit(&story.scene, width).unwrap();
            let mut free_from = 0;
            for (&middle, label) in &layout.labels {
                assert!(middle >= free_from + label.len() / 2 && layout.marks.contains_key(&middle));
                free_from = middle + label.len().div_ceil(2) + 1;
            }
            assert!(free_from <= width + 1);
            assert!(layout.arcs.iter().all(|arc| arc.right - arc.left > arc.label.len() + 2));
            let text = anstream::adapter::strip_str(&terminal::render(&story, false, width)).to_string();
            assert!(text.lines().all(|line| line.chars().count() <= width), "{text}");
        }
    }
}
