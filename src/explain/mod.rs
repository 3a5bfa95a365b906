//! Why an answer holds, and the steps of the textbook methods, as data.
