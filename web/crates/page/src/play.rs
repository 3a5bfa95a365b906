//! One turn of the game.

use serde_json::{Value, json};
use stonehop::explain::play::{Game, Jump, Landing, Outlook};
use stonehop::explain::{Mark, Scene};
use stonehop::puzzle::Input;
use stonehop::text::{Lang, Say, playground};

use crate::stage::{MAX_STONES, Stage};

/// How many of the shortest jumps on offer get an arc. A slab can have thousands, and each has a button.
const JUMPS_DRAWN: usize = 4;

pub fn turn(
    lang: Lang,
    input: &Input,
    stops: &[u64],
    is_hidden: bool,
    wants_hint: bool,
) -> Result<Value, String> {
    if matches!(input, Input::River(river) if river.stones().len() > MAX_STONES) {
        return Err(playground::too_long_to_play(lang, MAX_STONES));
    }
    let game = Game::new(input, stops);
    let has_arrived = game.state().at == game.end();
    let outlook = if is_hidden && !wants_hint { None } else { Some(game.outlook()) };
    let outlook = outlook.transpose().map_err(|error| error.say(lang))?;
    let (tone, wrong_turn, hint) = match outlook {
        None => (None, None, None),
        Some(Outlook::Open { detour, hint, .. }) => {
            (Some(if detour.is_some() { "warn" } else { "good" }), detour, hint.filter(|_| wants_hint))
        }
        Some(Outlook::Lost { since, .. }) => (Some("bad"), since, None),
    };
    let notes =
        [outlook.map(|it| playground::outlook(lang, &game, &it)), hint.map(|to| playground::hint(lang, to))];

    let jumps = game.jumps();
    let offer = |jump: &Jump| {
        let to = if let Landing::On(to) = jump.landing { Some(to) } else { None };
        json!({
            "length": format!("+{}", jump.length),
            "words": jump.say(lang),
            "to": to.map(|to| to.to_string()),
            "isHint": to.is_some() && to == hint,
        })
    };
    let stop = |at: &u64| json!({ "at": at.to_string(), "back": playground::back_to(lang, *at) });
    let mut stage = Stage::of(input, &scene(&game, &jumps, hint)).expect("the river is short enough");
    if let Some(turn) = wrong_turn {
        stage.mark_wrong_turn(turn.index);
    }
    if let Some(to) = hint {
        stage.mark_hint(to.into());
    }
    Ok(json!({
        "headline": playground::position(lang, &game),
        "note": joined_sentences(lang, notes),
        "tone": tone,
        "hasArrived": has_arrived,
        "path": Value::from_iter(game.path().iter().map(stop)),
        "wrongTurn": wrong_turn.map(|turn| turn.index),
        "jumps": Value::from_iter(jumps.iter().map(offer)),
        "stage": stage,
    }))
}

fn joined_sentences(lang: Lang, sentences: [Option<String>; 2]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(lang.pick(" ", ""))
}

/// The route so far, and the jumps on offer.
fn scene(game: &Game, jumps: &[Jump], hint: Option<u64>) -> Scene {
    let mut scene = Scene::unsolved(game.input()).with_route(game.path());
    for (index, jump) in jumps.iter().enumerate() {
        match jump.landing {
            Landing::On(to) if index < JUMPS_DRAWN || Some(to) == hint => {
                scene.add_landmark(to.into(), Mark::Reached);
                scene.attempts.push((game.state().at.into(), to.into()));
            }
            Landing::Water(at) => scene.add_landmark(at.into(), Mark::Miss),
            _ => {}
        }
    }
    scene
}
