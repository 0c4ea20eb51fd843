//! One seat of a round: sealing its log here, or playing the log that comes from elsewhere.

use crate::arena::{Match, Refusal};
use crate::engine::{Command, Entry};
use crate::model::Tick;
use crate::net::chain::{Chain, MAX_PART_ENTRIES, Seal};
use crate::net::referee::Watch;
use crate::net::{Identity, MemberId};
use std::collections::VecDeque;

const SEAL_MILLISECONDS: f64 = 100.0;
/// A lock goes out at once, unless a seal has just gone.
const LOCK_MILLISECONDS: f64 = 30.0;
/// Each packet repeats the entries of this many before it, so that most losses need no resend.
const REPEATED_SEALS: usize = 3;
const ASK_AGAIN_MILLISECONDS: f64 = 300.0;
const ANSWER_MILLISECONDS: f64 = 5000.0;
/// A sign of a lack holds only this long, so that a false one cannot keep a member asking.
const LACK_MILLISECONDS: f64 = 1000.0;
/// The engine's steps for one seat in one call. A latecomer catches up over a few frames.
const STEPS_A_CALL: u32 = 1500;
/// Far more than hands or bots make. It bounds the memory and work that a log can cause.
const ENTRIES_A_SECOND: f64 = 250.0;
const FREE_ENTRIES: f64 = 500.0;

/// Where the copy of a seat stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playing {
    /// As far as the log or the clock allows.
    UpToDate,
    CatchingUp,
    /// At a take whose attack has not been seen.
    Held,
    Illegal,
    DigestDiffers,
}

/// Someone is known to have more of a log.
#[derive(Clone, Copy)]
pub struct Lack {
    pub helper: MemberId,
    pub promise: Tick,
    pub heard_at: f64,
}

pub struct Track {
    pub chain: Chain,
    pub watch: Watch,
    pub playing: Playing,
    pub lack: Option<Lack>,
    /// This member writes the log.
    pub is_own: bool,
    /// An own seat is live once what was sealed before a reload has been played.
    pub is_live: bool,
    pub grew_at: f64,
    asked_at: f64,
    /// Seals whose digest the copy has yet to reach.
    unchecked: VecDeque<Seal>,
    entries_played: usize,
    /// The lengths of the log at the last few seals.
    sealed_lengths: VecDeque<usize>,
    sealed_pieces: u64,
    has_sealed_its_end: bool,
}

impl Track {
    pub fn new(chain: Chain, is_own: bool, now: f64) -> Track {
        Track {
            chain,
            watch: Watch::default(),
            playing: Playing::UpToDate,
            lack: None,
            is_own,
            is_live: false,
            grew_at: now,
            asked_at: f64::NEG_INFINITY,
            unchecked: VecDeque::new(),
            entries_played: 0,
            sealed_lengths: VecDeque::new(),
            sealed_pieces: 0,
            has_sealed_its_end: false,
        }
    }

    /// Whether every entry and digest that has come has been played and checked.
    pub fn is_played_out(&self) -> bool {
        self.unchecked.is_empty()
    }

    pub fn has_sealed_its_end(&self) -> bool {
        self.has_sealed_its_end
    }

    /// For a seal that the chain has just accepted.
    pub fn note_seal(&mut self, seal: Seal, now: f64) {
        // Seals pile up before a copy that is stuck, and the newest vouches for those before it.
        if self.unchecked.len() > MAX_PART_ENTRIES {
            self.unchecked.pop_back();
        }
        self.unchecked.push_back(seal);
        self.grew_at = now;
        self.lack = self.lack.filter(|lack| lack.promise > seal.promise).map(|lack| Lack { heard_at: now, ..lack });
    }

    /// Whether the log has been asked for so lately that an answer may still come.
    pub fn is_on_its_way(&self, now: f64) -> bool {
        now - self.asked_at < ANSWER_MILLISECONDS
    }

