use std::collections::HashSet;

use marubatsu::{Cell, CellSet, Chance, Flaw, Position, Seat, audit};

#[test]
fn random_against_random_has_the_published_odds() {
    let report = audit(Seat::First, Position::legal_moves).unwrap();
    let odds = report.vs_random();
    assert_eq!(
        [odds.win(), odds.draw(), odds.loss()].map(Chance::fraction),
        [(737, 1260), (8, 63), (121, 420)]
    );
    assert_eq!(
        (report.seat(), report.count(Flaw::MissedBlock)),
        (Seat::First, 456)
    );
    assert!((f64::from(odds.draw()) - 8.0 / 63.0).abs() < 1e-15);
    assert_eq!(format!("{:?}", report.max_loss()), "Chance(887/945)");
}

#[test]
fn each_position_is_asked_about_once() {
    let mut asked = HashSet::new();
    let report = audit(Seat::Second, |position| {
        assert!(asked.insert(position) && position.outcome().is_none());
        position.legal_moves()
    });
    assert_eq!(report.unwrap().positions(), asked.len());
}

#[test]
fn a_player_must_name_free_cells() {
    for candidates in [
        CellSet::EMPTY,
        CellSet::ALL,
        Cell::new(0, 0).unwrap().into(),
    ] {
        let error = audit(Seat::Second, |_| candidates).unwrap_err();
        assert_eq!(error.position().to_string(), "O../.../...");
    }
}
