//! What it costs to watch a bot that thinks, on a machine with many processes.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use crate::commands::Programs;
use crate::measure::at_most;

const IDLE_PROCESSES: usize = 400;
const MEASURED: Duration = Duration::from_secs(8);

impl Programs {
    pub fn watch(&self) -> io::Result<()> {
        println!("Watching a bot beside {IDLE_PROCESSES} idle processes");
        let idle = (0..IDLE_PROCESSES).map(|_| Command::new("sleep").arg("12").spawn());
        let idle: Vec<Child> = idle.collect::<Result<_, _>>()?;
        let mut game = self.marubatsu();
        game.args(["--first", "pc", "--timeout", "60", "--opponent"])
            .arg("sh -c 'sleep 10; echo move 1 1'")
            .stdin(Stdio::null())
            .stdout(Stdio::null());
        let game = game.spawn()?;
        // The first half second of a wait is not watched.
        thread::sleep(Duration::from_secs(1));
        let before = processor_time(&game);
        thread::sleep(MEASURED);
        match before.zip(processor_time(&game)) {
            Some((before, after)) => {
                let share = (after - before).div_duration_f64(MEASURED);
                at_most("per cent of a core", 100.0 * share, 4.0);
            }
            None => println!("  only Linux tells the time that a process has used"),
        }
        (idle.into_iter().chain([game])).try_for_each(|mut child| child.wait().map(drop))
    }
}

/// The user and system time of a running process, which Linux counts in hundredths of a second.
fn processor_time(child: &Child) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace();
    let ticks = fields.skip(11).take(2).map(|it| it.parse::<u64>().ok());
    Some(Duration::from_millis(10 * ticks.sum::<Option<u64>>()?))
}
