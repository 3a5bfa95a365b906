//! An explanation and its steps as one page that needs nothing else.

use maud::{DOCTYPE, PreEscaped, html};

use super::{svg, viewer};
use crate::explain::Explanation;
use crate::explain::steps::Run;
use crate::text::{self, Lang, Say};

/// The most steps in a page. Each adds about a kilobyte.
const STEPS_HELD: usize = 3000;
/// A longer run keeps this many steps unbroken at its start, where the method is learnt, and at its
/// end, where the answer appears.
const OPENING: usize = 1000;
const CLOSING: usize = 200;

/// The picture is laid out for three widths in pixels, and the stylesheet shows one.
const PICTURES: [(&str, usize); 3] = [("narrow", 360), ("medium", 680), ("wide", 1080)];

/// Nothing may be fetched; the empty icon keeps browsers from asking for one.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub fn page(lang: Lang, Explanation { reason, scene }: &Explanation, run: &Run) -> String {
    let headline = text::reason::headline(lang, reason);
    let jumps = text::reason::jumps(lang, reason);
    let held = steps_held(run.last());
    // Inside a script element, only `<` can end the data early.
    let recording = viewer::recording(lang, run, &held).replace('<', "\\u003c");
    let page = html! {
        (DOCTYPE)
        html.stonehop-page lang=(lang.pick("en", "zh-CN")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (headline) }
                style { (PreEscaped(include_str!("viewer.css"))) }
            }
            body {
                main {
                    h1 { code.yes[reason.route().is_some()] { (reason.answer()) } " " (headline) }
                    div #steps { noscript { (text::explain::needs_script(lang)) } }
                    @if held.len() <= run.last() {
                        p.note { (text::steps::thinned(lang, held.len() - 1, run.last())) }
                    }
                    section.reason {
                        h2 { (text::explain::reason_heading(lang)) }
                        @for (class, width) in PICTURES {
                            figure class=(class) { (PreEscaped(svg::picture(lang, scene, &headline, width))) }
                        }
                        p { (reason.say(lang)) }
                        @if !jumps.is_empty() { pre { (jumps.join("\n")) } }
                    }
                }
                script #recording type="application/json" { (PreEscaped(recording)) }
                script type="module" {
                    (PreEscaped(include_str!("viewer.js")))
                    "mountSavedPage();"
                }
            }
        }
    };
    page.into_string()
}

/// The numbers of the steps that a page holds, in ascending order from 0 to `last`.
fn steps_held(last: usize) -> Vec<usize> {
    if last <= STEPS_HELD {
        return (0..=last).collect();
    }
    let (samples, span) = ((STEPS_HELD - OPENING - CLOSING) as u64, (last - OPENING - CLOSING) as u64);
    let middle = (0..samples).map(|i| OPENING + (i * span / samples) as usize);
    (0..OPENING).chain(middle).chain(last - CLOSING..=last).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_thinned_from_its_start_to_its_answer() {
        for last in [STEPS_HELD, STEPS_HELD + 1, 1_000_000, 200_000_000] {
            let held = steps_held(last);
            assert_eq!((held.len(), held[0], held[STEPS_HELD]), (STEPS_HELD + 1, 0, last));
            assert!(held.windows(2).all(|pair| pair[0] < pair[1] && pair[1] - pair[0] <= last / 1000));
        }
    }
}
