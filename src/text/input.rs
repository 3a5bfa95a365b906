//! Errors in the input.
