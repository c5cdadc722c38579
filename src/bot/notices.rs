//! What stderr says of a program that has not ended.

use std::collections::HashSet;
use std::time::Duration;

use crate::audit::Kill;
use crate::quote::Escaped;
use crate::system::terminal;

const RISK: &str = "A file that it was writing may be cut short.";
const LEFT: &str = "did not exit, and was left running.";
const EXIT_IN_TIME: &str =
    "Have it exit at the end of the input; if it needs longer, raise --timeout.";
const BUILD_FIRST: &str =
    "If it is a build tool's server, build the bot first, and name the built program.";

/// What keeps a process from having ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Straggler {
    Program,
    /// The program has exited, but a child of it is in its group or keeps its output open.
    Child,
}

/// What became of a [`Straggler`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fate {
    KilledByCtrlC,
    KilledAtTimeout,
    /// A kill reaches no child that has left the process group, and on Windows no child at all.
    LeftRunning,
}

pub struct Notices {
    name: String,
    /// Each fate is told once for each cause, however many processes meet it.
    told: HashSet<(Fate, Kill)>,
}

impl Notices {
    pub fn about(name: &str) -> Self {
        Self {
            name: Escaped(name).to_string(),
            told: HashSet::new(),
        }
    }

    pub fn explain_wait(&self, exit_time: Duration) {
        terminal::warn(format_args!(
            "Waiting for {} to exit, since it may be saving its files. \
             That can take {exit_time:?} or more; a second from now, Ctrl-C kills it at once.",
            self.name
        ));
    }

    pub fn tell_fate(&mut self, straggler: Straggler, cause: Kill, fate: Fate) {
        if !self.told.insert((fate, cause)) {
            return;
        }
        let subject = match straggler {
            Straggler::Program => self.name.clone(),
            Straggler::Child => format!("A child of {}", self.name),
        };
        let advice = match straggler {
            Straggler::Program => EXIT_IN_TIME.to_owned(),
            Straggler::Child => format!("{EXIT_IN_TIME} {BUILD_FIRST}"),
        };
        // Where no reply came, the report of that has the advice.
        terminal::warn(match (fate, cause) {
            (Fate::KilledByCtrlC, _) | (Fate::KilledAtTimeout, Kill::NoReply) => {
                format!("{subject} was killed. {RISK}")
            }
            (Fate::KilledAtTimeout, Kill::NoExit(_)) => {
                format!("{subject} was killed, since {cause}. {RISK} {advice}")
            }
            (Fate::LeftRunning, Kill::NoReply) => format!("{subject} {LEFT}"),
            (Fate::LeftRunning, Kill::NoExit(_)) => format!("{subject} {LEFT} {advice}"),
        });
    }
}
