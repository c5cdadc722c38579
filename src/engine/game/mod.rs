//! One game: its history, the PC's replies, and undo.

mod settings;

pub use settings::Settings;

use crate::engine::board::{Cell, CellSet, IllegalMove, Mark, Position};
use crate::engine::dice::Dice;
use crate::engine::opponent::{Opponent, Reason};

/// A game in which you are `O`, and the PC, if there is one, replies at once as `X`.
///
/// ```
/// use marubatsu::{Cell, Game, Settings};
///
/// let mut game = Game::new(Settings::default());
/// game.play(Cell::new(0, 0).unwrap())?;
/// assert_eq!(game.position().to_string(), "O../.X./...");
/// assert_eq!(game.undo(), Cell::new(0, 0));
/// assert_eq!(game.moves().count(), 0);
/// # Ok::<(), marubatsu::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    settings: Settings,
    position: Position,
    plies: Vec<Ply>,
    /// Rolled when the PC first has a choice.
    dice: Option<Dice>,
}

/// One move by one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub before: Position,
    pub cell: Cell,
    pub maker: Maker,
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    /// You, which between two people means either of them.
    You,
    /// Your opponent, with the reason for the move if that is known.
    Opponent(Option<Reason>),
}

impl Ply {
    pub fn mark(self) -> Mark {
        self.before.turn()
    }

    pub fn after(self) -> Position {
        self.before.play_unchecked(self.cell)
    }

    pub fn is_yours(self) -> bool {
        self.maker == Maker::You
    }

    pub fn reason(self) -> Option<Reason> {
        match self.maker {
            Maker::You => None,
            Maker::Opponent(reason) => reason,
        }
    }
}

impl Game {
    /// Starts a game. If the PC is first, it has made its opening move.
    #[must_use]
    pub fn new(settings: Settings) -> Self {
        let mut game = Self {
            settings,
            position: settings.start(),
            plies: Vec::with_capacity(9),
            dice: None,
        };
        game.reply();
        game
    }

    /// The board as it stands.
    #[must_use]
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Both sides' moves, in order.
    pub fn moves(&self) -> impl Iterator<Item = Cell> {
        self.plies.iter().map(|ply| ply.cell)
    }

    /// Makes your move, then the PC's reply.
    ///
    /// # Errors
    ///
    /// If the game is over or the cell is taken. Nothing changes then.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position.play(cell)?;
        self.apply(cell, Maker::You);
        self.reply();
        Ok(())
    }

    /// Takes back your last move and the reply to it. Returns that move, if there is one.
    pub fn undo(&mut self) -> Option<Cell> {
        let index = self.plies.iter().rposition(|ply| ply.is_yours())?;
        Some(self.take_back_from(index))
    }

    /// Takes back the move at this index of its plies, and all later ones. Returns that move.
    pub(crate) fn take_back_from(&mut self, index: usize) -> Cell {
        let ply = self.plies[index];
        self.plies.truncate(index);
        self.position = ply.before;
        ply.cell
    }

    /// What set up this game.
    #[must_use]
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// Whether you have moved, or the PC has ended the game without you.
    pub(crate) fn was_played(&self) -> bool {
        self.plies.iter().any(|ply| ply.is_yours()) || self.position.outcome().is_some()
    }

    /// Replies for an opponent that is not built in, with the seeded pick of its `candidates`.
    pub(crate) fn reply_from(&mut self, candidates: CellSet) {
        let cell = self.pick(candidates);
        self.apply(cell, Maker::Opponent(Reason::evident(self.position, cell)));
    }

    pub(crate) fn awaits_x(&self) -> bool {
        self.position.turn() == Mark::X && self.position.outcome().is_none()
    }

    fn apply(&mut self, cell: Cell, maker: Maker) {
        let ply = Ply {
            before: self.position,
            cell,
            maker,
        };
        self.position = ply.after();
        self.plies.push(ply);
    }

    /// Lets the PC move, if it is its turn.
    fn reply(&mut self) {
        if let Opponent::Pc(strategy) = self.settings.opponent
            && self.awaits_x()
        {
            let cell = self.pick(strategy.candidates(self.position));
            self.apply(
                cell,
                Maker::Opponent(Some(strategy.reason(self.position, cell))),
            );
        }
    }

    fn pick(&mut self, candidates: CellSet) -> Cell {
        // Rolling takes longer than the rest of a reply, and often there is nothing to choose.
        let cell = if candidates.len() == 1 {
            candidates.first()
        } else {
            let dice = self
                .dice
                .get_or_insert_with(|| Dice::new(self.settings.seed));
            dice.pick(self.position, candidates)
        };
        cell.expect("an opponent has a candidate until the game is over")
    }
}
