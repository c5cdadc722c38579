//! Timing and the lines of the report.

use std::time::{Duration, Instant};

/// The median time of each job. The jobs take turns, so a busy moment slows them all alike.
pub fn race<const N: usize>(rounds: usize, mut jobs: [&mut dyn FnMut(); N]) -> [Duration; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            job();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[rounds / 2]
    })
}

pub fn show(name: &str, time: Duration) {
    println!("  {name:<44} {time:>9.2?}");
}

pub fn show_rate(name: &str, time: Duration, games: usize) {
    let rate = games as f64 / time.as_secs_f64() / 1e6;
    println!("  {name:<44} {time:>9.2?}  {rate:.2} million games a second");
}

pub fn at_least(name: &str, figure: f64, target: f64) {
    judge(name, figure, "at least", target, figure >= target);
}

pub fn at_most(name: &str, figure: f64, target: f64) {
    judge(name, figure, "at most", target, figure <= target);
}

fn judge(name: &str, figure: f64, bound: &str, target: f64, met: bool) {
    let verdict = if met { "met" } else { "MISSED" };
    println!("  {name:<44} {figure:>9.2}  target {bound} {target:.1}: {verdict}");
}
