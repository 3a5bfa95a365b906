//! A story as an SVG picture.
//!
//! Colours are plain attributes, which slide programs understand. The classes let the page restyle
//! them for dark mode.

use maud::{Markup, html};

use super::layout::{Arc, ArcKind, Layout};
use super::scene::{Mark, Scene};
use super::story::Story;

/// Pixels for one character of the layout. Fixed-width fonts at `FONT_SIZE` take 9 or fewer.
const CHARACTER: usize = 10;
const FONT_SIZE: usize = 15;
const MARGIN: usize = 20;
const FIGURE_CHARACTERS: usize = 108;

const INK: &str = "#1f2933";
const FAINT: &str = "#7b8794";
const GOOD: &str = "#0b7a5c";
const BAD: &str = "#c2372b";

/// The stand-alone figure, with its headline.
pub fn figure(story: &Story) -> Markup {
    draw(&story.scene, FIGURE_CHARACTERS, &story.headline, true)
}

/// The picture alone, at most `characters` wide.
pub fn picture(story: &Story, characters: usize) -> Markup {
    draw(&story.scene, characters, &story.headline, false)
}

fn draw(scene: &Scene, characters: usize, headline: &str, stands_alone: bool) -> Markup {
    let Some(layout) = Layout::fit(scene, characters) else { return html! {} };
    let legend: Vec<Mark> = layout.legend().collect();
    let legend_rows: Vec<&[Mark]> = legend.chunks(if characters < 50 { 2 } else { 4 }).collect();
    let key_width = |mark: &Mark| mark.meaning().len() + 4;
    let legend_width = legend_rows.iter().map(|row| row.iter().map(key_width).sum()).max().unwrap_or(0);
    let caption_width = layout.barrier.as_ref().map_or(0, |(_, _, caption)| caption.len());
    let headline_width = if stands_alone { headline.len() * 6 / 5 } else { 0 };
    let inner = layout.width.max(legend_width).max(caption_width).max(headline_width);
    let width = inner * CHARACTER + 2 * MARGIN;
    let x = |offset: usize| MARGIN + (inner - layout.width + 2 * offset + 1) * CHARACTER / 2;

    // Each attempt clears the arcs before it, so that no line runs through a label.
    let mut heights: Vec<usize> = Vec::new();
    for (i, arc) in layout.arcs.iter().enumerate() {
        let overlapped = layout.arcs[..i].iter().zip(&heights).filter(|(other, _)| other.right > arc.left);
        let clearance = overlapped.map(|(_, height)| height + 40).max().unwrap_or(0);
        heights.push((12 + (arc.right - arc.left) * 2).min(64).max(clearance));
    }
    let ground = if stands_alone { 88 } else { 44 } + heights.iter().max().unwrap_or(&0);
    let legend_top = ground + if layout.barrier.is_some() { 108 } else { 70 };
    let height = legend_top + 24 * legend_rows.len();

    html! {
        svg xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) }
            font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size=(FONT_SIZE) text-anchor="middle" {
            title { (headline) }
            @if stands_alone {
                rect width=(width) height=(height) fill="#ffffff" {}
                text x=(width / 2) y="34" font-size="18" font-weight="bold" fill=(INK) { (headline) }
            }
            rect.ground x=(MARGIN / 2) y=(ground - 14) width=(width - MARGIN) height="28" rx="14"
                fill=(if scene.is_river { "#dcedf9" } else { "#eeebe4" }) {}
            @for (arc, &height) in layout.arcs.iter().zip(&heights) {
                (draw_arc(arc, x(arc.left), x(arc.right), ground, height))
            }
            @for &offset in &layout.breaks {
                text.faint x=(x(offset)) y=(ground + 5) fill=(FAINT) font-weight="bold" { "· · ·" }
            }
            @for (&offset, &mark) in &layout.marks {
                (draw_mark(mark, scene.is_river, x(offset), ground, if layout.labels.contains_key(&offset) { 8 } else { 3 }))
            }
            @for (&offset, label) in &layout.labels {
                text.ink x=(x(offset)) y=(ground + 34) fill=(INK) { (label) }
            }
            @if let Some((left, right, caption)) = &layout.barrier {
                @let half = caption.len() * CHARACTER / 2 + MARGIN;
                path.bad-line d={ "M" (x(*left)) " " (ground + 43) "v9H" (x(*right)) "v-9" } fill="none" stroke=(BAD) stroke-width="2" {}
                text.bad x=(((x(*left) + x(*right)) / 2).clamp(half, width - half)) y=(ground + 72) fill=(BAD) { (caption) }
            }
            @for (row, marks) in legend_rows.iter().enumerate() {
                @let start = (width - marks.iter().map(key_width).sum::<usize>() * CHARACTER) / 2 + 2 * CHARACTER;
                @for (i, &mark) in marks.iter().enumerate() {
                    @let (x, y) = (start + marks[..i].iter().map(key_width).sum::<usize>() * CHARACTER, legend_top + 24 * row);
                    (draw_mark(mark, scene.is_river, x, y - 5, 6))
                    text.faint x=(x + 13) y=(y) text-anchor="start" font-size="14" fill=(FAINT) { (mark.meaning()) }
                }
            }
        }
    }
}

fn draw_arc(arc: &Arc, left: usize, right: usize, ground: usize, height: usize) -> Markup {
    let (colour, class, dashes) = match arc.kind {
        ArcKind::Jump => (GOOD, "good", None),
        ArcKind::Folded => (GOOD, "good", Some("1 6")),
        ArcKind::Attempt => (BAD, "bad", Some("6 5")),
    };
    let (middle, base) = ((left + right) / 2, ground - 9);
    html! {
        // A quadratic curve rises half as far as its control point.
        path class={ (class) "-line" } d={ "M" (left) " " (base) "q" (middle - left) " -" (2 * height) " " (right - left) " 0" }
            fill="none" stroke=(colour) stroke-width="2" stroke-linecap="round" stroke-dasharray=[dashes] {}
        text class=(class) x=(middle) y=(base - height - 9) fill=(colour) font-weight="bold" { (arc.label) }
    }
}

/// Stones are round, slabs are square.
fn draw_mark(mark: Mark, is_river: bool, x: usize, y: usize, radius: usize) -> Markup {
    let (class, fill, stroke) = match mark {
        Mark::Route => ("route", GOOD, GOOD),
        Mark::Reached => ("reached", "#ffffff", GOOD),
        Mark::Unreached => ("unreached", "#a5afba", "#a5afba"),
        Mark::Miss => {
            let (arm, across) = (radius.min(5), 2 * radius.min(5));
            let cross = format!("M{} {}l{across} {across}m0 -{across}l-{across} {across}", x - arm, y - arm);
            return html! { path.bad-line d=(cross) stroke=(BAD) stroke-width="2" stroke-linecap="round" {} };
        }
    };
    html! {
        rect class=(class) x=(x - radius) y=(y - radius) width=(2 * radius) height=(2 * radius)
            rx=(if is_river { radius } else { 1 }) fill=(fill) stroke=(stroke) stroke-width="1.5" {}
    }
}
