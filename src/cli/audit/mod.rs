//! `audit`: a report and a grade for each player.

mod printer;
mod save_loss;
mod save_reports;

use super::args::AuditArgs;
use crate::audit::{Entrant, Grade};
use crate::bot;
use crate::engine::opponent::Strategy;
use crate::system::error::{Error, Status};
use printer::Printer;
use save_loss::{check_target, save_loss};

pub fn audit(args: &AuditArgs) -> Result<Status, Error> {
    let jobs = args.jobs()?;
    args.save_loss.as_deref().map_or(Ok(()), check_target)?;
    let report_files = match &args.save_reports {
        Some(folder) => save_reports::prepare(folder, &jobs)?,
        None => Vec::new(),
    };
    let mut printer = Printer::new(args.format(), args.like, jobs.len());

    // An audit may take hours, so a write that fails is reported but does not cost the others.
    let mut status = Status::Success;
    let mut attempt = |result: Result<(), Error>| {
        if let Err(error) = result {
            error.report();
            status = Status::BadInput;
        }
    };
    let on_done = |index: usize, entrant: &Entrant| {
        if let (Err(cause), [_]) = (&entrant.findings, &jobs[..]) {
            return attempt(Err(Error::Invalid(cause.clone())));
        }
        if let Some(path) = report_files.get(index) {
            attempt(save_reports::save(path, entrant, args.like));
        }
        attempt(printer.player(index, entrant));
        if let (Some(path), Ok(findings)) = (&args.save_loss, &entrant.findings) {
            attempt(save_loss(&jobs[index].player, findings, path));
        }
    };
    let entrants = bot::audit_all(&jobs, args.sampling.jobs, args.sampling.mode(), on_done)?;
    attempt(printer.table(&entrants));

    if entrants.iter().all(|entrant| passes(entrant, args.like)) {
        Ok(status)
    } else {
        Ok(status.max(Status::CheckFailed))
    }
}

fn passes(entrant: &Entrant, model: Option<Strategy>) -> bool {
    match model {
        Some(model) => entrant
            .faultless()
            .is_some_and(|it| it.differences(model) == 0),
        None => entrant.grade() < Grade::Beatable,
    }
}
