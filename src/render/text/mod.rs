//! Plain ASCII for people, with no trailing spaces, and colour only on request.

mod analysis;
mod audit;
mod comparison;
mod events;
mod filmstrip;
mod grades;
mod grid;
mod lesson;
mod mistakes;
mod names;
pub mod tips;
mod tournament;
mod words;
mod wrap;
mod wrong_functions;

pub use analysis::analysis;
pub use audit::audit;
pub use events::{event, is_result_line, result, settings_in_header};
pub use grades::grades;
pub use grid::Palette;
pub use tournament::tournament;
pub use words::{counted, listed};
pub use wrap::wrap;

/// How text is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub palette: Palette,
    /// The columns of the terminal's window, or `None` for a pipe or a file.
    pub window: Option<usize>,
}
