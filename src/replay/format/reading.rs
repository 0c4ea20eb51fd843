//! A stranger's bytes into a replay.

use super::{
    ADJUST, CODE_BITS, Claim, Content, FURTHER_KEY, IS_ASSISTED, MAX_ADJUSTMENTS, MAX_ENTRIES, MAX_SEATS, SHORT_CODES,
    STATUS_BITS, STOP, SWITCHES, SeatContent, Status, TAKE, TARGET, code_of, switches_of,
};
use crate::engine::{Adjustment, Command, Entry, MAX_LAGGING};
use crate::model::slicing::give_way;
use crate::model::{Action, ActionSet, LARGEST_COUNT, Tick};
use crate::replay::Log;
use crate::share::replay::FORMAT;
use crate::tuning::{Faults, Handling};

/// A few milliseconds of reading.
pub(super) const ENTRIES_A_SLICE: usize = 50_000;

impl Content {
    pub async fn read_in_slices(bytes: &[u8]) -> Result<Content, Faults> {
        let mut reader = Reader { bytes, entries: 0, adjustments: 0 };
        let content = match reader.bytes.split_off_first() {
            Some(1) => reader.version_1().await,
            Some(2) => reader.version_2().await,
            Some(3..) => {
                return Err(Faults::one("", "This replay follows newer rules. Open it in a newer copy of the game"));
            }
            _ => None,
        };
        let refusal = match content {
            Some(content) if !floods_a_lag(&content.seats).await => return Ok(content),
            Some(_) => "This replay passes the limit of 256 inputs within its input lag",
            None if reader.entries > MAX_ENTRIES => "This replay has more inputs than the limit of 4,000,000",
            None => "This replay has been cut or altered, so it cannot be played",
        };
        Err(Faults::one("", refusal))
    }
}

async fn floods_a_lag(seats: &[SeatContent]) -> bool {
    for SeatContent { handling, log, .. } in seats {
        let mut lag = handling.input_lag;
        for entry in &log.entries {
            if let Command::Adjust(adjustment) = &entry.command {
                lag = lag.max(adjustment.handling.input_lag);
            }
        }
        if lag == 0 {
            continue;
        }
        for (index, (first, last)) in log.inputs().zip(log.inputs().skip(MAX_LAGGING)).enumerate() {
            if last.tick - first.tick < lag {
                return true;
            }
            if index.is_multiple_of(ENTRIES_A_SLICE) {
                give_way().await;
            }
        }
    }
    false
}

pub(super) struct Reader<'a> {
    pub bytes: &'a [u8],
    /// As many as have been announced so far.
    entries: usize,
    adjustments: usize,
}

