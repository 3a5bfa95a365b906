//! Compilers, browsers and other programs that a test needs and a machine may lack.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

static CORES: Mutex<()> = Mutex::new(());

/// Leave to run a test that needs `tools`, or `None` if one is missing; under CI that is a failure.
///
/// Such tests take turns. They use every core, and time limits hold only on a machine that has one free.
pub fn needs(tools: &[&str]) -> Option<MutexGuard<'static, ()>> {
    let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) else {
        return Some(CORES.lock().unwrap_or_else(PoisonError::into_inner));
    };
    assert!(std::env::var_os("CI").is_none(), "{missing} is missing");
    // Unlike `eprintln!`, this shows although the test passes.
    let test = std::thread::current();
    let notice = format!("skipped {}: {missing} is missing\n", test.name().unwrap_or("a test"));
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    None
}
