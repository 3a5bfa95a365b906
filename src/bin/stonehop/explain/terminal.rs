//! A story as text. Every mark has its own shape, so colour only adds emphasis.

use clap::builder::styling::{AnsiColor, Style};

use super::layout::{Arc, ArcKind, Layout};
use super::scene::Mark;
use super::story::Story;
use super::trace::Trace;
use crate::output::{BAD, GOOD, wrap};

const FAINT: Style = Style::new().dimmed();
const PLAIN: Style = Style::new();

/// Deeper calls are numbered instead of indented further.
const MAX_INDENT: usize = 12;

pub fn render(story: &Story, with_steps: bool, width: usize) -> String {
    let style = if story.is_possible { GOOD } else { BAD };
    let mut blocks = vec![wrap(&format!("{style}{}{style:#}: {}.", story.answer, story.headline), width)];
    blocks
        .extend(Layout::fit(&story.scene, width).map(|layout| picture(&layout, story.scene.is_river, width)));
    blocks.push(wrap(&story.reason, width));
    blocks.extend(story.trace.as_ref().filter(|_| with_steps).map(|trace| wrap(&steps(trace), width)));
    blocks.join("\n\n") + "\n"
}

fn steps(trace: &Trace) -> String {
    let mut text = format!("{}\n\n", trace.introduction);
    for step in &trace.steps {
        let depth = if step.depth > MAX_INDENT { format!("[{}] ", step.depth) } else { String::new() };
        text += &format!("  {}{depth}{}\n", "│ ".repeat(step.depth.min(MAX_INDENT)), step.text);
    }
    text + if trace.steps.is_empty() { "" } else { "\n" } + &trace.ending()
}

fn picture(layout: &Layout, is_river: bool, width: usize) -> String {
    // Attempts may overlap each other and the route, so each has a row of its own.
    let mut arcs = vec![Row::default()];
    for arc in &layout.arcs {
        if arc.kind == ArcKind::Attempt && arcs[0].0.len() > arc.left + 1 {
            arcs.insert(0, Row::default());
        }
        arcs[0].draw(arc);
        for (row, end) in (1..arcs.len()).flat_map(|row| [(row, arc.left), (row, arc.right)]) {
            if arcs[row].0.get(end).is_none_or(|&(c, _)| c == ' ') {
                arcs[row].write(end, "╎", BAD);
            }
        }
    }

    let (mut ground, mut labels, mut barrier) = (Row::default(), Row::default(), Row::default());
    if let Some((&first, &last)) = layout.marks.keys().min().zip(layout.marks.keys().max()) {
        ground.write(first, &if is_river { "~" } else { "─" }.repeat(last - first), FAINT);
    }
    for &middle in &layout.breaks {
        ground.write(middle - 2, " ··· ", FAINT);
    }
    for (&offset, &mark) in &layout.marks {
        ground.write(offset, glyph(mark).0, glyph(mark).1);
    }
    for (&middle, label) in &layout.labels {
        labels.write(middle - label.len() / 2, label, PLAIN);
    }
    let mut caption = Row::default();
    if let Some((left, right, text)) = &layout.barrier {
        let brace =
            if left == right { "↑".into() } else { format!("╰{}╯", "─".repeat(right - left - 1)) };
        barrier.write(*left, &brace, BAD);
        let start =
            ((left + right).div_ceil(2).saturating_sub(text.len() / 2)).min(width.saturating_sub(text.len()));
        caption.write(start, text, BAD);
    }

    let rows = arcs.into_iter().chain([ground, labels, barrier, caption]).filter(|row| !row.0.is_empty());
    let key = |mark| format!("{1}{0}{1:#} {2}", glyph(mark).0, glyph(mark).1, mark.meaning());
    let legend = wrap(&layout.legend().map(key).collect::<Vec<_>>().join("   "), width);
    rows.map(|row| row.styled() + "\n").collect::<String>() + "\n" + &legend
}

fn glyph(mark: Mark) -> (&'static str, Style) {
    match mark {
        Mark::Route => ("●", GOOD),
        Mark::Reached => ("o", AnsiColor::Green.on_default()),
        Mark::Unreached => ("▪", PLAIN),
        Mark::Miss => ("×", BAD),
    }
}

#[derive(Default)]
struct Row(Vec<(char, Style)>);

impl Row {
    fn write(&mut self, start: usize, text: &str, style: Style) {
        for (offset, c) in (start..).zip(text.chars()) {
            if self.0.len() <= offset {
                self.0.resize(offset + 1, (' ', PLAIN));
            }
            self.0[offset] = (c, style);
        }
    }

    fn draw(&mut self, arc: &Arc) {
        let (line, style) = match arc.kind {
            ArcKind::Jump => ("─", GOOD),
            ArcKind::Folded => ("·", GOOD),
            ArcKind::Attempt => ("╌", BAD),
        };
        let start = if self.0.len() == arc.left + 1 { '┬' } else { '╭' };
        let spare = arc.right - arc.left - 1 - arc.label.len();
        let (before, after) = (line.repeat(spare / 2), line.repeat(spare.div_ceil(2)));
        self.write(arc.left, &format!("{start}{before}{}{after}╮", arc.label), style);
    }

    fn styled(&self) -> String {
        let run = |cells: &[(char, Style)]| {
            format!("{1}{0}{1:#}", String::from_iter(cells.iter().map(|cell| cell.0)), cells[0].1)
        };
        self.0.chunk_by(|a, b| a.1 == b.1).map(run).collect()
    }
}
