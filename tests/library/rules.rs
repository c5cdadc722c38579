use std::collections::HashSet;

use marubatsu::{Cell, CellSet, IllegalMove, Mark, Outcome, Position, PositionError};

use crate::tree::{all_positions, each_game, reachable};

/// Wins of `O`, wins of `X`, and draws.
fn split(outcomes: &[Outcome]) -> [usize; 3] {
    [Outcome::Won(Mark::O), Outcome::Won(Mark::X), Outcome::Draw].map(|wanted| {
        outcomes
            .iter()
            .filter(|&&outcome| outcome == wanted)
            .count()
    })
}

#[test]
fn the_game_tree_has_the_published_totals() {
    let mut outcomes = Vec::new();
    let mut lengths = [0; 10];
    each_game(&mut |moves, end| {
        outcomes.extend(end.outcome());
        lengths[moves.len()] += 1;
    });
    assert_eq!(outcomes.len(), 255_168);
    assert_eq!(split(&outcomes), [131_184, 77_904, 46_080]);
    assert_eq!(lengths[5..], [1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn the_positions_have_the_published_totals() {
    let positions = reachable(Position::new(Mark::O), Position::legal_moves);
    let outcomes: Vec<_> = positions.iter().filter_map(|at| at.outcome()).collect();
    assert_eq!(positions.len(), 5_478);
    assert_eq!(split(&outcomes), [626, 316, 16]);
}

#[test]
fn a_move_is_accepted_exactly_when_it_is_listed_as_legal() {
    for position in all_positions() {
        for cell in CellSet::ALL {
            let refusal = match (position.outcome(), position.mark_at(cell)) {
                (Some(_), _) => Some(IllegalMove::GameOver),
                (None, Some(_)) => Some(IllegalMove::Taken(cell)),
                (None, None) => None,
            };
            assert_eq!(position.play(cell).err(), refusal);
            assert_eq!(position.legal_moves().contains(cell), refusal.is_none());
        }
    }
}

#[test]
fn cells_are_column_then_row_and_sets_list_them_in_reading_order() {
    let cells = [(0, 2), (2, 0), (1, 1)].map(|(x, y)| Cell::new(x, y).unwrap());
    let set = CellSet::from_iter(cells);
    assert_eq!(format!("{set:?}"), "{Cell(2 0), Cell(1 1), Cell(0 2)}");
    assert_eq!(set | set, set);
    assert_eq!([Cell::new(3, 0), Cell::new(0, 3)], [None, None]);
    let position = Position::new(Mark::X).play(cells[1]).unwrap();
    assert_eq!(format!("{position:?}"), "Position(..X/.../... O)");
}

#[test]
fn a_set_gives_each_member_by_index_and_nothing_beyond() {
    for position in all_positions() {
        let set = position.legal_moves();
        assert_eq!(set.len(), set.iter().count());
        for index in 0..20 {
            assert_eq!(set.get(index), set.iter().nth(index));
        }
    }
}

#[test]
fn exactly_the_reachable_positions_can_be_written_down() {
    let mut parsed = HashSet::new();
    for number in 0..3_usize.pow(9) {
        let symbol = |place| ['.', 'O', 'X'][number / 3_usize.pow(place) % 3];
        let board: String = (0..9).map(symbol).collect();
        for side in ["", " o", " x"] {
            parsed.extend(format!("{board}{side}").parse::<Position>());
        }
    }
    assert_eq!(parsed, HashSet::from_iter(all_positions()));
}

#[test]
fn a_printed_position_parses_back_to_itself() {
    for position in all_positions() {
        assert_eq!(format!("{position:#}").parse(), Ok(position));
    }
}

#[test]
fn the_side_to_move_follows_from_the_marks_where_it_can() {
    for (text, turn) in [
        (".../.../...", Mark::O),
        (".../.../... X", Mark::X),
        ("o________", Mark::X),
        (" x../.../...  ", Mark::O),
        ("OOO/XX./X..", Mark::X),
        ("XXX/OO./O..", Mark::O),
    ] {
        assert_eq!(text.parse().map(Position::turn), Ok(turn), "{text}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_reason() {
    for (text, error) in [
        ("", PositionError::Shape),
        ("O../.X./..", PositionError::Shape),
        ("O.../X./...", PositionError::Shape),
        ("..........", PositionError::Shape),
        ("0../.../...", PositionError::Symbol('0')),
        ("○../.../...", PositionError::Symbol('○')),
        (".../.../... y", PositionError::Side),
        (".../.../... o x", PositionError::Side),
        ("OO./.../...", PositionError::TooManyMarks(Mark::O)),
        ("OOO/XXX/...", PositionError::TwoWinners),
        ("OOO/XX./XX.", PositionError::PlayedOn(Mark::O)),
        ("OOO/XX./X.. o", PositionError::PlayedOn(Mark::O)),
        ("X../.../... x", PositionError::NotToMove(Mark::X)),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error), "{text}");
    }
}

#[test]
fn sets_iterate_and_have_every_operator() {
    let [corner, centre] = [(0, 0), (1, 1)].map(|(x, y)| Cell::new(x, y).unwrap());
    let mut set = CellSet::from(centre);
    set |= corner.into();
    assert_eq!(Vec::from_iter(set), [corner, centre]);
    assert_eq!(((!set).iter().len(), !set | set), (7, CellSet::ALL));
    set &= !CellSet::from(corner);
    assert_eq!(set, centre.into());
    set -= CellSet::ALL;
    assert_eq!(set, CellSet::EMPTY);
}

#[test]
fn every_position_is_listed_once_for_its_starter() {
    for first in [Mark::O, Mark::X] {
        let expected = reachable(Position::new(first), Position::legal_moves);
        assert_eq!(Position::all(first).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn marks_cells_and_outcomes_have_a_written_form() {
    assert_eq!(["o", " X"].map(str::parse), [Ok(Mark::O), Ok(Mark::X)]);
    assert_eq!(
        "0".parse::<Mark>().unwrap_err().to_string(),
        "expected O or X"
    );
    for text in ["2 1", " 2 , 1 ", "2\t1\n"] {
        assert_eq!(text.parse().ok(), Cell::new(2, 1));
    }
    for text in ["", "21", "3 1", "1 1 1", "-1 0"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
    let outcomes = format!("{}, {:>5}", Outcome::Won(Mark::X), Outcome::Draw);
    assert_eq!(outcomes, "X wins,  draw");
}
