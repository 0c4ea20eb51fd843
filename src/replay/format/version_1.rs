//! The first release's replays: one seat, eight keys, and adjustments in a list of their own.

use super::reading::{ENTRIES_A_SLICE, Reader, key_change, tick_after};
use super::{Content, IS_ASSISTED, SeatContent};
use crate::engine::{Command, Entry};
use crate::model::slicing::give_way;
use crate::model::{ActionSet, LARGEST_COUNT, Tick};
use crate::replay::Log;
use crate::tuning::Handling;

pub const WAS_STOPPED: u64 = 1 << 2;
const SWITCHES: u32 = 3;

impl Reader<'_> {
    pub async fn version_1(&mut self) -> Option<Content> {
        let header = self.text()?;
        let handling = Handling { flies_over_gaps: true, ..self.handling(SWITCHES)? };
        let (claim, flags) = self.claim()?;
        let is_assisted = flags & IS_ASSISTED != 0;

        let (mut adjustments, mut latest) = (Vec::new(), Tick::MIN);
        for _ in 0..self.number(u64::MAX)? {
            latest = self.tick().filter(|tick| (latest..=claim.tick).contains(tick))?;
            let mut adjustment = self.adjustment(is_assisted, SWITCHES)?;
            adjustment.handling.flies_over_gaps = true;
            adjustments.push(Entry { tick: latest, command: Command::Adjust(Box::new(adjustment)) });
        }
        let mut adjustments = adjustments.into_iter().peekable();

        // The inputs run to the end, and each ends in a byte without the top bit.
        let mut entries = self.room_for(self.bytes.iter().filter(|byte| **byte < 0x80).count())?;
        let (mut down, mut latest) = (ActionSet::default(), None);
        while !self.bytes.is_empty() {
            if entries.len().is_multiple_of(ENTRIES_A_SLICE) {
                give_way().await;
            }
            let number = self.number(LARGEST_COUNT << 4)?;
            let tick = *latest.insert(Some(tick_after(latest, number >> 3)).filter(|tick| *tick <= claim.tick)?);
            while let Some(adjustment) = adjustments.next_if(|adjustment| adjustment.tick < tick) {
                entries.push(adjustment);
                down = ActionSet::default();
            }
            entries.push(Entry { tick, command: key_change(number & 7, &mut down)? });
        }
        entries.extend(adjustments);
        entries.extend((flags & WAS_STOPPED != 0).then_some(Entry { tick: claim.tick, command: Command::Stop }));
        let seat = SeatContent { handling, log: Log { entries, is_assisted }, claim };
        Some(Content { header, terms: Vec::new(), seats: vec![seat] })
    }
}
