//! A problem package for a judge, as a list of files.
