use marubatsu::{Cell, CellSet, Game, Mark, Opponent, Outcome, Position, Seed, Settings, Strategy};

use crate::reference;
use crate::tree::{all_positions, reachable};

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// Every position in a game against `strategy`, whoever starts.
fn met_by(strategy: Strategy) -> Vec<Position> {
    let moves = |position: Position| match position.turn() {
        Mark::O => position.legal_moves(),
        Mark::X => strategy.candidates(position),
    };
    let from = |first| reachable(Position::new(first), moves);
    [from(Mark::O), from(Mark::X)].concat()
}

/// The free cells that give `mark` a line, found by geometry instead of by the crate's tables.
fn completing(position: Position, mark: Mark) -> CellSet {
    let completes = |&free: &Cell| {
        let count = |in_line: &dyn Fn(Cell) -> bool| {
            let own = position.marks(mark).iter();
            own.filter(|&own| in_line(own) && in_line(free)).count()
        };
        count(&|cell| cell.x() == free.x()) == 2
            || count(&|cell| cell.y() == free.y()) == 2
            || count(&|cell| cell.x() == cell.y()) == 2
            || count(&|cell| cell.x() + cell.y() == 2) == 2
    };
    position.legal_moves().iter().filter(completes).collect()
}

#[test]
fn careless_answers_as_the_original_program_does() {
    let rows = reference::rows("careless.tsv");
    assert_eq!(rows.len(), 2_097);
    for [position, reply] in rows {
        let position: Position = position.parse().unwrap();
        let expected = match reply.as_str() {
            "any" => position.legal_moves(),
            reply => cell(reply).into(),
        };
        assert_eq!(
            Strategy::Careless.candidates(position),
            expected,
            "{position}"
        );
    }
}

#[test]
fn the_reference_games_are_reproduced_move_for_move() {
    let rows = reference::rows("games.tsv");
    assert_eq!(rows.len(), 200);
    for [name, first, seed, moves, result] in rows {
        let opponent = Opponent::Pc(name.parse().unwrap());
        let first = first.parse().unwrap();
        let moves: Vec<Cell> = moves.split(", ").map(cell).collect();

        let mut game = Game::new(Settings::new(seed.parse().unwrap(), opponent, first));
        for &yours in moves.iter().skip(game.moves().count()).step_by(2) {
            // The detour shows that undo does not reroll.
            game.play(game.position().legal_moves().first().unwrap())
                .unwrap();
            game.undo().unwrap();
            game.play(yours).unwrap();
        }
        assert_eq!(game.moves().collect::<Vec<_>>(), moves, "{name} {seed}");
        match game.position().outcome().unwrap() {
            Outcome::Won(winner) => assert_eq!(winner.to_string(), result),
            Outcome::Draw => assert_eq!("draw", result),
        }
    }
}

#[test]
fn classic_corner_and_perfect_win_before_they_block_and_miss_neither() {
    for strategy in [Strategy::Classic, Strategy::Corner, Strategy::Perfect] {
        let mut had_both = 0;
        for position in met_by(strategy)
            .into_iter()
            .filter(|at| at.turn() == Mark::X)
        {
            let wins = completing(position, Mark::X);
            let blocks = completing(position, Mark::O);
            had_both += usize::from(!wins.is_empty() && !blocks.is_empty());
            if let Some(due) = [wins, blocks].into_iter().find(|due| !due.is_empty()) {
                let others = strategy.candidates(position) - due;
                assert!(others.is_empty(), "{strategy} in {position}");
            }
        }
        assert!(had_both > 0);
    }
}

#[test]
fn the_first_line_in_scan_order_decides() {
    for (position, reply) in [
        ("XX./XOO/.O. x", "0 2"),
        ("OO./OX./..X x", "0 2"),
        (".X./.OX/O.O x", "1 2"),
        (".X./XOO/OXO x", "2 0"),
    ] {
        let candidates = Strategy::Classic.candidates(position.parse().unwrap());
        assert_eq!(candidates, cell(reply).into(), "{position}");
    }
}

#[test]
fn perfect_never_loses() {
    let lost = |position: &Position| position.outcome() == Some(Outcome::Won(Mark::O));
    assert_eq!(met_by(Strategy::Perfect).into_iter().find(lost), None);
}

#[test]
fn every_strategy_has_legal_candidates_until_the_end() {
    for position in all_positions() {
        for strategy in Strategy::ALL {
            let candidates = strategy.candidates(position);
            assert!((candidates - position.legal_moves()).is_empty());
            assert_eq!(candidates.is_empty(), position.outcome().is_some());
        }
    }
}

#[test]
fn a_game_s_settings_and_the_seeded_pick_predict_the_pc() {
    for number in 0..50 {
        let random = Opponent::Pc("Random".parse().unwrap());
        let game = Game::new(Settings::new(Seed::new(number), random, Mark::X));
        let settings = game.settings();
        assert_eq!(
            (u64::from(settings.seed()), settings.opponent()),
            (number, random)
        );
        let start = Position::new(settings.first());
        assert_eq!(
            settings.seed().pick(start, CellSet::ALL),
            game.moves().next()
        );
        assert_eq!(settings.seed().pick(start, CellSet::EMPTY), None);
    }
    assert!("human".parse::<Strategy>().is_err());
}
