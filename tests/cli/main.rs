//! The real binary, used as people and programs use it.

#[cfg(unix)]
mod advice;
mod analyze;
mod audit;
#[cfg(unix)]
mod autosave;
#[cfg(unix)]
mod blessing;
#[cfg(unix)]
mod bot_opponent;
#[cfg(unix)]
mod bots;
mod check;
#[cfg(unix)]
mod class;
mod coach;
mod diffs;
#[cfg(unix)]
mod documentation;
#[cfg(unix)]
mod ending;
mod expect;
mod faults;
#[cfg(unix)]
mod first_bot;
mod first_log;
mod goldens;
mod input;
mod json;
#[cfg(unix)]
mod like;
mod movers;
#[cfg(unix)]
mod players;
mod practice;
mod quiet;
mod record;
mod retry;
mod run;
#[cfg(unix)]
mod sampling;
mod scale;
mod series;
#[cfg(unix)]
mod sh_bot;
#[cfg(unix)]
mod signals;
mod skipped;
mod starter;
#[cfg(unix)]
mod terminal;
mod tournament;
mod usage;

#[path = "../common/reference.rs"]
mod reference;
#[path = "../../src/seeded.rs"]
mod seeded;
#[path = "../common/tree.rs"]
mod tree;
