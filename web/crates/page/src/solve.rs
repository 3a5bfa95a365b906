//! The answer, the picture and the reason.

use serde_json::{Value, json};
use stonehop::explain::{Explanation, Method, Scene};
use stonehop::puzzle::Input;
use stonehop::render::svg;
use stonehop::text::{Lang, Say, playground, reason};

use crate::stage::Stage;

pub fn solved(lang: Lang, input: &Input, width: usize) -> Result<Value, String> {
    let explanation = Explanation::of(input, Method::Auto).map_err(|error| error.say(lang))?;
    let Explanation { reason, scene } = &explanation;
    let headline = reason::headline(lang, reason);
    let mut marks: Vec<_> = scene.marks.iter().map(|&(_, mark)| mark).collect();
    marks.sort_unstable();
    marks.dedup();
    Ok(json!({
        "headline": headline,
        "stage": Stage::of(input, scene),
        "picture": svg::picture(lang, scene, &headline, width),
        "solution": {
            "answer": reason.answer(),
            "hasRoute": reason.route().is_some(),
            "reason": reason.say(lang),
            "jumps": reason::jumps(lang, reason),
            "legend": Value::from_iter(marks.iter().map(|&mark| json!([Stage::name(mark), mark.say(lang)]))),
            "figure": svg::figure(lang, &explanation),
        },
    }))
}

/// The question alone, with nothing that gives the answer away.
pub fn unsolved(lang: Lang, input: &Input, width: usize) -> Value {
    let (scene, headline) = (Scene::unsolved(input), playground::question(lang, input));
    json!({
        "headline": headline,
        "stage": Stage::of(input, &scene),
        "picture": svg::picture(lang, &scene, &headline, width),
        "solution": null,
    })
}
