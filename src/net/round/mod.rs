//! One round as one member sees it: every seat's log, carried between the copies of one match.

mod clock;
mod judging;
mod track;

use super::MemberId;
use super::allowance::Allowance;
use super::chain::{Chain, Fit};
use super::link::Link;
use super::message::{LogPart, Message, Packet, Progress};
use super::plan::Lineup;
use super::referee::Vigil;
use crate::arena::{Controller, Match, Seat, rival_of};
use crate::engine::Setup;
use crate::model::{Action, Input};
use crate::replay::scenario::Start;
use crate::tuning::{Handling, Rules};
use clock::COUNTDOWN_MILLISECONDS;
use serde_json::Value;
use std::rc::Rc;
use track::{Lack, Track};

/// Other wells are played this far behind, so that they move evenly between packets.
const DRAWN_BEHIND_MILLISECONDS: f64 = 150.0;
/// A log that has not grown for this long, though someone has more of it, is asked for.
const STALLED_MILLISECONDS: f64 = 300.0;
const ANSWERS_A_SECOND: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnding {
    Won {
        team: u8,
    },
    Drawn,
    /// Two copies of a game disagreed.
    Void,
}

impl RoundEnding {
    pub fn winning_team(self) -> Option<u8> {
        if let RoundEnding::Won { team } = self { Some(team) } else { None }
    }
}

pub struct Round {
    lineup: Lineup,
    rules: Rc<Rules>,
    member: MemberId,
    tracks: Vec<Track>,
    /// The real time of tick 0, once it is known.
    starts_at: Option<f64>,
    has_given_match: bool,
    is_void: bool,
    ending: Option<RoundEnding>,
    /// When this member learned of the round.
    known_at: f64,
    polled_at: f64,
    answers: Allowance,
}

