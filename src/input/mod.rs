//! From text to puzzles.
