//! Who made a move, by the columns of a table that say so.
//!
//! ```text
//! turn,player,x,y
//! 1,X,0,0
//! 2,O,1,1
//! ```
//!
//! `player` is a column of marks from its first `X` or `O` on. Beside it, `turn` is ignored. Alone,
//! `turn` would be refused, since it may say who moved in a way that we could only guess at.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use super::AdviceStyle;
use super::bad_line::SyntaxError;
use super::label::Label;
use crate::engine::board::Mark;
use crate::parse::words::folded;
use crate::quote::Quoted;

/// Words in the name of a column that says who moved.
const WHO_MOVED: [&str; 10] = [
    "player", "side", "mark", "turn", "who", "symbol", "piece", "token", "mover", "手番",
];
/// Names of a column that says who moved only if it holds marks.
const PERHAPS_WHO_MOVED: [&str; 3] = ["agent", "color", "colour"];

/// What the name of a column suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ColumnKind {
    /// It says who moved, as `player` does.
    Mover,
    /// It may also be about something else, as `agent` may.
    PerhapsMover,
    /// It names a side, but not surely the one that moved, as `current_player` does.
    OtherSide,
}

#[derive(Debug, PartialEq, Eq)]
pub struct SideColumn {
    pub index: usize,
    pub name: Quoted,
    kind: ColumnKind,
}

impl SideColumn {
    /// `None` unless its `name` is about the sides.
    pub fn new(index: usize, name: &str) -> Option<Self> {
        let (text, name) = (folded(name), Quoted::new(name));
        let mut words = text.split(|c: char| !c.is_alphabetic());
        let is_about_side = |word| WHO_MOVED.contains(&word) || word.starts_with("player");
        let kind = match &*text {
            whole if WHO_MOVED.contains(&whole) => ColumnKind::Mover,
            whole if PERHAPS_WHO_MOVED.contains(&whole) => ColumnKind::PerhapsMover,
            _ if words.any(is_about_side) => ColumnKind::OtherSide,
            _ => return None,
        };
        Some(Self { index, name, kind })
    }

    pub fn may_hold_mover(&self) -> bool {
        self.kind != ColumnKind::OtherSide
    }
}

/// The side that a row gives its move to, and the column that does so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mover {
    pub mark: Mark,
    column: Rc<SideColumn>,
}

impl Mover {
    /// The message for a row that the game contradicts, for this `reason`.
    pub fn denied(&self, reason: impl fmt::Display, style: AdviceStyle) -> String {
        let (name, mark) = (&self.column.name, self.mark);
        let other_meaning = match self.column.kind {
            ColumnKind::PerhapsMover => format!(
                ". If that column does not say who moved, and the same side starts every game, \
                 rename it to have it ignored, and {}",
                style.to_name_starter()
            ),
            ColumnKind::Mover | ColumnKind::OtherSide => String::new(),
        };
        format!("the column {name} says that {mark} moved, but {reason}{other_meaning}")
    }
}

/// Remembers which columns have held a mark.
#[derive(Default)]
pub struct Movers {
    /// The latest mark in each, by its index.
    marks: BTreeMap<usize, Mark>,
}

impl Movers {
    /// Who made the move of a row that has these `labels` in its side columns, if it says.
    pub fn follow_move(
        &mut self,
        labels: &[(&Rc<SideColumn>, Label)],
    ) -> Result<Option<Mover>, SyntaxError> {
        let mut mover: Option<Mover> = None;
        for (column, label) in labels.iter().filter(|(column, _)| column.may_hold_mover()) {
            match (self.mark_in(column, label)?, &mover) {
                (Some(mark), None) => {
                    let column = Rc::clone(column);
                    mover = Some(Mover { mark, column });
                }
                (Some(mark), Some(other)) if mark != other.mark => {
                    let names = [other.column.name.clone(), column.name.clone()];
                    return Err(SyntaxError::TwoMovers(Box::new(names)));
                }
                _ => {}
            }
        }
        if !self.marks.is_empty() {
            return Ok(mover);
        }
        let sides = labels.iter().filter(|(column, label)| {
            column.kind != ColumnKind::PerhapsMover && label.text().is_some()
        });
        // A column that holds a mark is the one to tell of, since a new name may be all it needs.
        match sides.min_by_key(|(_, label)| label.mark().is_none()) {
            Some((column, _)) if column.may_hold_mover() => {
                Err(SyntaxError::UnknownMover(column.name.clone()))
            }
            Some((column, _)) => Err(SyntaxError::UnclearColumn(column.name.clone())),
            None => Ok(None),
        }
    }

    /// Whether `column` may still turn out to be about something else than who moved.
    pub fn may_ignore(&self, column: &SideColumn) -> bool {
        column.kind == ColumnKind::PerhapsMover && !self.marks.contains_key(&column.index)
    }

    fn mark_in(&mut self, column: &SideColumn, label: &Label) -> Result<Option<Mark>, SyntaxError> {
        if let Some(mark) = label.mark() {
            self.marks.insert(column.index, mark);
            return Ok(Some(mark));
        }
        match (label, self.marks.get(&column.index)) {
            (Label::Ditto, Some(&latest)) => Ok(Some(latest)),
            (Label::Text(_), Some(_)) => Err(SyntaxError::NoMark(column.name.clone())),
            (Label::Empty, _) | (_, None) => Ok(None),
        }
    }
}
