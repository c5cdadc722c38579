//! One player of an audit or a match, which may not even have started.

use std::collections::HashSet;
use std::time::Duration;

use super::policy::Seat;
use super::{Fault, Findings, Grade, Note, Verdict};

pub struct Entrant {
    /// As it was given.
    pub name: String,
    pub seats: &'static [Seat],
    /// How long its audit took.
    pub time: Duration,
    /// Its audit, or why it could not start.
    pub findings: Result<Findings, String>,
}

impl Entrant {
    pub fn verdict(&self) -> Verdict {
        self.findings
            .as_ref()
            .map_or(Verdict::Faulty, Findings::verdict)
    }

    pub fn grade(&self) -> Grade {
        self.findings
            .as_ref()
            .map_or(Grade::Faulty, Findings::grade)
    }

    /// Why it is faulty, if it is.
    pub fn fault(&self) -> Option<String> {
        match &self.findings {
            Ok(findings) => findings.fault.as_ref().map(ToString::to_string),
            Err(cause) => Some(cause.clone()),
        }
    }

    /// The cause of its fault alone, on one line.
    pub fn cause(&self) -> Option<String> {
        match &self.findings {
            Ok(findings) => findings.fault.as_ref().map(Fault::summary),
            Err(cause) => Some(cause.clone()),
        }
    }

    /// The number of moves in its shortest loss.
    pub fn loss_length(&self) -> Option<usize> {
        let (.., moves) = self.findings.as_ref().ok()?.shortest_loss()?;
        Some(moves.len())
    }

    /// The names of its wrong functions, each once however many rules it breaks.
    pub fn wrong_functions(&self) -> Vec<&str> {
        let functions = self.findings.iter().flat_map(|it| &it.wrong_functions);
        let names = functions.map(|wrong| wrong.name.as_str());
        let mut seen = HashSet::new();
        names.filter(|&name| seen.insert(name)).collect()
    }

    pub fn notes(&self) -> &[Note] {
        self.findings.as_ref().map_or(&[], |it| &it.notes)
    }

    /// Its findings, unless it is faulty.
    pub fn faultless(&self) -> Option<&Findings> {
        self.findings.as_ref().ok().filter(|it| it.fault.is_none())
    }
}
