//! The prompt, through a real pseudo-terminal.

use std::io::Write;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::input::SPELLINGS_OF_1_2;
use crate::run::{FORK, Folder, LOSS, PATIENCE, command, expect_signals, shell};
use crate::sh_bot::{AWAIT_GO, FIRST_FREE, SLOW_SAVE, audit_command};

/// The line editor prints this when it starts to read keys.
const READY: &str = "\x1b[?2004h";

struct Terminal(PtySession);

impl Terminal {
    fn open(mut command: Command) -> Self {
        command.env("TERM", "xterm").env_remove("NO_COLOR");
        Self(spawn_command(command, PATIENCE.as_millis().try_into().ok()).unwrap())
    }

    /// Waits for `text`, and returns what came before it.
    #[track_caller]
    fn see(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    /// Waits for the prompt, then presses `keys`.
    #[track_caller]
    fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.see(READY);
        let mut keyboard = self.0.process().get_file_handle().unwrap();
        keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits for the exit, and returns the rest of the output.
    #[track_caller]
    fn exits(&mut self, status: i32) -> String {
        let rest = self.0.exp_eof().unwrap();
        let exit = self.0.process().wait().unwrap();
        assert!(
            matches!(exit, WaitStatus::Exited(_, code) if code == status),
            "{exit:?}\n{rest}"
        );
        rest
    }
}

#[test]
fn a_game_has_guidance_colour_and_a_way_to_go_on() {
    let mut game = Terminal::open(command("--seed 42"));
    assert!(game.see("Type a move as x y").contains("x 0   1   2"));
    let typo = game.press("b2\r").see("\"b2\" is not two numbers");
    assert!(typo.contains("O> ") && !typo.contains("<stdin>"));
    for line in FORK.lines() {
        game.press(format!("{line}\r"))
            .see(&format!("You play {line}."));
    }
    assert!(game.see("You WIN!").contains("\x1b[7m"));
    game.see("Type new to play again");
    game.press("quit\r").exits(0);
}

#[test]
fn advice_is_for_a_player_and_tips_do_not_follow_every_move() {
    let mut game = Terminal::open(command("play"));
    game.press("banana\r").see("\"banana\" is not");
    assert!(!game.see("O> ").contains('#'));
    let mut game = Terminal::open(command("play"));
    game.press("3 1\r").see("if it counts from 1, type 2 0");
    let mut game = Terminal::open(command("play"));
    let rest = game.press("1 1\rquit\r").exits(0);
    assert!(rest.contains("You play 1 1.") && !rest.contains("Type"));
}

#[test]
fn a_loss_is_followed_by_the_board_on_which_it_was_decided() {
    let lesson = "

  x 0   1   2
y +---+---+---+   Here you played 0 1 (?), turning a draw into a loss.
0 | O | O | X |   A missed block: PC had two in a line.
  +---+---+---+   The right move (*) is 0 2.
1 | ? | X |   |
  +---+---+---+
2 | * |   |   |
  +---+---+---+
"
    .replace('\n', "\r\n");
    let mut game = Terminal::open(command("--seed 3 --color never"));
    game.press(LOSS).see("You LOSE!");
    assert_eq!(game.see("Type retry"), lesson);
    game.press("review\r").see(&lesson[2..]);
    game.press("0 2\r").see("Refused: the game is over.");
    assert!(!game.press("q\r").exits(0).contains("Type retry"));
}

#[test]
fn a_fork_is_told_as_it_was_played_and_fits_24_rows_with_the_winning_move() {
    let mut game = Terminal::open(shell("stty cols 80 rows 24; marubatsu --color never"));
    game.press(LOSS).see("You LOSE!");
    game.press("new seed=1 hard\r1 0\r1 2\r2 2\r")
        .see("PC plays 2 0");
    game.see("You play 2 2.");
    game.see("PC plays");
    let ending = game.see("Type retry");
    let words = ending
        .lines()
        .map(|line| line.get(18..).unwrap_or(""))
        .collect::<Vec<_>>()
        .join(" ");
    assert!(
        words.contains("PC answered 2 0 and you played 2 2, which was no block. Even with the block at 0 2 instead,"),
        "{ending}"
    );
    // The tip and the prompt take a row each.
    assert!(ending.contains("Score: ") && ending.lines().count() + 2 <= 24);
}

#[test]
fn a_win_and_a_game_between_two_people_are_left_alone_until_review() {
    let mut game = Terminal::open(command("--seed 42"));
    game.press(FORK).see("You WIN!");
    assert_eq!(game.see("Type new"), "\r\n");
    game.press("new human first=x\r0 0\r1 0\r2 0\r2 1\r0 2\r0 1\r1 1\r")
        .see("X WINS!");
    assert!(!game.see("Type new").contains('?'));
    game.press("review\r")
        .see("A fork allowed: X answered 2 0, which let the win slip.");
    game.see("A missed fork: X could");
}

#[test]
fn a_failed_expectation_is_only_told() {
    let mut game = Terminal::open(command("play"));
    game.press("expect win\r").see("\nexpected win, but found");
    game.press("q\r").exits(0);
}

#[test]
fn typed_ahead_and_pasted_lines_all_count() {
    for keys in [
        FORK.replace('\n', "\r"),
        format!("\x1b[200~{FORK}\x1b[201~\r"),
    ] {
        Terminal::open(command("--seed 42"))
            .press(keys)
            .see("You WIN!");
    }
}

#[test]
fn the_prompt_reads_moves_as_people_write_them() {
    let mut game = Terminal::open(command("play"));
    for spelling in SPELLINGS_OF_1_2 {
        game.press(format!("\x1b[200~{spelling}\x1b[201~\r"))
            .see("You play 1 2.");
        game.press("UNDO\r").see("You take back 1 2.");
    }
    game.press(b"\xff").see("not UTF-8");
    game.press("1 1\r").see("You play 1 1.");
}

#[test]
fn lines_can_be_edited_recalled_and_completed() {
    let mut game = Terminal::open(command("--opponent human"));
    game.press("0\x012 \r").see("O plays 2 0.");
    game.press("\x1b[A\r").see("2 0 is taken");
    game.press("2 1\r").see("X plays 2 1.");
    game.press("2\t\r").see("O plays 2 2.");
    game.press("ne\to\tp\ts\t7\r")
        .see("against perfect (X), seed 7.");
}

/// A shell that runs `line` and prints its status, and fails if the terminal's settings have changed.
/// macOS sets `pendin` by itself, on a return from raw mode.
fn comparing_settings(line: &str) -> Command {
    shell(&format!(
        r#"settings() {{ stty -a | tr -s '[:space:]' '\n' | grep -v pendin; }}
        before=$(settings); {line}; echo "status $?"; [ "$before" = "$(settings)" ]"#
    ))
}

#[test]
fn a_terminal_that_is_left_in_raw_mode_is_noticed() {
    Terminal::open(comparing_settings("stty -icanon")).exits(1);
}

#[test]
fn ctrl_d_and_ctrl_c_leave_the_terminal_as_it_was() {
    for (key, status) in [("\x04", 0), ("1 \x03", 130)] {
        let rest = Terminal::open(comparing_settings("marubatsu"))
            .press(key)
            .exits(0);
        assert!(rest.contains("\x1b[?2004l") && rest.contains(&format!("status {status}")));
        assert_eq!(rest.contains("UNFINISHED"), status == 0);
    }
}

/// The game at a prompt that is ready for keys, and a way to send it a signal.
fn game_to_signal(folder: &Folder) -> (Terminal, impl Fn(&str) + Send) {
    expect_signals();
    let game = comparing_settings("sh -c 'echo $$ > pid; exec marubatsu'");
    let send = |signal: &str| {
        folder
            .shell(&format!("kill -s {signal} $(cat pid)"))
            .succeeds();
    };
    (Terminal::open(folder.enter(game)), send)
}

#[test]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    for (signal, status) in [("TERM", 143), ("HUP", 129), ("INT", 130)] {
        let folder = Folder::new();
        let (mut game, send) = game_to_signal(&folder);
        game.see("O> ");
        send(signal);
        let rest = game.exits(0);
        assert!(
            rest.contains("\x1b[?2004l") && rest.contains(&format!("status {status}")),
            "{rest}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_resize_after_ctrl_v_does_not_end_the_game() {
    let folder = Folder::new();
    let (mut game, send) = game_to_signal(&folder);
    game.press("\x16");
    // Only a resize that comes after the key has been read brings a fresh prompt.
    let (done, waiting) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while waiting.try_recv() == Err(std::sync::mpsc::TryRecvError::Empty) {
                send("WINCH");
            }
        });
        game.see("\x1b[?2004l");
        drop(done);
    });
    game.press("1 1\r").see("You play 1 1.");
}

