//! One player of an audit or a match, which may not even have started.

use super::{Findings, Note, Verdict};

pub struct Entrant {
    /// As it was given.
    pub name: String,
    /// Its audit, or why it could not start.
    pub findings: Result<Findings, String>,
}

impl Entrant {
    pub fn verdict(&self) -> Verdict {
        self.findings
            .as_ref()
            .map_or(Verdict::Faulty, Findings::verdict)
    }

    /// Why it is faulty, if it is.
    pub fn fault(&self) -> Option<String> {
        match &self.findings {
            Ok(findings) => findings.fault.as_ref().map(ToString::to_string),
            Err(cause) => Some(cause.clone()),
        }
    }

    pub fn notes(&self) -> &[Note] {
        self.findings.as_ref().map_or(&[], |it| &it.notes)
    }

    /// Its findings, unless it is faulty.
    pub fn sound(&self) -> Option<&Findings> {
        self.findings.as_ref().ok().filter(|it| it.fault.is_none())
    }
}
