//! Why a check cannot run.