#[test]
fn a_redirected_transcript_gets_no_prompt_tip_or_colour() {
    // `setsid` takes the controlling terminal away.
    let detached = cfg!(target_os = "linux").then_some("setsid -w");
    for prefix in ["TERM=xterm", "TERM=dumb"].into_iter().chain(detached) {
        let folder = Folder::new();
        let mut game =
            Terminal::open(folder.enter(shell(&format!("{prefix} marubatsu --seed 3 > log"))));
        game.see("O> ");
        game.0.send_line(&format!("{LOSS}quit")).unwrap();
        game.exits(0);
        assert_eq!(
            folder.read("log"),
            folder.run("--seed 3", LOSS).succeeds().stdout
        );
    }
}

#[test]
fn colour_can_be_declined() {
    for (setting, flag, coloured) in [
        ("", "", true),
        ("NO_COLOR=1", "", false),
        ("TERM=dumb", "", false),
        ("", "--color never", false),
    ] {
        let output =
            Terminal::open(shell(&format!("echo 0 0 | {setting} marubatsu {flag}"))).exits(0);
        assert_eq!(output.contains('\x1b'), coloured, "{setting}{flag}");
        assert!(!output.contains("Type a move"));
    }
}

#[test]
fn save_writes_its_own_files_and_no_others() {
    let folder = Folder::new();
    folder.write("mine", "precious");
    let mut play = folder.enter(command("--seed 42"));
    play.env("HOME", folder.path(""));
    let mut game = Terminal::open(play);
    game.press("0 0\r")
        .press("save mine\r")
        .see("cannot save to mine: it already exists");
    game.press("save my game #1\r").see("Saved to my game #1.");
    assert_eq!(
        folder.read("my game #1"),
        "new seed=42 opponent=classic first=you\n0 0\n"
    );
    game.press("1 2\r")
        .press("save ~/my game #1\r")
        .see("Saved to");
    game.press("save copy\r").see("Saved to");
    game.press("q\r").exits(0);
    assert_eq!(
        folder.read("my game #1"),
        "new seed=42 opponent=classic first=you\n0 0\n1 2\n"
    );
    assert_eq!(folder.read("copy"), folder.read("my game #1"));
    assert_eq!(folder.read("mine"), "precious");
}

