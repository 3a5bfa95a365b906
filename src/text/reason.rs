//! Why an answer holds.

use super::{Lang, Say, alternatives, counted};
use crate::explain::{Impasse, MAX_STONES, Reason, TooLarge};
use crate::puzzle::joined;
use crate::slabs::{Obstacle, Trip};

/// A route with more jumps is listed by its first and last [`JUMPS_AT_EACH_END`].
const JUMPS_LISTED: usize = 100;
const JUMPS_AT_EACH_END: usize = 20;
/// The most stones or slabs of a route that [`brief`] names.
const BRIEF_ROUTE: usize = 60;

/// The answer in words, without a full stop.
pub fn headline(lang: Lang, reason: &Reason) -> String {
    match reason {
        Reason::Crossing(route) => {
            let (count, last) = (route.len() - 1, route[route.len() - 1]);
            let jumps = counted(count, "jump");
            say!(lang, "The frog reaches {last} in {jumps}", "青蛙跳 {count} 次到达 {last}")
        }
        Reason::Impasse(Impasse { last_stone, .. }) => {
            say!(lang, "The frog cannot reach {last_stone}", "青蛙到不了 {last_stone}")
        }
        Reason::ShortestRoute(route) => {
            let (count, from, to) = (route.len() - 1, route[0], route[route.len() - 1]);
            let jumps = counted(count, "jump");
            say!(lang, "From {from} to {to} takes {jumps}", "从 {from} 到 {to} 最少要跳 {count} 次")
        }
        Reason::Obstacle(trip, _) => {
            let (from, to) = (trip.from(), trip.to());
            say!(lang, "No route leads from {from} to {to}", "从 {from} 无法到达 {to}")
        }
    }
}

/// One paragraph. For a route it leads into the lines of [`jumps`].
impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Crossing(route) if route.len() == 1 => say!(
                lang,
                "The frog starts on the last stone, so it needs no jump.",
                "青蛙一开始就在最后一块石子上，不用跳。"
            ),
            Self::Crossing(_) => say!(
                lang,
                "The first jump is 1, and each later one is within 1 of the one before:",
                "第一跳的距离是 1，此后每一跳与上一跳的距离最多相差 1："
            ),
            Self::ShortestRoute(route) if route.len() == 1 => {
                say!(lang, "The start is the target, so no jump is needed.", "起点就是终点，不用跳。")
            }
            Self::ShortestRoute(_) => say!(
                lang,
                "Each jump is a divisor of the slab that it leaves, and no route is shorter:",
                "每一跳的距离都是所在石板编号的约数，而且没有次数更少的路线："
            ),
            Self::Impasse(impasse) => impasse.say(lang),
            Self::Obstacle(trip, cause) => obstacle(lang, *trip, *cause),
        }
    }
}

/// A line for each jump of the route, if there is one: `FROM -> TO`, spaces and a remark.
pub fn jumps(lang: Lang, reason: &Reason) -> Vec<String> {
    let Some(route) = reason.route() else { return Vec::new() };
    let is_river = matches!(reason, Reason::Crossing(_));
    let digits = route[route.len() - 1].to_string().len();
    let line = |pair: &[u64]| {
        let (from, to) = (pair[0], pair[1]);
        let (length, times) = (to - from, from / (to - from));
        let remark = if is_river {
            say!(lang, "a jump of {length}", "距离 {length}")
        } else {
            say!(
                lang,
                "+{length}, as {from} = {length} × {times}",
                "+{length}，因为 {from} = {length} × {times}"
            )
        };
        format!("{from:>digits$} -> {to:<digits$}  {remark}")
    };
    let count = route.len() - 1;
    if count <= JUMPS_LISTED {
        return route.windows(2).map(line).collect();
    }
    let hidden = count - 2 * JUMPS_AT_EACH_END;
    let command = if is_river { "stonehop frog --route" } else { "stonehop slabs --route" };
    let mut lines: Vec<String> = route[..=JUMPS_AT_EACH_END].windows(2).map(line).collect();
    lines.push(say!(
        lang,
        "… {hidden} more jumps; {command} lists them all",
        "……略去 {hidden} 跳，完整路线见 {command}"
    ));
    lines.extend(route[count - JUMPS_AT_EACH_END..].windows(2).map(line));
    lines
}

