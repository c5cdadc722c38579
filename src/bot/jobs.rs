//! Auditing several players side by side.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use super::audit::Auditor;
use super::{Player, Sampling};
use crate::audit::Entrant;
use crate::audit::policy::Seat;
use crate::system::error::Error;
use crate::system::terminal::Progress;

/// One player to be audited in some seats.
pub struct Job {
    /// As it was given.
    pub name: String,
    pub player: Player,
    pub seats: &'static [Seat],
    /// Whether the functions of a CS50 module are checked too. A ranking has no use for that.
    pub checks_functions: bool,
}

/// What the workers share.
struct Queue<'a> {
    jobs: &'a [Job],
    sampling: Sampling,
    is_busy: bool,
    /// The index of the next job to take.
    next: AtomicUsize,
    positions_asked: AtomicUsize,
}

/// Runs the jobs, by default on all cores, and returns their results in the same order. Each is
/// also shown to `on_done`, with its index, as soon as it is ready.
pub fn audit_all(
    jobs: &[Job],
    at_once: Option<NonZeroUsize>,
    sampling: Sampling,
    mut on_done: impl FnMut(usize, &Entrant),
) -> Result<Vec<Entrant>, Error> {
    let at_once = at_once.or_else(|| thread::available_parallelism().ok());
    let workers = at_once.map_or(1, NonZeroUsize::get).min(jobs.len());
    let programs = jobs.iter().filter(|it| it.player.is_program()).count();
    let queue = &Queue {
        jobs,
        sampling,
        is_busy: workers.min(programs) > 1,
        next: AtomicUsize::new(0),
        positions_asked: AtomicUsize::new(0),
    };
    let (mut done, mut failure) = (BTreeMap::new(), None);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; workers] {
            let worker = thread::Builder::new().spawn_scoped(scope, move || queue.work(&sender));
            if let Err(error) = worker {
                queue.close();
                failure = Some(Error::Exhausted(error));
                break;
            }
        }
        let progress = Progress::start();
        while let Some((index, result)) = progress.wait(&results, || queue.describe(done.len())) {
            match result {
                Ok(entrant) => on_done(index, done.entry(index).or_insert(entrant)),
                Err(error) => failure = Some(error),
            }
        }
    });
    failure.map_or(Ok(done.into_values().collect()), Err)
}

impl Queue<'_> {
    fn work(&self, results: &Sender<(usize, Result<Entrant, Error>)>) {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(job) = self.jobs.get(index) else {
                return;
            };
            let result = self.run(job).inspect_err(|_| self.close());
            results
                .send((index, result))
                .expect("the results are read until all workers have ended");
        }
    }

    /// Fails only where the player is not to blame.
    fn run(&self, job: &Job) -> Result<Entrant, Error> {
        let auditor = Auditor {
            sampling: self.sampling,
            is_busy: self.is_busy,
            checks_functions: job.checks_functions,
            on_position: &|| _ = self.positions_asked.fetch_add(1, Relaxed),
        };
        let start = Instant::now();
        let findings = match auditor.audit(&job.player, job.seats) {
            Err(error @ (Error::Exhausted(_) | Error::Unsupported(_))) => return Err(error),
            findings => findings.map_err(|error| error.to_string()),
        };
        Ok(Entrant {
            name: job.name.clone(),
            seats: job.seats,
            time: start.elapsed(),
            findings,
        })
    }

    /// Lets no further job start.
    fn close(&self) {
        self.next.store(self.jobs.len(), Relaxed);
    }

    fn describe(&self, done: usize) -> String {
        let asked = self.positions_asked.load(Relaxed);
        match self.jobs.len() {
            1 => format!("Auditing: position {asked}"),
            all => format!("{done} of {all} done, position {asked}"),
        }
    }
}