#[test]
fn save_adds_to_the_resumed_file() {
    let folder = Folder::new();
    folder.write("game", "# mine\n0,0\n");
    let mut game = Terminal::open(folder.enter(command("--resume game")));
    game.press("1 0\r").see("You play 1 0.");
    assert_eq!(folder.read("game"), "# mine\n0,0\n");
    game.press("save game\r").see("Saved to game.");
    assert_eq!(folder.read("game"), "# mine\n0,0\n1 0\n");
}

#[test]
fn ctrl_c_at_the_prompt_lets_a_bot_save_and_a_second_kills_it() {
    expect_signals();
    let folder = Folder::new();
    let play = || {
        let mut play = folder.enter(command("--timeout 600 --opponent"));
        play.arg("sh bot.sh");
        Terminal::open(play)
    };
    folder.write("bot.sh", format!("cat; {SLOW_SAVE}"));
    play().press("\x03").exits(130);
    assert_eq!(folder.read("table"), "new\n");

    folder.write("bot.sh", "sleep 600");
    let mut game = play();
    game.press("\x03").see("Waiting for sh bot.sh to exit");
    let mut keyboard = game.0.process().get_file_handle().unwrap();
    let (_until_the_end, stop) = mpsc::channel::<()>();
    // Only a tap that comes a second after the notice counts.
    thread::spawn(move || {
        while stop.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
            let _ = keyboard.write_all(b"\x03");
        }
    });
    assert!(game.exits(130).contains("sh bot.sh was killed"));
}

