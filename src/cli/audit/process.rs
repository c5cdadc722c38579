//! A running program. A thread serves each of its pipes, so nothing that it does can block us.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::protocol::{self, Reply};
use super::tail::Tail;
use crate::board::Position;
use crate::cli::signals::{self, Cleanup};

/// How long the last output or the exit status of a program may take to arrive. Only a fault waits
/// for it, so it can be generous.
pub const GRACE: Duration = Duration::from_secs(2);

pub struct Process {
    child: Group,
    questions: SyncSender<Position>,
    replies: Receiver<Reply>,
    printed: Arc<Mutex<Printed>>,
    readers: Vec<JoinHandle<()>>,
}

#[derive(Default)]
pub struct Printed {
    pub stdout: Tail,
    pub stderr: Tail,
    /// Whether standard output has had anything since the last reply.
    pub chatter: bool,
}

impl Process {
    pub fn start(command_line: &[OsString]) -> io::Result<Self> {
        let (program, arguments) = command_line.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments).env("PYTHONUNBUFFERED", "1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = Group::spawn(&mut command)?;
        let Child {
            stdin,
            stdout,
            stderr,
            ..
        } = &mut child.child;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (stdin.take(), stdout.take(), stderr.take())
        else {
            return Err(io::Error::other("its pipes did not open"));
        };

        let (questions, unsent) = mpsc::sync_channel(1);
        // A failed write ends the thread; the missing reply then tells the story.
        thread::Builder::new().spawn(move || {
            unsent
                .iter()
                .try_for_each(|position| stdin.write_all(format!("{position}\n").as_bytes()))
        })?;

        // Room for the reply that is due and for one too many, which is enough to prove a fault.
        let (found, replies) = mpsc::sync_channel(2);
        let printed = Arc::new(Mutex::default());
        let mut line = Tail::default();
        let readers = vec![
            drain(stdout, &printed, move |printed, bytes| {
                printed.take_stdout(bytes, &mut line, &found);
            })?,
            drain(stderr, &printed, |printed, bytes| {
                printed.stderr.push(bytes);
            })?,
        ];
        Ok(Self {
            child,
            questions,
            replies,
            printed,
            readers,
        })
    }

    /// Sends a question. Returns `false` if the program has not even read the earlier ones.
    pub fn ask(&self, position: Position) -> bool {
        !matches!(
            self.questions.try_send(position),
            Err(TrySendError::Full(_))
        )
    }

    pub fn reply_within(&self, time: Duration) -> Result<Reply, RecvTimeoutError> {
        // Taking the lock lets the reader finish its chunk, so replies that came together count together.
        drop(lock(&self.printed));
        self.replies.recv_timeout(time)
    }

    pub fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        poll(time, || self.child.child.try_wait().ok().flatten())
    }

    pub fn has_chattered(&self) -> bool {
        lock(&self.printed).chatter
    }

    /// Kills the program, and returns the end of what it printed.
    pub fn stop(self) -> Printed {
        drop(self.child);
        poll(GRACE, || {
            self.readers
                .iter()
                .all(JoinHandle::is_finished)
                .then_some(())
        });
        std::mem::take(&mut lock(&self.printed))
    }
}

impl Printed {
    fn take_stdout(&mut self, bytes: &[u8], line: &mut Tail, found: &SyncSender<Reply>) {
        self.stdout.push(bytes);
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.chatter = true;
            line.push(piece);
            if piece.ends_with(b"\n") {
                if let Some(reply) = protocol::reply_in(line.bytes()) {
                    self.chatter = false;
                    let _ = found.try_send(reply);
                }
                line.clear();
            }
        }
    }
}

/// Reads `pipe` to its end on a new thread.
fn drain(
    mut pipe: impl Read + Send + 'static,
    printed: &Arc<Mutex<Printed>>,
    mut take: impl FnMut(&mut Printed, &[u8]) + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    let printed = Arc::clone(printed);
    thread::Builder::new().spawn(move || {
        let mut chunk = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            take(&mut lock(&printed), &chunk[..length]);
        }
    })
}

/// Tries `look` until it finds something or `time` is up.
fn poll<T>(time: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match look() {
            None if start.elapsed() < time => thread::sleep(Duration::from_millis(1)),
            found => return found,
        }
    }
}

fn lock(printed: &Mutex<Printed>) -> MutexGuard<'_, Printed> {
    printed.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child that is killed when dropped or on a signal; on Unix, with all that it has started.
struct Group {
    child: Child,
    _cleanup: Cleanup,
}

impl Group {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut hold = signals::hold();
        let child = command.spawn()?;
        let cleanup = hold.on_stop(group_killer(&child));
        Ok(Self {
            child,
            _cleanup: cleanup,
        })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // If a signal has killed the child, the run ends here, before that is taken for a fault.
        let _hold = signals::hold();
        group_killer(&self.child)();
        // These fail only when there is nothing left to kill.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
fn group_killer(child: &Child) -> impl Fn() + use<> {
    use rustix::process::{Pid, Signal, kill_process_group};
    let group = Pid::from_child(child);
    move || _ = kill_process_group(group, Signal::KILL)
}

#[cfg(not(unix))]
fn group_killer(_: &Child) -> impl Fn() + use<> {
    || {}
}
