//! What the text of a solution shows, and how each language is built and run.
