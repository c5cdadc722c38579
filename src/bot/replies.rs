//! The replies among the lines that one process prints.

use std::collections::VecDeque;

use super::protocol::{Protocol, Reply};

/// One answers the question, and one more shows a surplus. A flood of them would fill the memory.
const REPLIES_KEPT: usize = 2;

/// Recognises a line that ends the wait for a reply, though it is none.
pub type IsLast = fn(&[u8]) -> bool;

#[derive(Default)]
pub struct Replies {
    /// Set while the process owes a reply.
    pub owed: Option<IsLast>,
    /// Those that have come, but have not been matched with a question.
    pub waiting: VecDeque<Reply>,
    /// Whether a line that is no reply has come since the latest question.
    pub has_chatter: bool,
    /// Whether any question has had its reply.
    pub has_come: bool,
}

impl Replies {
    pub fn add_lines(&mut self, lines: &[Vec<u8>], protocol: Protocol) {
        for line in lines {
            let reply = protocol.reply_in(line);
            let ends_wait = |is_last: &mut IsLast| reply.is_some() || is_last(line);
            self.has_come |= self.owed.take_if(ends_wait).is_some();
            self.has_chatter |= reply.is_none();
            self.waiting.extend(reply);
        }
        self.waiting.truncate(REPLIES_KEPT);
    }
}
