use crate::{list, stonehop};

#[derive(serde::Deserialize)]
struct Spelling {
    puzzle: String,
    text: String,
    #[serde(default)]
    answers: Vec<String>,
    /// Part of the message, if the text is refused after those answers.
    error: Option<String>,
}

#[test]
fn every_spelling_in_utf8_and_utf16() {
    let mut failures = String::new();
    for line in include_str!("../data/spellings.jsonl").lines() {
        let Spelling { puzzle, text, answers, error } = serde_json::from_str(line).unwrap();
        let marked = format!("\u{FEFF}{}", text.trim_start_matches('\u{FEFF}'));
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let mut runs = [text.into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
            .into_iter()
            .map(|bytes| stonehop(&puzzle, bytes));
        let wrong = runs.find(|run| {
            let ends_well =
                error.as_ref().map_or(run.status == 0, |cause| run.status == 2 && run.stderr.contains(cause));
            !ends_well || run.stdout.lines().ne(&answers)
        });
        failures.extend(wrong.map(|run| format!("{line}\n  {run:?}\n")));
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn a_label_in_a_legacy_encoding_is_passed_over() {
    assert_eq!(stonehop("slabs", b"\xca\xe4\xc8\xeb:\n4 24\n").answer(), "5\n");
}

#[test]
fn an_error_deep_in_a_line_shows_a_short_excerpt() {
    let text = list(0..300_000).replace(",200000,", ",200000,\x07,");
    let column = text.find('\x07').unwrap() + 1;
    let expected = format!(
        "error: line 1, column {column}: `\\u{{7}}` is not a number
  | …,199996,199997,199998,199999,200000,\\u{{7}},200001,200002,200003,200004,200005…
  |                                      ^^^^^
  help: remove it, or put # before a remark
"
    );
    assert_eq!(stonehop("frog", text).stderr, expected);
}

#[test]
fn hostile_sizes_are_refused() {
    stonehop("frog", "[".repeat(1_000_000)).refusal("nested past the limit");
    stonehop("frog", "7".repeat(1_000_000)).refusal("too large");
    stonehop("frog", "0".repeat(1_000_000)).refusal("too large");
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(300 << 20).unwrap();
    let mut command = std::process::Command::new(crate::STONEHOP);
    crate::Run::of(command.args(["frog", "--file"]).arg(file.path()), b"").refusal("limit of 256 MiB");
}
