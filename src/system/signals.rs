//! Ctrl-C, and other requests to stop.
//!
//! The first request runs the cleanups and then ends the process. A cleanup may take its time, and
//! can look whether a further Ctrl-C has come meanwhile.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Instant;
use std::{io, thread};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

type Action = dyn Fn() + Send + Sync;

static CLEANUPS: Mutex<Vec<Weak<Action>>> = Mutex::new(Vec::new());
static IS_STOPPING: AtomicBool = AtomicBool::new(false);
static LATEST_CTRL_C: Mutex<Option<Instant>> = Mutex::new(None);

/// A guard that delays the handling of signals until it is dropped.
pub struct Hold(MutexGuard<'static, Vec<Weak<Action>>>);

/// A guard whose action runs if a signal ends the process before it is dropped.
pub struct Cleanup {
    _action: Arc<Action>,
}

/// A value that a signal takes away from its owner, to clean it up.
pub struct Guarded<T> {
    value: Arc<Mutex<T>>,
    _cleanup: Cleanup,
}

/// Never returns once a signal is being handled, so its caller can start nothing new.
pub fn hold() -> Hold {
    Hold(lock(&CLEANUPS))
}

impl Hold {
    pub fn on_stop(&mut self, action: impl Fn() + Send + Sync + 'static) -> Cleanup {
        let action: Arc<Action> = Arc::new(action);
        self.0.retain(|earlier| earlier.strong_count() > 0);
        self.0.push(Arc::downgrade(&action));
        Cleanup { _action: action }
    }

    pub fn guard<T: Send + 'static>(&mut self, value: T, action: fn(&mut T)) -> Guarded<T> {
        let value = Arc::new(Mutex::new(value));
        let shared = Arc::clone(&value);
        Guarded {
            value,
            _cleanup: self.on_stop(move || action(&mut lock(&shared))),
        }
    }
}

impl<T> Guarded<T> {
    /// Never returns once a signal is being handled.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        let _hold = hold();
        lock(&self.value)
    }
}

/// A cleanup is due even after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Counts a Ctrl-C that came as a key, and not as a signal.
pub fn note_ctrl_c() {
    note(SIGINT);
}

fn note(signal: c_int) {
    IS_STOPPING.store(true, Relaxed);
    if signal == SIGINT {
        *lock(&LATEST_CTRL_C) = Some(Instant::now());
    }
}

/// Whether there has been a request to stop.
pub fn is_stopping() -> bool {
    IS_STOPPING.load(Relaxed)
}

pub fn has_ctrl_c_since(time: Instant) -> bool {
    lock(&LATEST_CTRL_C).is_some_and(|latest| latest >= time)
}

/// From now on, a request to stop runs the cleanups first, and Ctrl-C exits with 130.
pub fn listen() -> io::Result<()> {
    let mut requests = requests()?.inspect(|&signal| note(signal));
    thread::Builder::new().spawn(move || {
        if let Some(signal) = requests.next() {
            // Without this thread, a second Ctrl-C only fails to shorten the wait.
            let _ = thread::Builder::new().spawn(|| requests.for_each(drop));
            clean_up_and_exit(signal);
        }
    })?;
    Ok(())
}

fn clean_up_and_exit(signal: c_int) -> ! {
    let hold = hold();
    thread::scope(|scope| {
        for action in hold.0.iter().filter_map(Weak::upgrade) {
            // They run side by side as far as the system has threads, since each may take long.
            let shared = Arc::clone(&action);
            let spawned = thread::Builder::new().spawn_scoped(scope, move || shared());
            if spawned.is_err() {
                action();
            }
        }
    });
    if signal != SIGINT {
        let _ = low_level::emulate_default_handler(signal);
    }
    low_level::exit(128 + signal)
}

#[cfg(unix)]
fn requests() -> io::Result<impl Iterator<Item = c_int> + Send> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    // With this signal caught, a write beyond `ulimit -f` fails as it does on a full disk.
    flag::register(SIGXFSZ, Arc::default())?;
    let mut signals = Signals::new(not_ignored(&[SIGINT, SIGTERM, SIGHUP, SIGQUIT]))?;
    Ok(std::iter::from_fn(move || signals.forever().next()))
}

/// Outside Unix, a signal can only set a flag.
#[cfg(not(unix))]
fn requests() -> io::Result<impl Iterator<Item = c_int> + Send> {
    use std::time::Duration;

    const LOOK_EVERY: Duration = Duration::from_millis(10);

    let has_come = Arc::new(AtomicBool::new(false));
    flag::register(SIGINT, Arc::clone(&has_come))?;
    Ok(std::iter::repeat_with(move || {
        while !has_come.swap(false, Relaxed) {
            thread::sleep(LOOK_EVERY);
        }
        SIGINT
    }))
}

/// Leaves out the signals that we inherited as ignored. Asking the system for them is `unsafe`, but
/// Linux lists them; elsewhere, we assume `nohup` if neither stdout nor stderr is a terminal.
#[cfg(unix)]
fn not_ignored(signals: &[c_int]) -> impl Iterator<Item = c_int> {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let listed = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let bits = listed.and_then(|hex| u128::from_str_radix(hex.trim(), 16).ok());
    signals.iter().copied().filter(move |&signal| match bits {
        Some(ignored) => ignored & (1 << (signal - 1)) == 0,
        None if signal == signal_hook::consts::SIGHUP => {
            io::stdout().is_terminal() || io::stderr().is_terminal()
        }
        None => true,
    })
}
