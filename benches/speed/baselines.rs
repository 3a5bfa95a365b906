//! The whole process, beside plain solvers that run on one core and are spared reading the input.

use stonehop::frog::{River, table};
use stonehop::slabs::{self, Trip};

use crate::timing::{best_of, shown, stonehop};
use crate::{Bench, header, rivers};

pub fn ratios(bench: &mut Bench) {
    header(&["Workload", "Baseline", "Its time", "stonehop", "Ratio", "Target"]);
    let rng = &mut bench.rng.fork();
    let mut kinds = vec![(0..2000).collect(), rivers::wall(2000), rivers::triangular(2000, rng)];
    for _ in 0..5 {
        kinds.extend([
            rivers::marsh(2000, rng),
            rivers::needle(2000, rng),
            rivers::scattered(2000, 0.5, rng),
        ]);
    }
    let batch: Vec<River> =
        kinds.iter().cycle().take(1080).map(|stones| River::new(stones.clone()).unwrap()).collect();
    let text: String = batch.iter().map(|river| rivers::text(river.stones())).collect();
    compare(bench, ["1,080 rivers of 2,000 stones", "textbook table", "frog", &text], 60.0, || {
        batch.iter().map(|river| format!("{}\n", table::route(river).unwrap().is_some())).collect()
    });

    for (name, stones, target) in
        [("Marsh", rivers::marsh(1_000_000, rng), 120.0), ("Needle", rivers::needle(1_000_000, rng), 100.0)]
    {
        let labels = [&format!("{name}, 10^6 stones"), "banded table", "frog", &rivers::text(&stones)];
        compare(bench, labels, target, || format!("{}\n", banded_table(&stones)));
    }

    let trips: Vec<Trip> =
        (0..60).map(|_| Trip::new(2 * rng.u64(2..=500), rng.u64(50_000..=100_000)).unwrap()).collect();
    let text: String = trips.iter().map(|trip| format!("{} {}\n", trip.from(), trip.to())).collect();
    compare(bench, ["60 slab trips up to 10^5", "textbook table", "slabs", &text], 400.0, || {
        let jumps = |&trip| slabs::table::route(trip).unwrap().map_or(-1, |route| route.len() as i64 - 1);
        trips.iter().map(|trip| format!("{}\n", jumps(trip))).collect()
    });
}

fn compare(
    bench: &mut Bench,
    [name, method, puzzle, input]: [&str; 4],
    target: f64,
    baseline: impl Fn() -> String,
) {
    let (ours, (theirs, answers)) = (stonehop(&[puzzle], input), best_of(baseline));
    assert_eq!(ours.output, answers, "{name}");
    let ratio = theirs / ours.seconds;
    println!("| {name} | {method} | {} | {} | {ratio:.0} | {target} |", shown(theirs), shown(ours.seconds));
    bench.expect(ratio >= target, format!("{name}: a ratio of {target}"));
}

/// The textbook table, cut to what close stones need: no jump onto position `x` exceeds `√(2x)`, so
/// only that many columns and that many recent rows are kept.
fn banded_table(stones: &[u64]) -> bool {
    let band = (2 * stones[stones.len() - 1]).isqrt() as usize + 3;
    let mut rows = std::collections::VecDeque::from([(0, [vec![true], vec![false; band]].concat())]);
    for &stone in &stones[1..] {
        let mut row = if rows.len() > band { rows.pop_back().unwrap().1 } else { vec![false; band + 1] };
        row.fill(false);
        let longest = (2 * stone).isqrt();
        for (earlier, cells) in rows.iter().take_while(|(earlier, _)| stone - earlier <= longest) {
            let k = (stone - earlier) as usize;
            row[k] = cells[k - 1] | cells[k] | cells[k + 1];
        }
        rows.push_front((stone, row));
    }
    rows[0].1.contains(&true)
}
