//! Auditing several players side by side.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::time::Instant;
use std::{iter, thread};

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
    /// The indices of the jobs. Those of one batch take turns.
    batches: Vec<Vec<usize>>,
    sampling: Sampling,
    is_busy: bool,
    /// The index of the next batch to take.
    next: AtomicUsize,
    /// Set once no further job may start.
    is_closed: AtomicBool,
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
    let batches = match at_once {
        Some(_) => (0..jobs.len()).map(|index| vec![index]).collect(),
        None => by_file(jobs),
    };
    let at_once = at_once.or_else(|| thread::available_parallelism().ok());
    let workers = at_once.map_or(1, NonZeroUsize::get).min(batches.len());
    let programs = batches
        .iter()
        .filter(|batch| jobs[batch[0]].player.is_program())
        .count();
    let queue = &Queue {
        jobs,
        batches,
        sampling,
        is_busy: workers.min(programs) > 1,
        next: AtomicUsize::new(0),
        is_closed: AtomicBool::new(false),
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

/// The indices of the jobs, in one batch for each file that is run. Two players that run the same
/// file are likely to load and save the same files too.
fn by_file(jobs: &[Job]) -> Vec<Vec<usize>> {
    let (mut batches, mut batch_of) = (Vec::new(), HashMap::new());
    for (index, job) in jobs.iter().enumerate() {
        let batch = match &job.player {
            Player::Program(program) => *batch_of.entry(program.file()).or_insert(batches.len()),
            Player::BuiltIn(_) => batches.len(),
        };
        match batches.get_mut(batch) {
            None => batches.push(vec![index]),
            Some(batch) => batch.push(index),
        }
    }
    batches
}

impl Queue<'_> {
    fn work(&self, results: &Sender<(usize, Result<Entrant, Error>)>) {
        let batches = iter::from_fn(|| self.batches.get(self.next.fetch_add(1, Relaxed)));
        for &index in batches
            .flatten()
            .take_while(|_| !self.is_closed.load(Relaxed))
        {
            let result = self.run(&self.jobs[index]).inspect_err(|_| self.close());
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

    fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    fn describe(&self, done: usize) -> String {
        let asked = self.positions_asked.load(Relaxed);
        match self.jobs.len() {
            1 => format!("Auditing: position {asked}"),
            all => format!("{done} of {all} done, position {asked}"),
        }
    }
}
