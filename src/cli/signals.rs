//! Ctrl-C, and other requests to stop.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, signal};
use signal_hook::{flag, low_level};

use super::error::{Error, Failure};

#[cfg(unix)]
const STOP_SIGNALS: &[c_int] = &[SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const STOP_SIGNALS: &[c_int] = &[SIGINT, signal::SIGTERM];

/// For runs with nothing to clean up. The prompt sees Ctrl-C as a key, and returns by itself.
pub fn exit_on_ctrl_c() -> Result<(), Error> {
    let always = Arc::new(AtomicBool::new(true));
    flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, always).map_err(cannot_handle)?;
    Ok(())
}

/// Holds back requests to stop, so that a program of ours can be stopped first.
pub struct Deferred {
    /// The place of the signal in `STOP_SIGNALS`, from 1.
    received: Arc<AtomicUsize>,
    released: Arc<AtomicBool>,
}

impl Deferred {
    pub fn new() -> Result<Self, Error> {
        let (received, released) = (Arc::default(), Arc::default());
        for (place, &signal) in (1..).zip(STOP_SIGNALS) {
            flag::register_conditional_default(signal, Arc::clone(&released))
                .map_err(cannot_handle)?;
            flag::register_usize(signal, Arc::clone(&received), place).map_err(cannot_handle)?;
        }
        Ok(Self { received, released })
    }

    pub fn is_pending(&self) -> bool {
        self.signal().is_some()
    }

    /// Lets a held signal, and any later one, take effect.
    pub fn release(self) -> Result<(), Error> {
        self.released.store(true, Ordering::SeqCst);
        match self.signal() {
            None => Ok(()),
            Some(SIGINT) => Err(Error::Told(Failure::Interrupted)),
            Some(signal) => low_level::emulate_default_handler(signal).map_err(cannot_handle),
        }
    }

    fn signal(&self) -> Option<c_int> {
        let index = self.received.load(Ordering::SeqCst).checked_sub(1)?;
        STOP_SIGNALS.get(index).copied()
    }
}

fn cannot_handle(source: io::Error) -> Error {
    Error::Io {
        action: "handle",
        name: "Ctrl-C".to_owned(),
        source,
    }
}
