//! What a member hears: which packets it heeds, whether their authors signed them, and what they change.

use super::Room;
use crate::net::crypto::Signature;
use crate::net::message::{Message, Packet, Status};
use crate::net::packet::Unreadable;
use crate::net::parcel::Parcel;
use crate::net::{Failure, MemberId, Plan};

impl Room {
    pub(super) fn hear(&mut self, packet: Result<Packet, Unreadable>) {
        match packet {
            Ok(Packet::Log(part)) => {
                if let Some(round) = &mut self.round {
                    round.hear_log(&part, &mut self.signatures, self.now);
                }
            }
            Ok(Packet::Said { author, signature, message }) => {
                if self.is_of_interest(author, &message) && self.is_genuine(author, &signature, &message) {
                    self.hear_message(author, message);
                } else if !self.presences.contains_key(&author) {
                    // Someone who was dropped while away still takes itself for a member, and so sends no key.
                    self.duties.someone_lacks_plan = true;
                }
            }
            Err(Unreadable::OtherVersion(version)) if self.plan.is_none() => self.fail(Failure::OtherVersion(version)),
            Err(_) => {}
        }
    }

    /// Checking a signature is the costly step, so what would change nothing is dropped before it.
    fn is_of_interest(&self, author: MemberId, message: &Message) -> bool {
        match message {
            Message::Status(_) if author == self.id() => true,
            _ if author == self.id() => false,
            Message::Status(status) => {
                self.presences.get(&author).map_or(self.is_host(), |known| known.is_news(status))
            }
            Message::Plan(plan) => plan.host == author && self.would_follow(plan),
            Message::Variant { id, index, .. } => {
                self.plan.as_ref().is_some_and(|plan| plan.host == author && plan.variant.id == *id)
                    && self.parcel.as_ref().and_then(Parcel::missing_part) == Some(*index)
            }
            Message::Want { helper, .. } => *helper == self.id(),
            Message::Gone { .. } => true,
        }
    }

    fn is_genuine(&mut self, author: MemberId, signature: &Signature, message: &Message) -> bool {
        let listed = |plan: &Plan| plan.member(author).map(|member| member.key);
        let key = self.plan.as_ref().and_then(listed).or(match message {
            Message::Status(status) => status.stance.key.filter(|key| key.id() == author),
            Message::Plan(plan) => listed(plan),
            _ => None,
        });
        let (now, mut allowance) = (self.now, self.presences.get_mut(&author).map(|known| &mut known.allowance));
        // A member pays only for what it really signed, or another could use up its allowance.
        allowance.as_mut().is_none_or(|allowance| !allowance.is_spent(now))
            && key.is_some_and(|key| self.signatures.spend(now) && key.has_signed(&message.hash(), signature))
            && allowance.is_none_or(|allowance| allowance.spend(now))
    }

    fn hear_message(&mut self, author: MemberId, message: Message) {
        match message {
            Message::Status(status) if author == self.id() => self.link.note_echo(status.serial, self.now),
            Message::Status(status) => self.hear_status(author, *status),
            Message::Plan(plan) => self.adopt(*plan),
            Message::Variant { index, part, .. } => {
                if let Some(parcel) = self.parcel.as_mut().filter(|_| index > 0 || self.variants.spend(self.now)) {
                    parcel.add(part);
                }
            }
            Message::Want { round, seat, from, .. } => {
                if let Some(held) = self.round.as_mut().filter(|held| held.lineup().number == round) {
                    held.answer(seat.into(), from as usize, &mut self.link, self.now);
                }
            }
            Message::Gone { connection, is_for_good } => {
                if let Some(presence) = self.presences.get_mut(&author) {
                    presence.note_gone(connection, is_for_good);
                }
            }
        }
    }

    fn hear_status(&mut self, author: MemberId, status: Status) {
        if self.is_host() {
            self.attend_to(author, &status.stance);
        }
        let is_from_host = self.plan.as_ref().is_some_and(|plan| plan.host == author);
        if is_from_host && status.stance.is_host {
            self.succession.host_heard_at = self.now;
        }
        let Some(presence) = self.presences.get_mut(&author) else { return };
        if let Some((round, progress)) = self.round.as_mut().zip(status.progress.as_ref()) {
            round.hear_progress(author, progress, self.now);
            round.hear_verdicts(author, is_from_host, progress, self.now);
            round.hear_clock(progress, status.delay, is_from_host, &self.link, self.now);
        }
        presence.hear(status, self.now);
    }
}
