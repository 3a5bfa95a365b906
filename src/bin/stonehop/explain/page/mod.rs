//! A story as one self-contained page. The script only replays the recorded steps.

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::story::Story;
use super::svg;
use super::trace::Trace;

/// The picture is laid out twice, in characters: for half a desktop window, and for a phone.
const WIDE: usize = 60;
const NARROW: usize = 36;

/// Nothing may be fetched; the empty icon keeps browsers from asking for one.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub fn render(story: &Story, trace: &Trace) -> Result<Markup> {
    // Inside a script element, only `<` can end the data early.
    let data = serde_json::to_string(trace)?.replace('<', "\\u003c");
    let (paragraph, jumps) = story.reason.split_once('\n').unwrap_or((&story.reason, ""));
    let narrow = Some(svg::picture(story, NARROW)).filter(|picture| !picture.0.is_empty());
    Ok(html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (story.headline) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { code class=(if story.is_possible { "yes" } else { "no" }) { (story.answer) } " " (story.headline) }
                nav aria-label="Steps" {
                    button #back type="button" title="Left arrow" { "Back" }
                    button #play type="button" title="Space" { "Play" }
                    button #forward type="button" title="Right arrow" { "Forward" }
                    input #scrubber type="range" min="0" max=(trace.steps.len()) value="0" aria-label="Step";
                    output #counter {}
                    p #sentence aria-live="polite" {}
                }
                main {
                    section #step {
                        h2 { "This step" }
                        svg #closeup role="img" aria-label="The jump of this step" height="120" {}
                    }
                    section #method {
                        h2 { (trace.title) }
                        div #board {}
                        p.key { span.current { "this step" } " " span.source { "what it comes from" } }
                        p #ending { (trace.ending()) }
                    }
                    section #answer {
                        h2 { "The answer" }
                        figure.wide { (svg::picture(story, WIDE)) }
                        figure.narrow { (narrow.unwrap_or_else(|| svg::picture(story, WIDE))) }
                        p { (paragraph) }
                        @if !jumps.is_empty() { pre { (jumps) } }
                    }
                }
                script #trace type="application/json" { (PreEscaped(data)) }
                script type="module" { (PreEscaped(include_str!("page.js"))) }
            }
        }
    })
}