#[test]
fn a_slow_audit_shows_progress_and_wipes_it() {
    let folder = Folder::new();
    let bot = format!("{AWAIT_GO}; {FIRST_FREE}");
    let mut audit = Terminal::open(audit_command(&folder, "--seat first --timeout 600", &bot));
    audit.see("Auditing: position 1, ");
    folder.write("go", "");
    assert!(audit.exits(1).contains("   \rBEATABLE"));
}

#[test]
fn text_fits_a_narrow_window_and_loses_no_word() {
    let sorted_words = |text: &str| {
        let mut words: Vec<String> = text.split_whitespace().map(String::from).collect();
        words.sort();
        words
    };
    for line in [
        "printf 'help\\nhelp new\\nhint\\nanalyze\\nbanana\\n' | marubatsu --seed 1 2>&1",
        "marubatsu --help",
    ] {
        let shown = Terminal::open(shell(&format!(
            "stty cols 40 rows 24; export NO_COLOR=1; {line}; true"
        )))
        .exits(0);
        assert!(shown.lines().all(|line| line.len() <= 40), "{shown}");
        let piped = Folder::new().shell(line).stdout;
        assert!(piped.lines().any(|line| line.len() > 60));
        assert_eq!(sorted_words(&shown), sorted_words(&piped));
    }
}

#[test]
fn the_strip_of_boards_breaks_between_boards_and_json_not_at_all() {
    let audit = |flags| {
        let line = format!("stty cols 30 rows 24; marubatsu audit classic --color never {flags}");
        Terminal::open(shell(&line)).exits(1)
    };
    let text = audit("");
    assert!(text.lines().all(|line| line.len() <= 40));
    assert!(
        text.contains("O:2 1   X:0 1\r\n") && text.contains("\n\r\n     O:2 0   X:2 2   O:1 0\r\n")
    );
    assert_eq!(audit("--format json").lines().count(), 2);
}

#[test]
fn a_resumed_series_is_shown_on_one_screen_but_piped_in_full() {
    let folder = Folder::new();
    let script = format!("{}help\nnew hard\n2 2\n", format!("{LOSS}new\n").repeat(50));
    folder.write("game", &script);
    let mut game =
        Terminal::open(folder.enter(command("--resume game --record game --color never")));
    let screen = game.see("Type a move");
    assert!(screen.starts_with("Against classic: you 0, PC 50, drawn 0.\r\nAgainst perfect"));
    assert!(screen.contains("Game 51: ") && screen.contains("2 |   |   | O |"));
    assert_eq!(screen.lines().count(), 12);
    game.press("0 0\r").press("q\r").exits(0);
    assert_eq!(folder.read("game"), script + "0 0\n");
    folder.run("--resume game", "").prints("Game 1: ");
}

#[test]
fn the_score_line_counts_only_the_current_opponent_but_all_games_in_a_pipe() {
    let games = format!("{LOSS}new human\n0 0\n0 1\n1 0\n1 1\n2 0\n");
    Terminal::open(command("play"))
        .press(&games)
        .see("Score: O 1, X 0, drawn 0 (against human).");
    Folder::new()
        .run("", &games)
        .prints("Score: O 1, X 1, drawn 0.");
}

#[test]
fn save_shows_the_way_back_and_then_needs_no_name() {
    let folder = Folder::new();
    let mut game = Terminal::open(folder.enter(command("--seed 42")));
    game.press("save\r").see("type save FILE");
    game.press("save \"my game\"\r")
        .see("To come back: marubatsu --resume 'my game'\r");
    game.press("0 0\rsave\rquit\r").exits(0);
    let mut game = Terminal::open(folder.enter(shell("marubatsu --resume 'my game'")));
    game.press("1 2\rsave\r").see("Saved to my game.");
    assert!(folder.read("my game").ends_with("first=you\n0 0\n1 2\n"));
}

