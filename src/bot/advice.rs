//! Advice on what to try, when a first attempt to run a program fails.

use std::path::Path;
use std::time::Duration;

use super::sampler::Sampler;
use super::{Bot, BotError, Protocol, Sampling, python};
use crate::audit::policy::{Policy, Seat};
use crate::audit::{Findings, Note, Report};
use crate::engine::board::{Mark, Position};
use crate::engine::coach::Flaw;

/// Questions that serve only a piece of advice do not wait longer than this.
const TIMEOUT: Duration = Duration::from_secs(10);

/// What to try if `cause` has kept the program from its first reply, the likelier first.
pub fn on_first_reply(bot: &Bot, cause: &BotError) -> Vec<Note> {
    let more_time = cause.is_mute().then_some(Note::MayStartSlowly);
    [more_time.as_slice(), on_protocol(bot, cause)].concat()
}

/// What to try if `cause` suggests that the program does not speak its protocol.
fn on_protocol(bot: &Bot, cause: &BotError) -> &'static [Note] {
    use Note::{MayBeCs50, MayNeedAdapter, MayUseOtherProtocol, NeverReplied};

    let defines = |function| {
        let mut files = bot.program.words.iter().map(Path::new);
        files.any(|file| python::defines(file, &[function]))
    };
    match cause {
        _ if bot.dialogue.has_answered() || !bot.program.protocol.is_line_by_line() => &[],
        BotError::BadReply(_) => &[],
        _ if defines("initial_state") => &[MayBeCs50],
        // Its own error is the cause, and no other protocol would mend that.
        BotError::Exited(status) if !status.success() => &[NeverReplied, MayNeedAdapter],
        // Many other bots have a `minimax`, but they do not end quietly without a reply.
        BotError::Exited(_) if defines("minimax") => &[MayBeCs50],
        // This fault has said what a reply is.
        BotError::NoReply(_) => &[MayUseOtherProtocol, MayNeedAdapter],
        _ => &[NeverReplied, MayUseOtherProtocol, MayNeedAdapter],
    }
}

/// What to try after an audit, which `cause` may have ended.
pub fn after_audit(
    bot: &mut Bot,
    cause: Option<&BotError>,
    findings: &Findings,
    seats: &[Seat],
    sampling: Sampling,
) -> Vec<Note> {
    let never_loses = |seat| {
        let mut reports = findings.reports.iter();
        reports.any(|it| it.seat() == seat && it.shortest_loss().is_none())
    };
    let may_assume_x_starts = bot.program.protocol == Protocol::Lines && seats == Seat::BOTH;
    let Some((cause, fault)) = cause.zip(findings.fault.as_ref()) else {
        let fails_only_second = never_loses(Seat::First) && !never_loses(Seat::Second);
        // A bot that mistakes its mark overlooks wins or blocks. One that falls for a fork need not.
        let overlooks = |it: &Report| it.count(Flaw::MissedWin) + it.count(Flaw::MissedBlock) > 0;
        let mut second = findings
            .reports
            .iter()
            .filter(|it| it.seat() == Seat::Second);
        let is_likely = may_assume_x_starts && fails_only_second && second.any(overlooks);
        return Vec::from_iter(is_likely.then_some(Note::MayAssumeXStarts));
    };
    // This comes first, since a further process may reply.
    let on_first_reply = on_first_reply(bot, cause);
    if fault.was_restarted {
        // The first process is asked in every seat, so the protocol and the seats are right.
        Vec::new()
    } else if fault.position == Position::new(Mark::X) && !findings.reports.is_empty() {
        vec![Note::MayOnlyMoveSecond]
    } else if may_assume_x_starts
        && fault.seat() == Seat::Second
        // A program that does not speak the protocol would only time out again.
        && !cause.is_mute()
        && never_loses_first(bot, sampling)
    {
        vec![Note::MayAssumeXStarts]
    } else {
        on_first_reply
    }
}

/// Asks a fresh process, since a fault in the second seat has ended the audit.
fn never_loses_first(bot: &mut Bot, sampling: Sampling) -> bool {
    bot.program.timeout = bot.program.timeout.min(TIMEOUT);
    let mut policy = [Policy::new(Seat::First, Mark::X)];
    let learned = bot.learn(&mut Sampler::new(sampling), &mut policy, &|| {});
    learned.is_ok() && policy[0].shortest_loss().is_none()
}