    /// Whom to ask now for the rest of the log.
    pub fn helper_to_ask(&mut self, now: f64) -> Option<MemberId> {
        self.lack = self.lack.filter(|lack| now - lack.heard_at < LACK_MILLISECONDS);
        let was_answered = self.grew_at > self.asked_at;
        let lack = self.lack.filter(|_| was_answered || now - self.asked_at >= ASK_AGAIN_MILLISECONDS)?;
        self.asked_at = now;
        Some(lack.helper)
    }

    /// Seals what a live seat has logged, if that is due, and returns the entries to send with the seal.
    pub fn seal(&mut self, played: &Match, seat: usize, owner: &Identity, now: f64) -> Option<(Vec<Entry>, Seal)> {
        let (game, log) = (played.seats()[seat].game(), &played.seats()[seat].log().entries);
        let (has_ended, waited) = (game.ending().is_some(), now - self.grew_at);
        let has_locked = game.tally().pieces != self.sealed_pieces;
        let is_due = has_ended || waited >= if has_locked { LOCK_MILLISECONDS } else { SEAL_MILLISECONDS };
        // The promise is the last tick that takes no more commands. The last seal too needs one of its own.
        let promise = match self.chain.promise() {
            Some(last) if has_ended => game.tick().max(last + 1),
            _ if has_ended => game.tick(),
            _ => game.first_tick_for(&Command::Target(0)) - 1,
        };
        if self.has_sealed_its_end || !is_due || Some(promise) <= self.chain.promise() {
            return None;
        }
        let sealed = self.chain.entries().len();
        let seal = self.chain.append(owner, &log[sealed..], promise, game.digest());
        (self.grew_at, self.sealed_pieces, self.has_sealed_its_end) = (now, game.tally().pieces, has_ended);
        self.sealed_lengths.push_back(sealed);
        if self.sealed_lengths.len() > REPEATED_SEALS + 1 {
            self.sealed_lengths.pop_front();
        }
        let from = self.sealed_lengths[0].max(log.len().saturating_sub(MAX_PART_ENTRIES));
        Some((log[from..].to_vec(), seal))
    }

    /// Plays the log into the match, up to tick `horizon`, and checks each digest on the way.
    pub fn play(&mut self, played: &mut Match, seat: usize, horizon: Tick) {
        if matches!(self.playing, Playing::Illegal | Playing::DigestDiffers) {
            return;
        }
        self.playing = Playing::CatchingUp;
        for _ in 0..STEPS_A_CALL {
            if let Some(stop) = self.step(played, seat, horizon) {
                self.playing = stop;
                return;
            }
        }
    }

    /// Does one thing, or says why there is nothing to do.
    fn step(&mut self, played: &mut Match, seat: usize, horizon: Tick) -> Option<Playing> {
        let Some(seal) = self.unchecked.front() else { return Some(Playing::UpToDate) };
        let has_ended = played.seats()[seat].game().ending().is_some();
        let entry = self.chain.entries()[..seal.entries as usize].get(self.entries_played).filter(|_| !has_ended);
        let next = entry.map_or(seal.promise, |entry| entry.tick - 1);
        if played.step_seat_toward(seat, next.min(horizon)) {
            return None;
        }
        if next > horizon && !has_ended {
            return Some(Playing::UpToDate);
        }
        let game = played.seats()[seat].game();
        let Some(entry) = entry else {
            let agrees = self.unchecked.pop_front().is_some_and(|seal| seal.digest == game.digest());
            return (!agrees).then_some(Playing::DigestDiffers);
        };
        let seconds = entry.tick.max(0) as f64 / game.rules().pace.ticks_per_second;
        let is_flood = self.entries_played as f64 > FREE_ENTRIES + seconds * ENTRIES_A_SECOND;
        // An adjustment could switch gravity off. A round's handling is fixed in its lineup.
        if is_flood || matches!(entry.command, Command::Adjust(_)) {
            return Some(Playing::Illegal);
        }
        match played.apply(seat, entry.clone()) {
            Ok(()) => self.entries_played += 1,
            Err(Refusal::AttackNotSeen) => return Some(Playing::Held),
            Err(Refusal::Illegal) => return Some(Playing::Illegal),
        }
        None
    }
}
