//! What `--quiet` hides although it may change a result. Each kind is told once, at the end of a run.

use derive_more::Display;

use super::{Feed, Source};
use crate::engine::board::{IllegalMove, Mark, Outcome};
use crate::parse::script::{AdviceStyle, OpponentName};
use crate::render::text::counted;
use crate::series::{Ending, Refusal};

const NEXT_GAME: &str = " If another game starts there, put the line new between the games, \
                         or number a table's games in a column named game.";

pub struct Hidden {
    /// Who plays `X` in the current game, and who starts it.
    sides: (OpponentName, Mark),
    /// Whether a move of the current game stood below a header. A pipe may finish a resumed table.
    is_from_table: bool,
    refusals: Option<Refusals>,
    /// Each side that was assumed to start a table's game, whose winner was then printed.
    assumed_starters: Vec<Mark>,
    /// The message of a stopped game has said more of the starter than a notice could.
    has_stopped_game: bool,
}

#[derive(Display)]
#[display("--quiet hid {}, beginning with {first}.{advice}", counted(*count, "refused line"))]
struct Refusals {
    count: usize,
    /// The place and the cause of the first one.
    first: String,
    advice: String,
}

impl Hidden {
    pub fn new() -> Self {
        Self {
            sides: (OpponentName::default(), Mark::O),
            is_from_table: false,
            refusals: None,
            assumed_starters: Vec::new(),
            has_stopped_game: false,
        }
    }

    pub const fn note_start(&mut self, opponent: OpponentName, first: Mark) {
        (self.sides, self.is_from_table) = ((opponent, first), false);
    }

    pub const fn note_move(&mut self, feed: &Feed) {
        self.is_from_table |= feed.has_header();
    }

    pub const fn note_stopped_game(&mut self) {
        self.has_stopped_game = true;
    }

    pub fn note_refusal(&mut self, refusal: Refusal, feed: &Feed, style: AdviceStyle) {
        let (opponent, first) = self.sides;
        let advice = || match (refusal, style.for_log(opponent, first)) {
            _ if feed.source() == Source::Prompt => String::new(),
            // A resumed game may have ended before the input began, whoever it was against.
            (Refusal::Illegal(IllegalMove::GameOver), needs)
                if needs.is_none() || style == AdviceStyle::Lines =>
            {
                NEXT_GAME.to_owned()
            }
            (Refusal::Illegal(_), Some(needs)) => format!(" A log of both sides needs {needs}."),
            _ => String::new(),
        };
        let refusals = self.refusals.get_or_insert_with(|| Refusals {
            count: 0,
            first: format!("{}{refusal}", feed.input().place()),
            advice: advice(),
        });
        refusals.count += 1;
    }

    /// Notes an `ending` that was printed without the start of its game.
    pub fn note_result(&mut self, ending: &Ending) {
        if self.is_from_table
            && let Some(Outcome::Won(_)) = ending.position.outcome()
            && let Some(side) = ending.assumed_starter
            && !self.assumed_starters.contains(&side)
        {
            self.assumed_starters.push(side);
        }
    }

    pub fn notices(&self, style: AdviceStyle) -> impl Iterator<Item = String> {
        let refusals = self.refusals.iter().map(Refusals::to_string);
        refusals.chain(self.starter_notice(style))
    }

    fn starter_notice(&self, style: AdviceStyle) -> Option<String> {
        let sides: Vec<&str> = (self.assumed_starters.iter().map(|side| side.symbol())).collect();
        (!sides.is_empty() && !self.has_stopped_game).then(|| {
            format!(
                "The starter was only assumed to be {}, so the winner is reversed where the other \
                 side started. Put the X or O of the side that moved in a column named player. Or, \
                 only if the same side starts every game, {}.",
                sides.join(" or "),
                style.to_name_starter()
            )
        })
    }
}
