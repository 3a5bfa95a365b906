//! A spinner on standard error, for work that turns out to take over a second on a terminal.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Shows until it is dropped.
pub struct Progress {
    bar: ProgressBar,
    /// Dropping the sender stops the thread.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(message: &str) -> Self {
        let bar = ProgressBar::hidden().with_message(message.to_owned());
        let ticker = stderr().is_terminal().then(|| {
            let (stop, stopped) = channel();
            let bar = bar.clone();
            let tick = move || {
                let wait = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
                if wait(PATIENCE)
                    && let Ok(style) = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
                {
                    bar.set_style(style);
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while wait(TICK) {
                        bar.tick();
                    }
                }
                bar.finish_and_clear();
            };
            (stop, std::thread::spawn(tick))
        });
        Self { bar, ticker }
    }

    /// A handle that other threads can use to change the message, or to print beside the spinner.
    pub fn bar(&self) -> ProgressBar {
        self.bar.clone()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
