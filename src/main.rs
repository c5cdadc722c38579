//! The `marubatsu` command.

use std::process::ExitCode;

use marubatsu::Failure;

fn main() -> ExitCode {
    ExitCode::from(match marubatsu::run_cli() {
        Ok(()) => 0,
        Err(Failure::Check) => 1,
        Err(Failure::Trouble) => 2,
        Err(Failure::Interrupted) => 130,
    })
}