/// The route on one line, or the reason why there is none.
pub fn brief(lang: Lang, reason: &Reason) -> String {
    let Some(route) = reason.route() else { return reason.say(lang) };
    let stops = if route.len() <= BRIEF_ROUTE {
        joined(route, " -> ")
    } else {
        let (start, end) = (joined(&route[..3], " -> "), joined(&route[route.len() - 2..], " -> "));
        let count = route.len() - 1;
        say!(lang, "{start} -> … -> {end}, in {count} jumps", "{start} -> … -> {end}，共 {count} 跳")
    };
    match reason {
        Reason::Crossing(_) => say!(lang, "A route: {stops}", "一条路线：{stops}"),
        _ => say!(lang, "A shortest route: {stops}", "一条最短路线：{stops}"),
    }
}

impl Say for Impasse {
    fn say(&self, lang: Lang) -> String {
        let &Self { farthest, next_stone, last_stone, .. } = self;
        if farthest == 0 {
            return say!(
                lang,
                "The first jump must be 1, and there is no stone at 1: the nearest is at {next_stone}.",
                "第一跳的距离必须是 1，但位置 1 没有石子，最近的一块在 {next_stone}。"
            );
        }
        let (needed, longest) = (next_stone - farthest, self.longest_jump());
        let unsuited = say!(
            lang,
            "The next stone, at {next_stone}, needs a jump of {needed}, which the frog cannot make",
            "下一块石子在 {next_stone}，需要跳 {needed}，青蛙跳不出这个距离"
        );
        let ending = match self.gap {
            Some((left, _)) if left == farthest => say!(
                lang,
                "The gap from {farthest} to {next_stone} is {needed} wide, and its longest jump is {longest}.",
                "从 {farthest} 到 {next_stone} 的水面宽 {needed}，而它最远只能跳 {longest}。"
            ),
            Some((left, right)) => say!(
                lang,
                "{unsuited}; its longest falls into the gap from {left} to {right}.",
                "{unsuited}；最远的一跳又落在 {left} 与 {right} 之间的水里。"
            ),
            None => say!(
                lang,
                "{unsuited}; its longest overshoots the last stone, at {last_stone}.",
                "{unsuited}；最远的一跳又越过了位于 {last_stone} 的最后一块石子。"
            ),
        };
        let [arrivals, departures, landings] =
            [&self.arrivals, &self.departures, &self.landings()].map(|list| alternatives(lang, list));
        say!(
            lang,
            "The farthest stone that the frog reaches is at {farthest}, by a jump of {arrivals}. From there it \
             can jump {departures}, to {landings}, where there is no stone. {ending} No jump from an earlier \
             stone lands farther.",
            "青蛙最远能到达位于 {farthest} 的石子，到达时的跳跃距离是 {arrivals}。从这里可以跳 {departures}，\
             落在 {landings}，都没有石子。{ending}从更早的石子起跳，也到不了更远的石子。"
        )
    }
}

fn obstacle(lang: Lang, trip: Trip, obstacle: Obstacle) -> String {
    let (from, to) = (trip.from(), trip.to());
    match obstacle {
        Obstacle::Backward => say!(
            lang,
            "Jumps only go forward, and {to} lies before {from}.",
            "只能跳向编号更大的石板，而 {to} 比 {from} 小。"
        ),
        Obstacle::NoJumpOut if from == 1 => say!(
            lang,
            "Slab 1 has no divisor but itself, so no jump leaves it.",
            "1 除了自身没有别的约数，所以从这块石板无法起跳。"
        ),
        Obstacle::NoJumpOut => say!(
            lang,
            "{from} is prime. It has no divisor but 1 and itself, so no jump leaves it.",
            "{from} 是质数，除了 1 和自身没有别的约数，所以从这块石板无法起跳。"
        ),
        Obstacle::NoJumpIn => say!(
            lang,
            "{to} is prime. A jump of d starts from a multiple of d, so it lands on a larger multiple of d, \
             and never on a prime.",
            "{to} 是质数。距离为 d 的一跳从 d 的倍数出发，必然落在 d 的更大的倍数上，不可能落在质数上。"
        ),
        Obstacle::EvenSlabsCross { first, last } => {
            let start = match first - u128::from(from) {
                0 => say!(lang, "The start, {from}, is even.", "起点 {from} 本身就是偶数。"),
                prime => say!(
                    lang,
                    "The first even slab that {from} reaches is {first}, by its least prime factor {prime}.",
                    "从 {from} 能到达的第一块偶数石板是 {first}，距离是它的最小质因数 {prime}。"
                ),
            };
            let end = match to - last {
                0 => say!(lang, "The target, {to}, is even.", "终点 {to} 本身就是偶数。"),
                prime => say!(
                    lang,
                    "The last even slab that leads to {to} is {last}, by its least prime factor {prime}.",
                    "能跳到 {to} 的最后一块偶数石板是 {last}，距离是终点的最小质因数 {prime}。"
                ),
            };
            say!(
                lang,
                "A jump off an odd slab lands on an even one, so every route stands on an even slab. {start} \
                 {end} But {first} lies past {last}, and jumps only go forward.",
                "从奇数石板起跳必然落在偶数石板上，所以每条路线都要经过偶数石板。{start}{end}\
                 但 {first} 比 {last} 大，又不能往回跳。"
            )
        }
    }
}

