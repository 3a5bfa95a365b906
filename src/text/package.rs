//! The statement and notes of a problem package.