impl Reader<'_> {
    pub fn number(&mut self, highest: u64) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.bytes.split_off_first()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return (number <= highest).then_some(number);
            }
        }
        None
    }

    pub fn tick(&mut self) -> Option<Tick> {
        self.number(2 * LARGEST_COUNT).map(from_zigzag)
    }

    pub fn text(&mut self) -> Option<Vec<u8>> {
        let length = self.number(FORMAT.most_bytes as u64)? as usize;
        Some(self.bytes.split_off(..length)?.to_vec())
    }

    /// Makes room for this many more entries, if the limit and the bytes that are left allow them.
    pub fn room_for(&mut self, count: usize) -> Option<Vec<Entry>> {
        self.entries = self.entries.saturating_add(count);
        (self.entries <= MAX_ENTRIES && count <= self.bytes.len()).then(|| Vec::with_capacity(count))
    }

    /// `switches` is how many this version has.
    pub fn handling(&mut self, switches: u32) -> Option<Handling> {
        let mut handling = Handling::default();
        let Handling { das, arr, das_cut, drop_guard, input_lag, .. } = &mut handling;
        for wait in [das, arr, das_cut, drop_guard, input_lag] {
            *wait = self.number(LARGEST_COUNT)? as Tick;
        }
        let bits = self.number((1 << switches) - 1)?;
        for (bit, switch) in switches_of(&mut handling).into_iter().enumerate() {
            *switch = bits >> bit & 1 == 1;
        }
        handling.soft_drop_factor = f64::from_bits(self.number(u64::MAX)?.swap_bytes());
        handling.is_sound().then_some(handling)
    }

    pub fn adjustment(&mut self, is_assisted: bool, switches: u32) -> Option<Adjustment> {
        self.adjustments += 1;
        // Only an assisted game can switch gravity off.
        let has_gravity = Some(self.number(1)? == 1).filter(|has_gravity| *has_gravity || is_assisted)?;
        let handling = self.handling(switches)?;
        (self.adjustments <= MAX_ADJUSTMENTS).then_some(Adjustment { has_gravity, handling })
    }

    /// With the flags that share a number with its status.
    pub fn claim(&mut self) -> Option<(Claim, u64)> {
        let flags = self.number(STATUS_BITS | IS_ASSISTED | super::version_1::WAS_STOPPED)?;
        let statuses = [Status::Playing, Status::Finished, Status::ToppedOut];
        let claim = Claim {
            status: statuses.into_iter().find(|status| *status as u64 == flags & STATUS_BITS)?,
            tick: self.tick()?,
            score: self.number(LARGEST_COUNT)?,
            lines: self.number(LARGEST_COUNT)?,
            pieces: self.number(LARGEST_COUNT)?,
        };
        Some((claim, flags))
    }

    async fn version_2(&mut self) -> Option<Content> {
        let (header, terms) = (self.text()?, self.text()?);
        let count = self.number(if terms.is_empty() { 1 } else { MAX_SEATS })?;
        let mut seats = Vec::new();
        for _ in 0..count {
            seats.push(self.seat().await?);
        }
        (count > 0 && self.bytes.is_empty()).then_some(Content { header, terms, seats })
    }

    async fn seat(&mut self) -> Option<SeatContent> {
        let (handling, (claim, flags)) = (self.handling(SWITCHES)?, self.claim()?);
        let count = self.number(u32::MAX.into())? as usize;
        let mut log = Log { entries: self.room_for(count)?, is_assisted: flags & IS_ASSISTED != 0 };
        let mut down = ActionSet::default();
        for index in 0..count {
            if index.is_multiple_of(ENTRIES_A_SLICE) {
                give_way().await;
            }
            let number = self.number(LARGEST_COUNT << (CODE_BITS + 1))?;
            let (wait, command) = match number {
                SHORT_CODES.. => ((number >> CODE_BITS) - 1, key_change(number % SHORT_CODES, &mut down)?),
                _ => (self.number(2 * LARGEST_COUNT)?, self.other_command(number, log.is_assisted, &mut down)?),
            };
            let tick = tick_after(log.entries.last().map(|latest| latest.tick), wait);
            if let Command::Adjust(_) = command {
                down = ActionSet::default();
            }
            if tick > claim.tick || log.was_stopped() {
                return None;
            }
            log.entries.push(Entry { tick, command });
        }
        Some(SeatContent { handling, log, claim })
    }

    fn other_command(&mut self, number: u64, is_assisted: bool, down: &mut ActionSet) -> Option<Command> {
        let seat = |reader: &mut Self| reader.number(MAX_SEATS - 1).map(|seat| seat as u8);
        Some(match number {
            STOP => Command::Stop,
            ADJUST => Command::Adjust(Box::new(self.adjustment(is_assisted, SWITCHES)?)),
            TAKE => Command::Take { from: seat(self)?, lines: self.number(u32::MAX.into())? as u32 },
            TARGET => Command::Target(seat(self)?),
            FURTHER_KEY => key_change(self.number(u64::MAX)?, down)?,
            _ => return None,
        })
    }
}

/// Each key goes down and up by turns.
pub(super) fn key_change(code: u64, down: &mut ActionSet) -> Option<Command> {
    let action = *Action::ALL.iter().find(|action| code_of(**action) == code)?;
    Some(Command::Key { action, pressed: down.toggle(action) })
}

/// The first entry has its own tick, and each later one its wait.
pub(super) fn tick_after(latest: Option<Tick>, number: u64) -> Tick {
    latest.map_or(from_zigzag(number), |latest| latest + number as Tick)
}

fn from_zigzag(number: u64) -> Tick {
    (number >> 1) as Tick ^ -((number & 1) as Tick)
}
