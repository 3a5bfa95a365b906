//! The words of the playground.
