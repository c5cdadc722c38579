//! Plain ASCII for people, with no trailing spaces, and colour only on request.

mod analysis;
mod audit;
pub mod diff;
mod events;
mod grid;
pub mod tips;
mod words;

pub use analysis::analysis;
pub use audit::findings;
pub use events::{event, result};
pub use grid::Palette;
pub use words::mistake;
