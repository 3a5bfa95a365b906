//! Compiles and runs solutions on this machine, within limits.
