//! Compiles and runs solutions on this machine, within limits.
//!
//! ```text
//!   read ─ build ─ Runner ─ batch ─ process ─ platform
//!            └─ tools         └─ answers
//! ```
//!
//! Any number of solutions may be built and run at once, from different threads.

mod answers;
mod batch;
mod build;
mod options;
mod platform;
mod process;
mod solution;
mod tools;

pub use build::{Built, build, command, read};
pub use options::Options;
pub use platform::can_confine;
pub use process::interrupt;
pub use solution::Runner;
