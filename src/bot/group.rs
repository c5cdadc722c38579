//! A program's process group, and what the system shows of it.
//!
//! On Unix, the group holds the program's children too, unless they have left it. Elsewhere, only
//! the program itself can be seen.

use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use nix::sys::signal::{Signal, killpg};
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// A census takes milliseconds, so each serves this long. A short rest between saves still shows.
const CENSUS_LIFE: Duration = Duration::from_millis(50);
/// How many censuses may go by before all of a group shows as stopped.
const STOP_CHECKS: usize = 5;

pub struct Group {
    leader: Pid,
    latest: Option<(Instant, Census)>,
}

/// The live processes of a group at one moment. A zombie is not live, and a system that cannot list
/// its processes shows none.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub has_process: bool,
    /// Whether any of them is not stopped.
    is_running: bool,
    pub open_files: OpenFiles,
}

/// A count that is higher in a save than between two. It is zero where the system gives none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct OpenFiles {
    /// This is compared first, since a shell that saves has fewer in all than it and its `sleep` had.
    most_in_one_process: usize,
    in_all: usize,
}

impl OpenFiles {
    /// Those of processes that have these `counts`.
    pub fn of(counts: &[usize]) -> Self {
        Self {
            most_in_one_process: counts.iter().copied().max().unwrap_or(0),
            in_all: counts.iter().sum(),
        }
    }
}

impl Group {
    pub fn led_by(child: &Child) -> Self {
        Self {
            leader: Pid::from_u32(child.id()),
            latest: None,
        }
    }

    pub fn census(&mut self) -> Census {
        self.latest.take_if(|(at, _)| at.elapsed() >= CENSUS_LIFE);
        if let Some((_, census)) = self.latest {
            return census;
        }
        // Reading every process takes a good part of a core, while asking for its group is cheap.
        #[cfg(target_os = "linux")]
        let processes = ProcessesToUpdate::Some(&self.members());
        #[cfg(not(target_os = "linux"))]
        let processes = ProcessesToUpdate::All;
        let census = self.take_census(processes, ProcessRefreshKind::nothing().without_tasks());
        self.latest = Some((Instant::now(), census));
        census
    }

    /// Whether the group `is_safe` to kill now. On Unix it is stopped to make sure of that, and if it
    /// is safe, it stays stopped until the caller kills it.
    pub fn prepare_kill(&mut self, is_safe: impl Fn(Census) -> bool) -> bool {
        if !is_safe(self.census()) {
            return false;
        }
        self.stop();
        // A thread stops only after its system call, which may be the `open` that empties a file.
        // Only a scan of all processes lists their threads.
        let with_threads = ProcessRefreshKind::nothing().with_tasks();
        let mut censuses =
            (0..STOP_CHECKS).map(|_| self.take_census(ProcessesToUpdate::All, with_threads));
        let stopped = censuses.find(|census| !census.is_running);
        let is_ready = stopped.is_some_and(is_safe);
        if !is_ready {
            self.resume();
            thread::sleep(CENSUS_LIFE);
        }
        is_ready
    }

    #[cfg(target_os = "linux")]
    fn members(&self) -> Vec<Pid> {
        let entries = std::fs::read_dir("/proc").into_iter().flatten();
        let pids = entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        pids.filter(|&pid| self.contains(pid)).collect()
    }

    fn take_census(&self, processes: ProcessesToUpdate, detail: ProcessRefreshKind) -> Census {
        // On macOS, a `System` that is used again keeps the first status of each process.
        let Ok(mut system) = System::new() else {
            return Census::default();
        };
        system.refresh_processes_specifics(processes, false, detail);
        let live: Vec<_> = (system.processes().values())
            .filter(|process| self.contains(process.pid()))
            .filter(|process| process.status() != ProcessStatus::Zombie)
            .collect();
        let processes = live.iter().filter(|task| task.thread_kind().is_none());
        let counts: Vec<_> = processes.filter_map(|it| it.open_files()).collect();
        Census {
            has_process: !live.is_empty(),
            is_running: live.iter().any(|task| !Self::is_stopped(task.status())),
            open_files: OpenFiles::of(&counts),
        }
    }
}

/// This uses nix, since rustix's `getpgid` cannot return the group 0 that kernel threads have.
#[cfg(unix)]
impl Group {
    /// Whether any process is left, even a zombie. Unlike a census, this takes no time.
    pub fn exists(&self) -> bool {
        self.signal(None)
    }

    pub fn kill(&self) {
        self.signal(Some(Signal::SIGKILL));
    }

    fn stop(&self) {
        self.signal(Some(Signal::SIGSTOP));
    }

    fn resume(&self) {
        self.signal(Some(Signal::SIGCONT));
    }

    fn is_stopped(status: ProcessStatus) -> bool {
        matches!(status, ProcessStatus::Stop | ProcessStatus::Tracing)
    }

    fn contains(&self, pid: Pid) -> bool {
        nix::unistd::getpgid(Some(unix_pid(pid))) == Ok(unix_pid(self.leader))
    }

    /// Returns whether any process got it.
    fn signal(&self, signal: Option<Signal>) -> bool {
        killpg(unix_pid(self.leader), signal).is_ok()
    }
}

#[cfg(unix)]
fn unix_pid(pid: Pid) -> nix::unistd::Pid {
    nix::unistd::Pid::from_raw(pid.as_u32().cast_signed())
}

/// There are no signals for a group, so the program is looked at while it runs.
#[cfg(not(unix))]
#[expect(clippy::unused_self, reason = "the methods are those of Unix")]
impl Group {
    pub const fn exists(&self) -> bool {
        false
    }

    pub const fn kill(&self) {}

    const fn stop(&self) {}

    const fn resume(&self) {}

    const fn is_stopped(_: ProcessStatus) -> bool {
        true
    }

    fn contains(&self, pid: Pid) -> bool {
        pid == self.leader
    }
}
