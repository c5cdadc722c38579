//! Ctrl-C, and other requests to stop.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use signal_hook::consts::SIGINT;

type Action = dyn Fn() + Send + Sync;

static CLEANUPS: Mutex<Vec<Weak<Action>>> = Mutex::new(Vec::new());

/// A guard that delays the handling of signals until it is dropped.
pub struct Hold(MutexGuard<'static, Vec<Weak<Action>>>);

/// A guard whose action runs if a signal ends the process before it is dropped.
pub struct Cleanup {
    _action: Arc<Action>,
}

pub fn hold() -> Hold {
    Hold(CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner))
}

impl Hold {
    pub fn on_stop(&mut self, action: impl Fn() + Send + Sync + 'static) -> Cleanup {
        let action: Arc<Action> = Arc::new(action);
        self.0.retain(|earlier| earlier.strong_count() > 0);
        self.0.push(Arc::downgrade(&action));
        Cleanup { _action: action }
    }
}

/// From now on, a request to stop runs the cleanups first, and Ctrl-C exits with 130.
#[cfg(unix)]
pub fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::{flag, iterator::Signals, low_level};

    // With this signal caught, a write beyond `ulimit -f` fails as it does on a full disk.
    flag::register(SIGXFSZ, Arc::default())?;
    let mut signals = Signals::new(not_ignored(&[SIGINT, SIGTERM, SIGHUP, SIGQUIT]))?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // The hold is never released, so the other threads can start nothing new.
            let hold = hold();
            hold.0
                .iter()
                .filter_map(Weak::upgrade)
                .for_each(|action| action());
            if signal != SIGINT {
                let _ = low_level::emulate_default_handler(signal);
            }
            low_level::exit(128 + signal);
        }
    })?;
    Ok(())
}

/// A console sends Ctrl-C to our children too, so there is nothing to clean up.
#[cfg(not(unix))]
pub fn listen() -> io::Result<()> {
    signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, Arc::new(true.into()))?;
    Ok(())
}

/// Leaves out the signals that we inherited as ignored. Asking the system for them is `unsafe`, but
/// Linux lists them; elsewhere, we assume `nohup` if neither stdout nor stderr is a terminal.
#[cfg(unix)]
fn not_ignored(signals: &[i32]) -> impl Iterator<Item = i32> {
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
