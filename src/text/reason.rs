//! Why an answer holds.
