//! A round's verdicts: who may give them, what each seat's [`Conduct`] is, and what follows in the match.
//!
//! The judges are the members who write a log, and the host. A spectator only believes or disbelieves them.

use super::Round;
use super::track::Playing;
use crate::arena::Match;
use crate::net::MemberId;
use crate::net::message::Progress;
use crate::net::referee::{Conduct, Offence, Verdict, Vigil};

impl Round {
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.tracks.iter().filter_map(|track| track.watch.verdict)
    }

    pub fn words_for(&self, verdict: Verdict) -> String {
        format!("{} {}", self.lineup.terms.entrants[usize::from(verdict.seat)].name, verdict.offence.words())
    }

    pub(in crate::net) fn hear_verdicts(&mut self, author: MemberId, is_host: bool, progress: &Progress, now: f64) {
        if progress.round != self.lineup.number || !(is_host || self.lineup.has_owner(author)) {
            return;
        }
        for ((seat, track), owner) in (0..).zip(&mut self.tracks).zip(&self.lineup.owners) {
            match progress.verdicts.iter().find(|verdict| verdict.seat == seat) {
                Some(verdict) => track.watch.hear(*verdict, now),
                None if owner.key.id() != author => track.watch.hear_dissent(now),
                None => {}
            }
        }
    }

    /// Any verdict is believed for a while, since this member could not watch.
    pub(super) fn doubt_all(&mut self, now: f64) {
        self.tracks.iter_mut().for_each(|track| track.watch.doubt(now));
    }

    pub(super) fn judge(&mut self, played: &mut Match, is_host: bool, vigil: &Vigil) {
        self.is_void |= self.tracks.iter().any(|track| track.playing == Playing::DigestDiffers);
        let (is_judge, clock_tick) = (is_host || self.lineup.has_owner(self.member), self.ticks(vigil.clock));
        for seat in 0..self.tracks.len() {
            let conduct = self.conduct(played, seat, vigil);
            let track = &mut self.tracks[seat];
            if let Some(offence) = track.watch.observe(&conduct, vigil).filter(|_| is_judge && !track.is_own) {
                // A seat is out from the first tick that it has not accounted for.
                let next_tick = played.seats()[seat].game().tick().max(0) + 1;
                let tick = if offence == Offence::Ahead { clock_tick } else { next_tick };
                track.watch.verdict = Some(Verdict { tick, seat: seat as u8, offence });
            }
            let is_marked = track.watch.is_late && track.watch.verdict.is_none() && !track.is_own;
            played.set_note(seat, is_marked.then_some("LATE"));
            match track.watch.verdict {
                Some(verdict) => played.rule_out(seat, verdict.tick),
                None if self.is_void && track.is_live => played.give_up(seat),
                None => played.let_back_in(seat),
            }
        }
    }

    fn conduct(&self, played: &Match, seat: usize, vigil: &Vigil) -> Conduct {
        let track = &self.tracks[seat];
        let has_ended = played.seats()[seat].game().ending().is_some();
        let is_judged = !has_ended && !self.is_void && track.playing != Playing::CatchingUp;
        let all_are_up_to_date = self.tracks.iter().all(|track| track.playing != Playing::CatchingUp);
        let behind = track.chain.promise().map_or(vigil.clock.max(0.0), |tick| vigil.clock - self.milliseconds(tick));
        let owed = played.untaken(seat).filter(|(from, ..)| self.tracks[*from].watch.verdict.is_none());
        Conduct {
            behind: if is_judged { behind } else { 0.0 },
            plays_on: is_judged,
            is_held: is_judged && track.playing == Playing::Held && all_are_up_to_date,
            untaken: owed.map(|(_, tick, _)| tick).min().filter(|_| is_judged),
            has_broken_a_rule: track.playing == Playing::Illegal,
            is_on_its_way: track.is_on_its_way(vigil.now),
        }
    }
}
