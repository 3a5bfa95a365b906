//! What the text of a solution shows, how each language is built and run, and what its errors mean.
//!
//! To add a language, describe it in a file here, list it in [`LANGUAGES`], and write a driver that
//! follows the [`protocol`].
//!
//! The user's text goes into a file named `stonehop_solution.*`, with its lines where they were. No
//! name of theirs reaches a shell, and only identifiers that their code declares reach generated
//! source.

mod c;
mod code;
mod cpp;
mod errors;
mod go;
mod java;
mod javascript;
mod markdown;
pub mod protocol;
mod python;
mod recipe;
mod rust;
mod source;
mod tool;
mod trouble;
mod typescript;

pub use code::{Code, Method};
pub use errors::command_outcome;
pub use javascript::script as plain_script;
pub use recipe::{Language, Recipe, STACK_MIB, Setup, Step, TimeLimits};
pub use source::{Hints, LANGUAGES, MAX_BYTES, Source};
pub use tool::{Installed, Tool, Version};
pub use trouble::{SystemError, Trouble};
