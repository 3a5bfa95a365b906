//! An explanation as text. Every mark has its own shape, so colour only adds emphasis.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::layout::{Arc, ArcKind, Layout};
use crate::explain::steps::{Run, Step};
use crate::explain::{Explanation, Mark};
use crate::puzzle::Puzzle;
use crate::text::{self, Lang, Say, wrap};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const FAINT: Style = Style::new().dimmed();
const PLAIN: Style = Style::new();

/// Deeper calls are numbered instead of indented further.
const MAX_INDENT: usize = 12;

/// The answer, the picture if it fits, and the reason.
pub fn explanation(lang: Lang, Explanation { reason, scene }: &Explanation, width: usize) -> String {
    let style = if reason.route().is_some() { GOOD } else { BAD };
    let answer = format!("{style}{}{style:#}", reason.answer());
    let answer = text::explain::answer_line(lang, &answer, &text::reason::headline(lang, reason));
    let mut blocks = vec![wrap(&answer, width)];

    let layout = Layout::fit(lang, scene, width);
    if layout.width <= width {
        blocks.extend([picture(&layout, scene.puzzle, width), legend(lang, &layout, width)]);
    }
    let mut lines = vec![reason.say(lang)];
    lines.extend(text::reason::jumps(lang, reason));
    blocks.push(wrap(&lines.join("\n  "), width));
    blocks.join("\n\n") + "\n"
}

/// The method's first `limit` steps, between what it sets out to do and its answer.
pub fn steps(lang: Lang, run: &Run, limit: usize, width: usize) -> String {
    let sentence = |step| text::steps::sentence(lang, run.task(), step);
    let total = run.last() - 1;
    let mut lines = Vec::new();
    run.replay(limit.min(total), |_, step| match step {
        Step::Start => {}
        Step::FrogMemo { depth, .. } => {
            let number = if depth > MAX_INDENT { format!("[{depth}] ") } else { String::new() };
            lines.push(format!("  {}{number}{}", "│ ".repeat(depth.min(MAX_INDENT)), sentence(step)));
        }
        _ => lines.push(format!("  {}", sentence(step))),
    });
    let cut = if total > limit { text::steps::cut(lang, limit, total) } else { String::new() };
    let mut blocks = vec![sentence(Step::Start), lines.join("\n"), cut, sentence(run.answer())];
    blocks.retain(|block| !block.is_empty());
    wrap(&blocks.join("\n\n"), width) + "\n"
}

fn picture(layout: &Layout, puzzle: Puzzle, width: usize) -> String {
    let mut rows = arc_rows(&layout.arcs);
    let (mut ground, mut labels) = (Row::default(), Row::default());
    let (first, last) = (layout.spots[0].column(), layout.spots[layout.spots.len() - 1].column());
    ground.write(first, &if puzzle == Puzzle::Frog { "~" } else { "─" }.repeat(last - first), FAINT);
    for &(left, right) in &layout.omissions {
        let room = right - left - 1;
        let dots = if room < 5 { "·".repeat(room) } else { " ··· ".into() };
        ground.write(left + 1 + (room - dots.width()) / 2, &dots, FAINT);
    }
    for spot in &layout.spots {
        let (glyph, style) = glyph(spot.mark);
        ground.write(spot.column(), glyph, style);
        if spot.has_label {
            let label = spot.position.to_string();
            labels.write(spot.column() - label.len() / 2, &label, PLAIN);
        }
    }
    rows.extend([ground, labels]);

    if let Some((left, right, text)) = &layout.barrier {
        let (mut brace, mut caption) = (Row::default(), Row::default());
        let shape =
            if left == right { "↑".into() } else { format!("╰{}╯", "─".repeat(right - left - 1)) };
        brace.write(*left, &shape, BAD);
        let centred = (left + right).div_ceil(2).saturating_sub(text.width() / 2);
        caption.write(centred.min(width.saturating_sub(text.width())), text, BAD);
        rows.extend([brace, caption]);
    }
    rows.iter().map(Row::styled).collect::<Vec<_>>().join("\n")
}

/// From the top down. An attempt that overlaps an earlier arc gets a row of its own, and legs.
fn arc_rows(arcs: &[Arc]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for arc in arcs {
        if rows.first().is_none_or(|top| top.cells.len() > arc.left + 1) {
            rows.insert(0, Row::default());
        }
        rows[0].draw(arc);
        for row in &mut rows[1..] {
            for end in [arc.left, arc.right] {
                if row.cells.get(end).is_none_or(|&(c, _)| c == Some(' ')) {
                    row.write(end, "╎", BAD);
                }
            }
        }
    }
    rows
}

fn legend(lang: Lang, layout: &Layout, width: usize) -> String {
    let (mut legend, mut used) = (String::new(), 0);
    for (mark, meaning) in layout.legend(lang) {
        let (glyph, style) = mark.map_or(("···", FAINT), glyph);
        let needed = glyph.width() + 1 + meaning.width();
        if used + needed > width {
            legend.push('\n');
            used = 0;
        } else if used > 0 {
            legend += "   ";
        }
        legend += &format!("{style}{glyph}{style:#} {meaning}");
        used += needed + 3;
    }
    legend
}

fn glyph(mark: Mark) -> (&'static str, Style) {
    match mark {
        Mark::Route => ("●", GOOD),
        Mark::Miss => ("×", BAD),
        Mark::Reached => ("o", AnsiColor::Green.on_default()),
        Mark::Unreached | Mark::Plain => ("▪", PLAIN),
    }
}

/// A line of the terminal.
#[derive(Default)]
struct Row {
    /// One for each column. The second column of a wide character holds `None`.
    cells: Vec<(Option<char>, Style)>,
}

impl Row {
    fn write(&mut self, start: usize, text: &str, style: Style) {
        let end = start + text.width();
        self.cells.resize(self.cells.len().max(end), (Some(' '), PLAIN));
        self.cells[start..end].fill((None, style));
        let mut column = start;
        for c in text.chars() {
            self.cells[column].0 = Some(c);
            column += c.width().unwrap_or(1);
        }
    }

    fn draw(&mut self, arc: &Arc) {
        let (line, style) = match arc.kind {
            ArcKind::Jump => ("─", GOOD),
            ArcKind::Folded => ("·", GOOD),
            ArcKind::Attempt => ("╌", BAD),
        };
        let start = if self.cells.len() == arc.left + 1 { '┬' } else { '╭' };
        let spare = arc.right - arc.left - 1 - arc.label.width();
        let (before, after) = (line.repeat(spare / 2), line.repeat(spare.div_ceil(2)));
        self.write(arc.left, &format!("{start}{before}{}{after}╮", arc.label), style);
    }

    fn styled(&self) -> String {
        let mut line = String::new();
        for run in self.cells.chunk_by(|left, right| left.1 == right.1) {
            let (text, style) = (run.iter().filter_map(|cell| cell.0).collect::<String>(), run[0].1);
            line += &format!("{style}{text}{style:#}");
        }
        line
    }
}
