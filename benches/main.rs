//! marubatsu beside its peers, in one run. `docs/performance.md` describes the method.

mod commands;
mod engines;
mod measure;
mod scripts;

fn main() -> std::io::Result<()> {
    let programs = commands::Programs::build()?;
    engines::game_tree();
    engines::playouts();
    programs.one_game()?;
    programs.audits();
    programs.replays()
}
