//! The script's stand-in for a process, in `src/check/sandbox.ts`. Its messages are in `messages.ts`.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    pub type Sandbox;

    #[wasm_bindgen(method, js_name = start)]
    fn start_json(this: &Sandbox, job: &str);

    /// How much of the clock's time a busy thread gets now, up to 1.
    #[wasm_bindgen(method, js_name = cpuShare)]
    pub fn cpu_share(this: &Sandbox) -> f64;

    #[wasm_bindgen(method, js_name = next)]
    async fn next_json(this: &Sandbox) -> JsValue;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Job<'a> {
    pub files: Vec<(&'a str, &'a str)>,
    pub arguments: Vec<&'a str>,
    pub stdin: &'a str,
    /// How long it may go without a line in its file of answers.
    pub limit_ms: f64,
    /// How much longer it may take for its first line.
    pub start_up_ms: f64,
    pub memory_mib: u64,
    /// Whether later jobs need the files that it writes.
    pub is_compile: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// A line of the file of answers.
    Line(String),
    End(Run),
    /// The interpreter cannot be loaded.
    Broken(String),
}

#[derive(Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
    /// Since its start, or its last line of answers.
    ms: f64,
}

impl Run {
    pub fn time(&self) -> Duration {
        Duration::try_from_secs_f64(self.ms / 1000.0).unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Exited,
    OutOfTime,
    TooMuchOutput,
}

impl Sandbox {
    /// Gives up on any job before this one.
    pub fn start(&self, job: &Job) {
        self.start_json(&serde_json::to_string(job).expect("a job is plain data"));
    }

    pub async fn next(&self) -> Event {
        let event = self.next_json().await.as_string().unwrap_or_default();
        // The solution shares a worker with what sends these, so it could send anything.
        serde_json::from_str(&event).unwrap_or_else(|error| Event::Broken(error.to_string()))
    }
}
