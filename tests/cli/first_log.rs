//! A beginner's first try with a log or a grid, and the advice that it gets, followed to the letter.

use crate::movers::FOR_TWO;
use crate::run::run;

/// `X` starts, and takes the top row.
const TOP: &str = "letter,x,y\nX,0,0\nO,0,1\nX,1,0\nO,1,1\nX,2,0\n";

#[test]
fn a_stopped_game_leads_with_the_column_and_favours_no_starter() {
    let stop = run(FOR_TWO, TOP)
        .exits(2)
        .warns("holds for later games")
        .stderr;
    let (first_way, second_way) = stop.split_once(". Or ").unwrap();
    assert!(first_way.contains("Name it player only if it holds the side that moved"));
    assert!(second_way.contains("new first=x or new first=o"), "{stop}");
    assert_eq!(
        stop.matches("first=x").count(),
        stop.matches("first=o").count()
    );
    for mended in [
        TOP.replace("letter", "player"),
        format!("new first=x\n{TOP}"),
    ] {
        run(FOR_TWO, mended).succeeds().prints_only("X WINS!\n");
    }
}