#[test]
fn a_match_cuts_names_to_fit_the_window_and_an_audit_does_not() {
    let (folder, name) = (Folder::new(), "a-long-name-".repeat(3));
    folder.write(&name, format!("{}{FIRST_FREE}", crate::sh_bot::PRELUDE));
    for (task, columns, is_whole) in [
        ("match", 80, false),
        ("match", 120, true),
        ("audit", 80, true),
    ] {
        let line = format!(
            "stty cols {columns} rows 24; marubatsu {task} --samples 1 hard 'sh {name}'; :"
        );
        let screen = Terminal::open(folder.enter(shell(&line))).exits(0);
        let (_, table) = screen.split_once("Player").unwrap();
        assert_eq!(table.contains(&name), is_whole, "{table}");
        assert!(table.lines().all(|line| line.trim_end().len() <= columns));
    }
}

#[test]
fn the_move_that_advice_shows_is_a_free_cell() {
    let mut game = Terminal::open(command("--opponent human"));
    game.see("such as 1 2.");
    game.press("1 2\r1 0\r").see("X plays 1 0.");
    for line in ["x y", "play x y", "banana"] {
        let advice = game.press(format!("{line}\r")).see("such as 2 0");
        assert!(advice.contains("is not a move") && !advice.contains("header"));
    }
    let mut game = Terminal::open(command("play"));
    game.press("new position=.../.../XO.\rx y\r")
        .see("type two numbers, such as 1 0.");
}

#[test]
fn save_is_not_advised_while_there_is_a_record() {
    for (flags, is_advised) in [("", true), ("--record game", false)] {
        let folder = Folder::new();
        let mut game = Terminal::open(folder.enter(command(flags)));
        game.press(LOSS).see("Type retry");
        assert_eq!(game.see("or quit.").contains("save"), is_advised);
    }
}

#[test]
fn leaving_tells_of_moves_made_since_the_last_save() {
    for (flags, lines, key, is_told) in [
        ("", "save new\r2 2\r", "q\r", true),
        ("", "save new\r2 2\r", "\x04", true),
        ("", "save new\r2 2\r", "\x03", true),
        ("--resume old", "2 2\r", "q\r", true),
        ("--resume old", "hint\r0 0\rnew\r", "q\r", false),
        ("--resume old", "2 2\rsave\r", "q\r", false),
        ("--record new", "save copy\r2 2\r", "q\r", false),
        ("", "2 2\r", "q\r", false),
    ] {
        let folder = Folder::new();
        folder.write("old", "0 0\n");
        let mut game = Terminal::open(folder.enter(command(flags)));
        for line in lines.split_inclusive('\r') {
            game.press(line);
        }
        let rest = game.press(key).exits(if key == "\x03" { 130 } else { 0 });
        assert_eq!(
            rest.contains("were not saved to "),
            is_told,
            "{flags} {lines}"
        );
    }
}

#[test]
fn save_against_a_bot_says_that_two_people_come_back() {
    let folder = Folder::new();
    folder.write("bot.sh", "while read board; do echo move 1 1; done");
    let mut game = Terminal::open(folder.enter(shell("marubatsu --opponent 'sh bot.sh'")));
    game.press("0 0\rsave game\rquit\r")
        .see("as a game between two people without the bot:");
    let resume = game.see("\r");
    game.exits(0);
    let resumed = folder.shell(&resume).succeeds();
    resumed.prints("against human (X)").prints("X plays 1 1.");
}

#[test]
fn a_saved_loss_comes_with_the_command_that_shows_it() {
    let folder = Folder::new();
    let audit = shell("marubatsu audit classic --save-loss 'my loss'");
    let mut audit = Terminal::open(folder.enter(audit));
    audit.see("To watch the shortest loss:");
    let replay = audit.see("\r");
    audit.exits(1);
    folder.shell(&replay).succeeds().prints("You WIN!");
}
