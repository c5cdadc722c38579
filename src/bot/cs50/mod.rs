//! Modules written for the CS50 AI course, which a Python adapter of ours loads and calls.

mod adapter;

use std::ffi::OsString;
use std::time::Duration;

use super::BotError;
use super::dialogue::Dialogue;
use crate::audit::WrongFunction;
use adapter::Adapter;

/// A call that only builds a table, say, must not be killed while it saves that. So each is taken
/// to hang only after this long, or after the `--timeout` if that is shorter.
const HANG_TIME: Duration = Duration::from_secs(10);

/// How a module is run, and what our adapters have said of it, apart from their replies.
pub struct Module {
    words: Vec<OsString>,
    adapter: Adapter,
    hang_time: Duration,
    is_loading: bool,
    /// Each rule that a function has broken, with the first call that did.
    pub wrong_functions: Vec<WrongFunction>,
    /// The calls that a later process leaves out.
    hung_calls: Vec<String>,
}

/// A call that an adapter announces before it makes it.
struct Call {
    /// What tells it from other calls.
    name: String,
    /// How long it may take.
    time: Duration,
}

impl Call {
    fn read(line: &[u8]) -> Option<Self> {
        let line = str::from_utf8(line).ok()?.trim_ascii();
        let (seconds, name) = line.strip_prefix("calling ")?.split_once(' ')?;
        Some(Self {
            name: name.to_owned(),
            time: Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?,
        })
    }
}

impl Module {
    pub fn new(words: &[OsString], timeout: Duration) -> Self {
        Self {
            words: words.to_vec(),
            adapter: Adapter::Play,
            hang_time: HANG_TIME.min(timeout),
            is_loading: false,
            wrong_functions: Vec::new(),
            hung_calls: Vec::new(),
        }
    }

    pub fn command(&self) -> Vec<OsString> {
        self.adapter.command(&self.words, &self.hung_calls)
    }

    /// Whether the module is being loaded, so that nothing has been asked of it yet.
    pub const fn is_loading(&self) -> bool {
        self.is_loading
    }

    /// Sends `question`, and waits for the reply. Each line from the adapter starts a new step,
    /// which has its own `time`. After a call that hangs, a fresh process is asked.
    pub fn ask(
        &mut self,
        dialogue: &mut Dialogue,
        question: &str,
        time: Duration,
    ) -> Result<(), BotError> {
        loop {
            dialogue.send(question, |line| line.trim_ascii() == b"done")?;
            let mut call = None;
            let result = dialogue.await_reply(time, |line| {
                self.hear(line);
                call = Call::read(line);
                let limit = call.as_ref().map(|call| call.time.max(self.hang_time));
                Some(limit.unwrap_or(time))
            });
            match (result, call) {
                (Err(BotError::Slow(_)), Some(call)) => self.hung_calls.push(call.name),
                (result, _) => return result,
            }
            dialogue.restart(&self.command())?;
        }
    }

    /// Has a fresh process try the rules that `question` sets out. Returns whether it tried them all.
    pub fn check(
        &mut self,
        dialogue: &mut Dialogue,
        question: &str,
        time: Duration,
    ) -> Result<bool, BotError> {
        self.adapter = Adapter::Check;
        dialogue.restart(&self.command())?;
        self.ask(dialogue, question, time)?;
        // A reply in place of "done" says why the module did not load.
        Ok(!dialogue.has_reply())
    }

    fn hear(&mut self, line: &[u8]) {
        match line.trim_ascii() {
            b"loading" => self.is_loading = true,
            b"loaded" => self.is_loading = false,
            line => {
                let is_new = |new: &WrongFunction| {
                    let mut known = self.wrong_functions.iter();
                    !known.any(|old| old.name == new.name && old.summary == new.summary)
                };
                let wrong = WrongFunction::read(line).filter(is_new);
                self.wrong_functions.extend(wrong);
            }
        }
    }
}
