//! One run of someone's code, within limits, leaving nothing behind.
//!
//! Time is wall-clock time, since a program that blocks uses no CPU. Memory is resident memory,
//! looked up from outside, since an address-space limit kills the JVM and sanitizers, and turns
//! "out of memory" into a crash.

use std::fs::File;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self as os, Pid, Resource, Rlimit, Signal};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// The stack that judges give. It is half the default memory limit, so endless recursion overflows.
pub const STACK_MIB: u64 = 256;

/// How often a run is looked at. A program can take some tens of megabytes in this time.
const TICK: Duration = Duration::from_millis(10);

/// Bytes kept from the start of a stream, and again from its end.
const KEPT: usize = 32 << 10;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The process groups of the runs in progress.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Since the start, or since the last [`Watch::Advanced`].
    pub time: Duration,
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
}

/// What the caller sees when it looks at a run.
pub enum Watch {
    Waiting,
    Advanced,
    Stop,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    Stopped,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Stream,
    pub stderr: Stream,
}

/// Sets this process up so that its children get a deep stack, and none outlives it.
pub fn prepare() -> Result<()> {
    // Each run notices the flag within a tick, ends its processes and returns `Interrupted`.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?;
    for (resource, wanted) in [(Resource::Stack, STACK_MIB << 20), (Resource::Core, 0)] {
        let maximum = os::getrlimit(resource).maximum;
        os::setrlimit(resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(wanted))), maximum })?;
    }
    // Orphans become our children, where `end` finds even those that have left their group.
    #[cfg(target_os = "linux")]
    os::set_child_subreaper(Some(os::getpid()))?;
    Ok(())
}

pub fn run(
    command: &mut Command,
    keeps_stdout: bool,
    limits: Limits,
    watch: impl FnMut() -> Watch,
) -> Result<Run> {
    let stdout = if keeps_stdout { Stdio::piped() } else { Stdio::null() };
    command.stdout(stdout).stderr(Stdio::piped()).process_group(0);
    let mut child = {
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        let child =
            command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))?;
        running.push(Pid::from_child(&child));
        child
    };
    let mut streams =
        [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)].map(Stream::new);
    let ending = supervise(&mut child, &mut streams, limits, watch);
    end(&mut child);
    // Bounded, in case a writer has survived that is not ours to kill.
    (0..1000).take_while(|_| pump(&mut streams, Duration::ZERO)).count();
    let [stdout, stderr] = streams;
    Ok(Run { ending: ending?, stdout, stderr })
}

fn supervise(
    child: &mut Child,
    streams: &mut [Stream; 2],
    limits: Limits,
    mut watch: impl FnMut() -> Watch,
) -> Result<Ending> {
    let (mut started, mut looked) = (Instant::now(), Instant::now());
    loop {
        pump(streams, TICK);
        // The pipes close a moment before the process can be reaped, and then `pump` does not wait.
        if streams.iter().all(|stream| stream.pipe.is_none()) {
            std::thread::sleep(TICK / 50);
        }
        ensure!(!IS_INTERRUPTED.load(Ordering::Relaxed), Interrupted);
        if streams[0].total > limits.output {
            return Ok(Ending::TooMuchOutput);
        } else if let Some(status) = child.try_wait()? {
            return Ok(Ending::Exited(status));
        } else if looked.elapsed() < TICK {
            continue;
        }
        match watch() {
            Watch::Stop => return Ok(Ending::Stopped),
            Watch::Advanced => started = Instant::now(),
            Watch::Waiting if started.elapsed() > limits.time => return Ok(Ending::OutOfTime),
            Watch::Waiting => {}
        }
        if resident_memory(Pid::from_child(child)) > limits.memory {
            return Ok(Ending::OutOfMemory);
        }
        looked = Instant::now();
    }
}

/// Kills the child's group, and then every orphan that belongs to no run in progress.
fn end(child: &mut Child) {
    let group = Pid::from_child(child);
    // Each of these fails only if the process is gone already.
    let _ = (os::kill_process_group(group, Signal::KILL), child.kill(), child.wait());
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    running.retain(|&other| other != group);
    loop {
        // A child in our own group is the shell's, such as the `tee` of `> >(tee log)`.
        let is_spared = |group| group == os::getpgrp() || running.contains(&group);
        let is_stray = |process: &Process| {
            !running.contains(&process.id) && process.group.is_some_and(|group| !is_spared(group))
        };
        let orphans = processes().into_iter().filter(is_stray);
        let killed = orphans.filter(|orphan| os::kill_process(orphan.id, Signal::KILL).is_ok());
        if killed.filter(|orphan| os::waitpid(Some(orphan.id), os::WaitOptions::empty()).is_ok()).count() == 0
        {
            return;
        }
    }
}

struct Process {
    id: Pid,
    parent: Option<Pid>,
    /// Known for our own children only.
    group: Option<Pid>,
    memory: u64,
}

fn processes() -> Vec<Process> {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    let pid = |id: sysinfo::Pid| Pid::from_raw(id.as_u32().cast_signed());
    let ours = Some(os::getpid());
    let describe = |process: &sysinfo::Process| {
        let (id, parent) = (pid(process.pid())?, process.parent().and_then(pid));
        let group = if parent == ours { os::getpgid(Some(id)).ok() } else { None };
        Some(Process { id, parent, group, memory: process.memory() })
    };
    system.processes().values().filter_map(describe).collect()
}

/// The bytes held by a process group and by all that its members have started.
fn resident_memory(group: Pid) -> u64 {
    let mut others = processes();
    let mut family: Vec<Process> = others.extract_if(.., |process| process.group == Some(group)).collect();
    let mut total = 0;
    while let Some(member) = family.pop() {
        total += member.memory;
        family.extend(others.extract_if(.., |process| process.parent == Some(member.id)));
    }
    total
}

/// The start and the end of what a process has written to a pipe.
pub struct Stream {
    pipe: Option<File>,
    kept: Vec<u8>,
    total: usize,
}

impl Stream {
    fn new(pipe: Option<OwnedFd>) -> Self {
        Self { pipe: pipe.map(File::from), kept: Vec::new(), total: 0 }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.kept).into_owned()
    }

    fn read(&mut self) {
        let mut buffer = [0; KEPT];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            Some(Ok(count @ 1..)) => {
                self.total += count;
                self.kept.extend(&buffer[..count]);
                if self.kept.len() > 2 * KEPT {
                    self.kept.drain(KEPT..self.kept.len() - KEPT);
                }
            }
            _ => self.pipe = None,
        }
    }
}

/// Reads once from each stream that has something within `patience`. Returns whether any had.
fn pump(streams: &mut [Stream; 2], patience: Duration) -> bool {
    let pipes = streams.iter().filter_map(|stream| stream.pipe.as_ref());
    let mut polled: Vec<PollFd> = pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
    if polled.is_empty() || poll(&mut polled, Timespec::try_from(patience).ok().as_ref()).is_err() {
        return false;
    }
    let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
    let open = streams.iter_mut().filter(|stream| stream.pipe.is_some());
    open.zip(&ready).filter(|(_, is_ready)| **is_ready).for_each(|(stream, _)| stream.read());
    ready.contains(&true)
}
