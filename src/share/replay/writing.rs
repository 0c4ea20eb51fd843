//! A replay into bytes. Every game ends with this, so it does not compress.

use super::{Claim, IS_ASSISTED, Log, RULES_VERSION, WAS_STOPPED};
use crate::model::Tick;
use crate::tuning::Handling;

pub fn to_bytes(header: &[u8], handling: &Handling, log: &Log, claim: &Claim) -> Vec<u8> {
    let mut out = Writer(Vec::new());
    out.numbers(&[RULES_VERSION, header.len() as u64]);
    out.0.extend_from_slice(header);
    out.handling(handling);
    let ending =
        claim.status as u64 | (u64::from(log.was_stopped) * WAS_STOPPED) | (u64::from(log.is_assisted) * IS_ASSISTED);
    out.numbers(&[ending, zigzag(claim.tick), claim.score, claim.lines, claim.pieces, log.adjustments.len() as u64]);
    for adjustment in &log.adjustments {
        out.numbers(&[zigzag(adjustment.tick), adjustment.has_gravity.into()]);
        out.handling(&adjustment.handling);
    }

    // A key can only go down and up by turns, so an input needs no more than its wait and its key.
    let (mut latest, mut down, mut adjusted) = (None, 0u8, 0);
    for input in log.inputs.iter().take_while(|input| input.tick <= claim.tick) {
        while log.adjustments.get(adjusted).is_some_and(|adjustment| adjustment.tick < input.tick) {
            (down, adjusted) = (0, adjusted + 1);
        }
        let key = 1 << input.action as u8;
        if (down & key != 0) != input.pressed {
            down ^= key;
            let wait = latest.replace(input.tick).map_or(zigzag(input.tick), |tick| input.tick.abs_diff(tick));
            out.numbers(&[wait << 3 | input.action as u64]);
        }
    }
    out.0
}

/// Keeps small negative numbers small.
fn zigzag(tick: Tick) -> u64 {
    (tick << 1 ^ tick >> 63) as u64
}

struct Writer(Vec<u8>);

impl Writer {
    fn numbers(&mut self, numbers: &[u64]) {
        for mut number in numbers.iter().copied() {
            while number >= 0x80 {
                self.0.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.0.push(number as u8);
        }
    }

    fn handling(&mut self, handling: &Handling) {
        let Handling { das, arr, das_cut, drop_guard, input_lag, recharge_on_turn, early_turn, early_hold, .. } =
            *handling;
        let switches = u64::from(recharge_on_turn) | u64::from(early_turn) << 1 | u64::from(early_hold) << 2;
        self.numbers(&[das, arr, das_cut, drop_guard, input_lag].map(|ticks| ticks as u64));
        // A round number's low bytes are zero, so swapped it is short.
        self.numbers(&[switches, handling.soft_drop_factor.to_bits().swap_bytes()]);
    }
}