impl Round {
    pub(super) fn new(lineup: Lineup, rules: &Rc<Rules>, member: MemberId, now: f64) -> Round {
        let (tag, owners) = (lineup.tag(), lineup.owners.iter().enumerate());
        let tracks = owners.map(|(seat, owner)| Track::new(Chain::new(&tag, seat), owner.key.id() == member, now));
        Round {
            tracks: tracks.collect(),
            rules: lineup.terms.contest.rules(rules),
            lineup,
            member,
            starts_at: None,
            has_given_match: false,
            is_void: false,
            ending: None,
            known_at: now,
            polled_at: now,
            answers: Allowance::new(ANSWERS_A_SECOND),
        }
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The seat in which this member plays; nothing for a spectator.
    pub fn own_seat(&self) -> Option<usize> {
        self.lineup.seat_of(self.member)
    }

    /// Known once every seat's log has been played to its end, or ruled out.
    pub fn ending(&self) -> Option<RoundEnding> {
        self.ending
    }

    /// The match, once, when the clock is known. Every seat begins as a remote one.
    pub(super) fn take_match(&mut self, now: f64) -> Option<Match> {
        let starts_at = self.starts_at.filter(|_| !self.has_given_match)?;
        self.has_given_match = true;
        if now > starts_at {
            self.doubt_all(now);
        }
        let seats = self.lineup.owners.iter().zip(&self.lineup.terms.entrants).map(|(owner, entrant)| {
            let handling = match entrant.strength {
                Some(strength) => Some(rival_of(strength).skill.handling(&self.rules)),
                None => {
                    serde_json::from_str(&owner.handling).ok().and_then(|own| Handling::new(&self.rules, &own).ok())
                }
            };
            Seat::remote(Start {
                rules: self.rules.clone(),
                handling: handling.unwrap_or_else(|| Handling::of_checked(&self.rules, &Value::Null)),
                setup: Setup { seed: self.lineup.seed(), ..Setup::default() },
            })
        });
        let mut played = Match::new(self.lineup.terms.clone(), seats.collect(), now, COUNTDOWN_MILLISECONDS);
        played.share_clock(starts_at);
        played.focus = self.own_seat().unwrap_or(0);
        self.take_own_seats(&mut played);
        Some(played)
    }

    fn take_own_seats(&mut self, played: &mut Match) {
        for (seat, track) in self.tracks.iter_mut().enumerate() {
            if !track.is_own || track.is_live || !track.is_played_out() {
                continue;
            }
            track.is_live = true;
            // Keys that were down before a reload will never be seen to come up, so they do so where the log ends.
            let game = played.seats()[seat].game();
            let (tick, down) = (game.tick() + 1, Action::ALL.iter().filter(|action| game.will_be_down(**action)));
            for action in down.copied().collect::<Vec<_>>() {
                played.apply(seat, Input { tick, action, pressed: false }.into()).ok();
            }
            let (terms, seed) = (&self.lineup.terms, self.lineup.seed());
            let rival = |strength| Controller::rival(strength, seat as u8, terms.contest, seed);
            played.set_controller(seat, terms.entrants[seat].strength.map_or(Controller::Player, rival));
        }
    }

    pub(super) fn hear_log(&mut self, part: &LogPart, signatures: &mut Allowance, now: f64) {
        let seat = usize::from(part.seat);
        let is_open = |track: &&mut Track| part.round == self.lineup.number && !track.is_live;
        let Some(track) = self.tracks.get_mut(seat).filter(is_open) else { return };
        let owner = self.lineup.owners[seat].key;
        match track.chain.fit(&part.entries, &part.seal) {
            Fit::Next if signatures.spend(now) && track.chain.accept(&owner, &part.entries, part.seal) => {
                track.note_seal(part.seal, now);
            }
            Fit::AfterGap if track.lack.is_none() => {
                track.lack = Some(Lack { helper: owner.id(), promise: part.seal.promise, heard_at: now });
            }
            _ => {}
        }
    }

    pub(super) fn hear_progress(&mut self, author: MemberId, progress: &Progress, now: f64) {
        if progress.round != self.lineup.number {
            return;
        }
        // Any player could void the round with a wrong digest, so its word is enough. A spectator's is not.
        self.is_void |= progress.is_void && self.lineup.has_owner(author) && self.ending.is_none();
        for (track, promise) in self.tracks.iter_mut().zip(&progress.promises) {
            let is_stalled = track.chain.promise().is_none() || now - track.grew_at > STALLED_MILLISECONDS;
            if let Some(promise) = promise.filter(|_| is_stalled && !track.is_own && *promise > track.chain.promise()) {
                track.lack = Some(Lack { helper: author, promise, heard_at: now });
            }
        }
    }

    pub(super) fn progress(&self, now: f64) -> Option<Progress> {
        Some(Progress {
            round: self.lineup.number,
            clock: (now - self.starts_at?) as i32,
            promises: self.tracks.iter().map(|track| track.chain.promise()).collect(),
            verdicts: self.verdicts().collect(),
            is_void: self.is_void,
        })
    }

    pub(super) fn answer(&mut self, seat: usize, from: usize, link: &mut Link, now: f64) {
        let track = self.tracks.get(seat).filter(|_| self.answers.spend(now));
        if let Some((entries, seal)) = track.and_then(|track| track.chain.part_from(from)) {
            link.send(&Packet::Log(LogPart { round: self.lineup.number, seat: seat as u8, entries, seal }));
        }
    }

    pub(super) fn own_logs(&self) -> Vec<LogPart> {
        let (round, tracks) = (self.lineup.number, (0..).zip(&self.tracks).filter(|(_, track)| track.is_own));
        let parts = tracks.flat_map(|(seat, track)| track.chain.parts().map(move |part| (seat, part)));
        parts.map(|(seat, (entries, seal))| LogPart { round, seat, entries, seal }).collect()
    }

    pub(super) fn give_up(&mut self, played: &mut Match, link: &mut Link, now: f64) {
        for seat in (0..self.tracks.len()).filter(|seat| self.tracks[*seat].is_live) {
            played.give_up(seat);
        }
        self.send_own_logs(played, link, now);
    }

    pub(super) fn poll(&mut self, played: Option<&mut Match>, is_host: bool, link: &mut Link, now: f64) {
        let passed = now - std::mem::replace(&mut self.polled_at, now);
        let steady_for = link.steady_for(now).map(|steady_for| steady_for.min(now - self.known_at));
        self.set_clock_if_alone(link, now);
        if steady_for.is_none() {
            self.doubt_all(now);
        }
        if let Some((played, starts_at)) = played.filter(|_| self.has_given_match).zip(self.starts_at) {
            played.share_clock(starts_at);
            let horizon = self.ticks(now - starts_at - DRAWN_BEHIND_MILLISECONDS);
            for (seat, track) in self.tracks.iter_mut().enumerate() {
                track.play(played, seat, horizon);
            }
            self.take_own_seats(played);
            self.judge(played, is_host, &Vigil { now, clock: now - starts_at, passed, steady_for });
            self.send_own_logs(played, link, now);
            self.ending = self.find_ending(played);
        }
        self.ask_for_logs(link, now);
    }

    fn send_own_logs(&mut self, played: &Match, link: &mut Link, now: f64) {
        for (seat, track) in self.tracks.iter_mut().enumerate().filter(|(_, track)| track.is_live) {
            if let Some((entries, seal)) = track.seal(played, seat, &link.identity, now) {
                link.send(&Packet::Log(LogPart { round: self.lineup.number, seat: seat as u8, entries, seal }));
            }
        }
    }

    fn ask_for_logs(&mut self, link: &mut Link, now: f64) {
        for (seat, track) in (0..).zip(&mut self.tracks) {
            if let Some(helper) = track.helper_to_ask(now) {
                let from = track.chain.entries().len() as u32;
                link.say(Message::Want { helper, round: self.lineup.number, seat, from });
            }
        }
    }

    fn find_ending(&self, played: &Match) -> Option<RoundEnding> {
        if self.is_void {
            return Some(RoundEnding::Void);
        }
        let is_settled = |(track, seat): (&Track, &Seat)| match track.is_live {
            true => track.has_sealed_its_end(),
            false => track.watch.verdict.is_some() || (seat.game().ending().is_some() && track.is_played_out()),
        };
        let outcome = played.outcome().filter(|_| self.tracks.iter().zip(played.seats()).all(is_settled))?;
        Some(outcome.team.map_or(RoundEnding::Drawn, |team| RoundEnding::Won { team }))
    }
}
