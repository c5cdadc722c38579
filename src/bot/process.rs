//! A running program. A thread serves each of its pipes, so nothing that it does can block us.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::group::Group;
use super::tail::Tail;

/// How long the last output or the exit status of a program may take to arrive. A program that
/// keeps to its protocol and exits in time is never waited for this long, so it can be generous.
pub const GRACE: Duration = Duration::from_secs(2);

/// How many reads may wait for us, before a program that floods its pipes is held up.
const QUEUE_LENGTH: usize = 16;

/// On macOS, a process would inherit the pipes of another that is being started, and hold them open.
static STARTING: Mutex<()> = Mutex::new(());

/// A child process, which is killed on drop. On Unix, its own children are too.
pub struct Process {
    child: Child,
    pub group: Group,
    /// `None` once the program has been asked all that it will be.
    input: Option<SyncSender<String>>,
    output: Receiver<Chunk>,
    /// The line of its standard output that has not ended yet.
    line: Tail,
    pub stdout: Tail,
    pub stderr: Tail,
    pub has_closed_stdout: bool,
    has_closed_stderr: bool,
    /// This ensures that the group gets no signal after its kill. Before that, one can still reach
    /// another group with its number, if ours has ended while a detached child holds the output.
    was_killed: bool,
}

/// What one read from a pipe gave. The last one is empty.
enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Process {
    pub fn start(words: &[OsString]) -> io::Result<Self> {
        let (program, arguments) = words.split_first().expect("a command has a first word");
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env("PYTHONUNBUFFERED", "1")
            .env("PYTHONIOENCODING", "utf-8:backslashreplace")
            .env("PYTHONDONTWRITEBYTECODE", "1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // In a group of its own, it does not get the Ctrl-C that is meant for us.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(
                &mut command,
                CREATE_NEW_PROCESS_GROUP,
            );
        }
        let mut child = {
            let _turn = STARTING.lock();
            command.spawn()?
        };

        let mut stdin = child.stdin.take().expect("it is piped");
        let stdout = child.stdout.take().expect("it is piped");
        let stderr = child.stderr.take().expect("it is piped");
        let (input, texts) = mpsc::sync_channel::<String>(1);
        let (sender, output) = mpsc::sync_channel(QUEUE_LENGTH);
        // This comes before the threads, so that the child is killed if one of them cannot start.
        let process = Self {
            group: Group::led_by(&child),
            child,
            input: Some(input),
            output,
            line: Tail::default(),
            stdout: Tail::default(),
            stderr: Tail::default(),
            has_closed_stdout: false,
            has_closed_stderr: false,
            was_killed: false,
        };
        // A failed write ends the thread; the missing reply is then reported.
        thread::Builder::new().spawn(move || {
            texts
                .iter()
                .try_for_each(|text| stdin.write_all(text.as_bytes()))
        })?;
        forward(stdout, Chunk::Stdout, sender.clone())?;
        forward(stderr, Chunk::Stderr, sender)?;
        Ok(process)
    }

    /// Returns `false` if the program has not even read the earlier texts.
    pub fn send(&mut self, text: String) -> bool {
        let input = self.input.as_ref().expect("nothing is sent after the end");
        !matches!(input.try_send(text), Err(TrySendError::Full(_)))
    }

    /// From now on, the end of its output also ends a line.
    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Waits up to `time` for more output, and returns the lines of standard output that it ends.
    pub fn read_lines(&mut self, time: Duration) -> Vec<Vec<u8>> {
        let first = self.output.recv_timeout(time);
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            thread::sleep(time);
        }
        let queued = self.output.try_iter().take(QUEUE_LENGTH);
        let chunks: Vec<Chunk> = first.into_iter().chain(queued).collect();
        chunks.into_iter().flat_map(|it| self.take(it)).collect()
    }

    pub fn is_mid_line(&self) -> bool {
        !self.line.is_empty()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Whether neither the program nor a child of it can print any more.
    pub const fn has_closed_output(&self) -> bool {
        self.has_closed_stdout && self.has_closed_stderr
    }

    pub const fn was_killed(&self) -> bool {
        self.was_killed
    }

    /// Keeps what it prints within `time`, or up to the end of its output.
    pub fn collect_output(&mut self, time: Duration) {
        let start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed())
            && let Ok(chunk) = self.output.recv_timeout(left)
        {
            self.take(chunk);
        }
    }

    fn take(&mut self, chunk: Chunk) -> Vec<Vec<u8>> {
        let mut lines = Vec::new();
        match chunk {
            Chunk::Stderr(bytes) => {
                self.stderr.push(&bytes);
                self.has_closed_stderr = bytes.is_empty();
            }
            Chunk::Stdout(bytes) => {
                self.stdout.push(&bytes);
                self.has_closed_stdout = bytes.is_empty();
                for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                    self.line.push(piece);
                    if piece.ends_with(b"\n") {
                        lines.push(self.line.take());
                    }
                }
                if self.has_closed_stdout && self.input.is_none() {
                    lines.push(self.line.take());
                }
            }
        }
        lines
    }

    pub fn kill(&mut self) {
        if !mem::replace(&mut self.was_killed, true) {
            self.group.kill();
            // These fail only when there is nothing left to kill.
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let mut buffer = [0; 8192];
    let thread = thread::Builder::new().spawn(move || {
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            sender.send(label(buffer[..length].to_vec()))?;
        }
        sender.send(label(Vec::new()))
    });
    thread.map(drop)
}
