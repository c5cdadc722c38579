//! Running the binary, and asserting on what it did.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_marubatsu");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Only turns a hang into a failure; no test depends on speed.
pub const PATIENCE: Duration = Duration::from_mins(1);

/// These beat `classic` under seed 42.
pub const FORK: &str = "0 0\n1 2\n0 2\n2 2\n";
/// These lose to `classic` under any seed.
pub const LOSS: &str = "0 0\n1 0\n0 1\n";

/// The binary with `args`, which are split at spaces.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split_whitespace());
    command
}

/// A shell that finds the binary as `marubatsu`.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let folder = Path::new(BINARY).parent().unwrap().display();
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command.env(
        "PATH",
        format!("{folder}:{}", std::env::var("PATH").unwrap()),
    );
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    Run::of(&mut command(args), input)
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        Self::with_stdout(command, input, Stdio::piped())
    }

    pub fn with_stdout(
        command: &mut Command,
        input: impl AsRef<[u8]>,
        out: impl Into<Stdio>,
    ) -> Self {
        command
            .stdin(Stdio::piped())
            .stdout(out)
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The binary may rightly stop before it has read everything.
        thread::spawn(move || stdin.write_all(&input));
        let (stdout, stderr) = (text_of(child.stdout.take()), text_of(child.stderr.take()));
        Self {
            status: wait(&mut child).code(),
            stdout: stdout.recv_timeout(PATIENCE).unwrap(),
            stderr: stderr.recv_timeout(PATIENCE).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    /// Exits with 0, and nothing on standard error.
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.stderr, "");
        self.exits(0)
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in\n{}",
            self.stdout
        );
        self
    }

    #[track_caller]
    pub fn prints_only(self, text: &str) -> Self {
        assert_eq!(self.stdout, text);
        self
    }

    #[track_caller]
    pub fn warns(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "no {text:?} in\n{}",
            self.stderr
        );
        self
    }

    pub fn json(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.stdout.lines().map(parse).collect()
    }

    pub fn events(&self, kind: &str) -> Vec<Value> {
        let all = self.json().into_iter();
        all.filter(|object| object["event"] == kind).collect()
    }
}

/// Runs `test` on all `cases` at once, for a test that spends its time waiting.
#[cfg(unix)]
pub fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| test(case));
        }
    });
}

/// All that comes out of `pipe`, once it is closed.
fn text_of(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, text) = mpsc::channel();
    thread::spawn(move || {
        sender.send(
            pipe.map(|it| io::read_to_string(it).unwrap())
                .unwrap_or_default(),
        )
    });
    text
}

/// Waits for the exit, but kills a child that hangs and fails the test.
#[track_caller]
pub fn wait(child: &mut Child) -> ExitStatus {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    panic!("it did not end");
}

/// An empty working directory. Whatever still runs in it is killed when it is dropped.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Waits until the file `name` exists, and has `text` in it.
    #[track_caller]
    #[cfg(unix)]
    pub fn wait_for(&self, name: &str, text: &str) {
        let start = Instant::now();
        while !fs::read_to_string(self.path(name)).is_ok_and(|all| all.contains(text)) {
            assert!(start.elapsed() < PATIENCE, "no {text:?} came in {name}");
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn names(&self) -> Vec<String> {
        let name = |path: PathBuf| path.file_name().unwrap().display().to_string();
        files_in(self.0.path()).into_iter().map(name).collect()
    }

    pub fn enter(&self, mut command: Command) -> Command {
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.enter(command(args)), input)
    }

    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        Run::of(&mut self.enter(shell(script)), "")
    }
}

/// A bot has a process group of its own, so it outlives a run that a failing test has killed.
impl Drop for Folder {
    fn drop(&mut self) {
        // The system names a working directory without links, and macOS has one in the way.
        let folder = self.0.path().canonicalize().unwrap();
        // One may start another just before it is killed.
        while kill_all_in(&folder) > 0 {}
    }
}

/// Kills the processes whose working directory is in `folder`, and counts them.
fn kill_all_in(folder: &Path) -> usize {
    let detail = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_cwd(UpdateKind::Always);
    let mut system = System::new().unwrap();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, detail);
    (system.processes().values())
        .filter(|process| process.cwd().is_some_and(|cwd| cwd.starts_with(folder)))
        .filter(|process| process.kill())
        .count()
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The binary as a program drives it: over pipes that stay open.
pub struct Dialogue {
    pub child: Child,
    input: Sender<String>,
    lines: Receiver<String>,
}

impl Dialogue {
    pub fn start(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        // A child that stops reading must not block the test.
        let (mut stdin, (input, texts)) = (child.stdin.take().unwrap(), mpsc::channel::<String>());
        thread::spawn(move || {
            texts
                .iter()
                .try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        Self {
            child,
            input,
            lines,
        }
    }

    pub fn send(&mut self, text: &str) {
        self.input.send(text.to_owned()).unwrap();
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait(&mut self.child)
    }

    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    pub fn object(&self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }
}

/// Kills it, as `kill -9` does.
impl Drop for Dialogue {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Lets children see these signals even where the tests inherited them as ignored, as a background
/// job does: a signal that is caught here is back to its default in a child.
#[cfg(unix)]
pub fn expect_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT};
    for signal in [SIGINT, SIGHUP] {
        signal_hook::flag::register_conditional_default(signal, std::sync::Arc::new(true.into()))
            .unwrap();
    }
}

#[cfg(unix)]
pub fn send_signal(name: &str, child: &Child) {
    Run::of(&mut shell(&format!("kill -s {name} {}", child.id())), "").succeeds();
}

/// The most memory that a process has used, from the text of its `/proc/PID/status`.
#[cfg(target_os = "linux")]
pub fn peak_bytes(status: &str) -> u64 {
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    words.nth(1).unwrap().parse::<u64>().unwrap() * 1024
}
