//! The steps of the textbook methods.
