//! marubatsu beside its peers, in one run. `docs/performance.md` describes the method.

mod commands;
mod engines;
mod measure;
mod scripts;

use std::cell::LazyCell;
use std::{env, io};

use commands::Programs;

type Part = fn(&Programs) -> io::Result<()>;

fn main() -> io::Result<()> {
    // Names after `--` pick parts of the run. Cargo adds a `--bench` of its own.
    let names: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let wanted = |part: &str| names.is_empty() || names.iter().any(|name| name == part);
    if wanted("rules") {
        engines::game_tree();
        engines::playouts();
    }
    let parts: [(&str, Part); 4] = [
        ("game", Programs::one_game),
        ("record", Programs::recording),
        ("audits", Programs::audits),
        ("replays", Programs::replays),
    ];
    let programs = LazyCell::new(|| Programs::build().unwrap());
    let mut parts = parts.into_iter().filter(|(name, _)| wanted(name));
    parts.try_for_each(|(_, part)| part(&programs))
}