impl Say for TooLarge {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::ToExplain(stones) => say!(
                lang,
                "explain is limited to {MAX_STONES} stones, and this river has {stones}",
                "explain 最多处理 {MAX_STONES} 块石子，而这条河有 {stones} 块"
            ),
            Self::River(error) => error.say(lang),
            Self::States(error) => error.say(lang),
            Self::Trip(error) => error.say(lang),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::frog::River;
    use crate::puzzle::Input;

    fn numbers(sentence: &str) -> Vec<u64> {
        sentence.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    }

    /// Rebuilds each claim of the sentences from a brute force, and compares the numbers in them.
    #[test]
    fn every_impasse_is_told_truly() {
        let mut endings = [0; 3];
        for cells in 0..1u32 << 15 {
            let stones: Vec<u64> = (0..17).filter(|at| (cells << 2 | 3) >> at & 1 == 1).collect();
            let next =
                |(at, last): (u64, u64)| (last.max(2) - 1..=last + 1).map(move |jump| (at + jump, jump));
            let (mut states, mut open) = (BTreeSet::new(), vec![(0, 0)]);
            while let Some(state) = open.pop() {
                if states.insert(state) {
                    open.extend(next(state).filter(|(at, _)| stones.contains(at)));
                }
            }
            let (at, last) = (states.last().unwrap().0, stones[stones.len() - 1]);
            let Some(&ahead) = stones.iter().find(|&&stone| stone > at) else { continue };
            let arrivals = states.range((at, 0)..);
            let misses: BTreeSet<_> = arrivals.clone().flat_map(|&state| next(state)).collect();
            let &(landing, longest) = misses.last().unwrap();

            let mut expected = vec![at];
            expected.extend(arrivals.map(|state| state.1).chain(misses.iter().map(|miss| miss.1)));
            expected.extend(misses.iter().map(|miss| miss.0));
            let (kind, words, ending) =
                match stones.windows(2).find(|pair| pair[0] < landing && landing < pair[1]) {
                    _ if ahead > landing => (0, ["wide", "宽"], vec![at, ahead, ahead - at, longest]),
                    Some(gap) => (1, ["falls into", "水里"], vec![ahead, ahead - at, gap[0], gap[1]]),
                    None => (2, ["overshoots", "越过"], vec![ahead, ahead - at, last]),
                };
            expected.extend(ending);
            let reason = Reason::shortest(&Input::River(River::new(stones).unwrap())).unwrap();
            for (lang, word) in Lang::ALL.into_iter().zip(words) {
                let told = reason.say(lang);
                assert!(numbers(&told) == expected && told.contains(word), "{cells:b}: {told}");
            }
            endings[kind] += 1;
        }
        assert!(endings.iter().all(|&count| count > 20), "{endings:?}");
    }

    #[test]
    fn every_line_of_a_trip_is_true_arithmetic() {
        for trip in (4..60).flat_map(|from| (from..120).map(move |to| Trip::new(from, to).unwrap())) {
            let reason = Reason::shortest(&Input::Trip(trip)).unwrap();
            let Some(route) = reason.route() else { continue };
            for lines in Lang::ALL.map(|lang| jumps(lang, &reason)) {
                assert_eq!(lines.len(), route.len() - 1);
                for (line, pair) in lines.iter().zip(route.windows(2)) {
                    let [from, to, d, slab, factor, times] = numbers(line)[..] else { panic!("{line}") };
                    assert_eq!(
                        [from, to, from + d, slab, d * times, factor],
                        [pair[0], pair[1], to, from, from, d]
                    );
                }
            }
        }
    }

    #[test]
    fn a_long_route_counts_the_jumps_that_it_leaves_out() {
        let lines = jumps(Lang::En, &Reason::Crossing((0..=150).collect()));
        assert_eq!(lines.len(), 41);
        assert_eq!(numbers(&lines[19..22].join(" ")), [19, 20, 1, 110, 130, 131, 1]);
    }
}
