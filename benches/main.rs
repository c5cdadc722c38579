//! marubatsu beside its peers, in one run. `docs/performance.md` describes the method.

mod bots;
mod commands;
mod engines;
mod measure;
mod sampling;
mod scripts;
mod watch;

use std::cell::LazyCell;
use std::{env, io};

use commands::Programs;

type Part = fn(&Programs) -> io::Result<()>;

fn main() -> io::Result<()> {
    // Names after `--` pick parts of the run. Cargo adds a `--bench` of its own.
    let names: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    if names.first().is_some_and(|name| name == bots::AS_BOT) {
        return match names[1].as_str() {
            name if sampling::NAMES.contains(&name) => sampling::answer(name),
            name => bots::answer_slowly(name),
        };
    }
    let wanted = |part: &str| names.is_empty() || names.iter().any(|name| name == part);
    if wanted("rules") {
        engines::game_tree();
        engines::playouts();
    }
    let parts: [(&str, Part); 9] = [
        ("game", Programs::one_game),
        ("record", Programs::recording),
        ("audits", Programs::audits),
        ("bot", Programs::slow_bots),
        ("watch", Programs::watch),
        ("sampling", Programs::sampling),
        ("matches", Programs::matches),
        ("replays", Programs::replays),
        ("logs", Programs::logs),
    ];
    let programs = LazyCell::new(|| Programs::build().unwrap());
    let mut parts = parts.into_iter().filter(|(name, _)| wanted(name));
    parts.try_for_each(|(_, part)| part(&programs))
}
