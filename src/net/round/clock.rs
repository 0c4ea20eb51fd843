//! The time of a round, which the host starts and the others take from statuses.

use super::Round;
use crate::model::Tick;
use crate::net::link::Link;
use crate::net::message::Progress;

pub const COUNTDOWN_MILLISECONDS: f64 = 3000.0;
/// For this long after a break in its line, a member sets its clock by the others'.
const SET_CLOCK_MILLISECONDS: f64 = 3000.0;
const MAX_TRANSIT_MILLISECONDS: f64 = 500.0;

impl Round {
    pub(in crate::net) fn start_clock(&mut self, now: f64) {
        self.starts_at = Some(now + COUNTDOWN_MILLISECONDS);
    }

    pub(in crate::net) fn is_counting_down(&self, now: f64) -> bool {
        self.starts_at.is_some_and(|starts_at| now < starts_at)
    }

    pub(super) fn ticks(&self, milliseconds: f64) -> Tick {
        (milliseconds * self.rules.pace.ticks_per_second / 1000.0).floor() as Tick
    }

    pub(super) fn milliseconds(&self, tick: Tick) -> f64 {
        tick as f64 * 1000.0 / self.rules.pace.ticks_per_second
    }

    /// A status can only come late, so the earliest start that any gives is the best.
    pub(in crate::net) fn hear_clock(
        &mut self,
        progress: &Progress,
        delay: u16,
        is_from_host: bool,
        link: &Link,
        now: f64,
    ) {
        // A page's own clock stands still while its device sleeps, and that shows as a break in its line.
        let had_a_break = link.steady_for(now) < Some(SET_CLOCK_MILLISECONDS) && !self.is_counting_down(now);
        // A host must not be able to hurry a player's game. A spectator has nothing to lose.
        let follows_host = self.is_counting_down(now) || self.tracks.iter().all(|track| !track.is_own);
        let may_set = self.starts_at.is_none() || had_a_break || (is_from_host && follows_host);
        if progress.round == self.lineup.number && may_set {
            let transit = ((link.delay + f64::from(delay)) / 2.0).min(MAX_TRANSIT_MILLISECONDS);
            let starts_at = (now - transit - f64::from(progress.clock)).min(now + COUNTDOWN_MILLISECONDS);
            self.starts_at = Some(self.starts_at.map_or(starts_at, |known| known.min(starts_at)));
        }
    }

    /// After a reload with only bots for company, nobody else has the time, so it goes on from this member's logs.
    pub(super) fn set_clock_if_alone(&mut self, link: &Link, now: f64) {
        if self.starts_at.is_none() && link.steady_for(now) > Some(SET_CLOCK_MILLISECONDS) {
            let own = self.tracks.iter().filter(|track| track.is_own).filter_map(|track| track.chain.promise()).max();
            self.starts_at = own.map(|promise| now - self.milliseconds(promise));
        }
    }
}
