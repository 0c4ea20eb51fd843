//! A member's line to the broker: connecting, connecting again, and knowing whether messages really pass.
//!
//! The broker sends each member's own statuses back. That echo gives the delay, and tells a member whose line is down
//! from one whose friends have gone quiet: only a member with a steady line may judge the others.

use super::crypto::{Cipher, hexadecimal};
use super::message::{Message, Packet};
use super::mqtt::{Client, Heard};
use super::packet::{self, Unreadable};
use super::{Broker, Failure, Identity, Invitation, Transport};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

const CONNECT_MILLISECONDS: f64 = 8000.0;
/// A hidden tab is still run every second. After a longer gap the page was stopped, and not the broker slow.
const STOPPED_MILLISECONDS: f64 = 2000.0;
const RETRY_MILLISECONDS: [f64; 4] = [100.0, 500.0, 1000.0, 2000.0];
/// Counted in tries and not in time, because a phone stops the page while its owner sends the invitation.
const MAX_RETRIES: usize = 40;
/// This long with no echo, the line is not steady.
const UNSTEADY_MILLISECONDS: f64 = 4000.0;
/// A socket on a network that has changed may never close, so one that echoes nothing for this long is replaced.
const DEAD_MILLISECONDS: f64 = 5000.0;
const DEAD_STATUSES: usize = 4;

/// Numbers that must never go back, or the others would take what follows for a repeat.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Counters {
    pub connection: u32,
    pub serial: u32,
}

pub struct Link {
    pub identity: Identity,
    pub counters: Counters,
    /// Why the line is closed for good.
    pub failure: Option<Failure>,
    /// From here to the broker and back, in milliseconds.
    pub delay: f64,
    client: Client,
    cipher: Cipher,
    broker: Broker,
    /// Until messages have passed once, a failure is reported at once in place of being tried again.
    has_worked: bool,
    retries: usize,
    connect_at: Option<f64>,
    connecting_since: f64,
    kept_up_at: f64,
    /// The serial and time of each status that has not come back.
    unechoed: VecDeque<(u32, f64)>,
    echoed_at: f64,
    steady_since: Option<f64>,
}

impl Link {
    pub fn new(transport: Box<dyn Transport>, invitation: &Invitation, identity: Identity, counters: Counters) -> Link {
        let cipher = Cipher::new(invitation.secret);
        Link {
            identity,
            counters,
            failure: None,
            delay: 0.0,
            client: Client::new(transport, cipher.topic()),
            cipher,
            broker: invitation.broker.clone(),
            has_worked: counters.serial > 0,
            retries: 0,
            connect_at: Some(f64::NEG_INFINITY),
            connecting_since: 0.0,
            kept_up_at: 0.0,
            unechoed: VecDeque::new(),
            echoed_at: f64::NEG_INFINITY,
            steady_since: None,
        }
    }

    pub fn is_connected(&self) -> bool {
        self.client.is_subscribed()
    }

    pub fn has_worked(&self) -> bool {
        self.has_worked
    }

    /// For how many milliseconds messages have passed without a break; nothing while they do not.
    pub fn steady_for(&self, now: f64) -> Option<f64> {
        self.steady_since.filter(|_| now - self.echoed_at < UNSTEADY_MILLISECONDS).map(|since| now - since)
    }

    /// Call this once [`Link::receive`] has nothing more, so that a page that was stopped first reads what has come.
    pub fn keep_up(&mut self, now: f64) {
        if self.failure.is_some() {
            return;
        }
        let gap = now - std::mem::replace(&mut self.kept_up_at, now);
        if gap > STOPPED_MILLISECONDS {
            self.connecting_since += gap;
        }
        if let Some(connect_at) = self.connect_at {
            if connect_at <= now {
                self.connect(now);
            }
            return;
        }
        let is_dead = match self.unechoed.front() {
            _ if !self.is_connected() => now - self.connecting_since > CONNECT_MILLISECONDS,
            Some((_, sent_at)) => now - sent_at > DEAD_MILLISECONDS && self.unechoed.len() >= DEAD_STATUSES,
            None => false,
        };
        if is_dead {
            self.client.close();
            self.note_break(Failure::Silent, now);
        }
    }

    fn connect(&mut self, now: f64) {
        self.counters.connection += 1;
        let connection = self.counters.connection;
        // A broker drops a client whose id another one takes, so nobody must be able to guess it.
        let client_id = format!("cc{}", hexadecimal(&self.identity.private_number("client", connection)[..10]));
        let will = Packet::said(&self.identity, Message::Gone { connection, is_for_good: false });
        self.client.connect(&self.broker, client_id, packet::write(&self.cipher, &will));
        (self.connect_at, self.connecting_since) = (None, now);
    }

    fn note_break(&mut self, cause: Failure, now: f64) {
        self.steady_since = None;
        self.unechoed.clear();
        if !self.has_worked || cause == Failure::LoginRefused {
            self.failure = Some(cause);
        } else if self.retries == MAX_RETRIES {
            self.failure = Some(Failure::ConnectionLost);
        } else {
            self.connect_at = Some(now + RETRY_MILLISECONDS[self.retries.min(RETRY_MILLISECONDS.len() - 1)]);
            self.retries += 1;
        }
    }

    pub fn receive(&mut self, now: f64) -> Option<Result<Packet, Unreadable>> {
        loop {
            match self.client.receive()? {
                Heard::Payload(payload) => return Some(packet::read(&self.cipher, &payload)),
                Heard::Failed(cause) => self.note_break(cause, now),
            }
        }
    }

    pub fn send(&mut self, packet: &Packet) {
        if self.is_connected() {
            self.client.publish(packet::write(&self.cipher, packet));
        }
    }

    pub fn say(&mut self, message: Message) {
        if self.is_connected() {
            self.send(&Packet::said(&self.identity, message));
        }
    }

    /// The counters for a status that is sent now.
    pub fn count_status(&mut self, now: f64) -> Counters {
        self.counters.serial += 1;
        self.unechoed.push_back((self.counters.serial, now));
        self.counters
    }

    pub fn note_echo(&mut self, serial: u32, now: f64) {
        let Some(index) = self.unechoed.iter().position(|sent| sent.0 == serial) else { return };
        let delay = now - self.unechoed[index].1;
        self.unechoed.drain(..=index);
        if self.steady_for(now).is_none() || delay > UNSTEADY_MILLISECONDS {
            (self.steady_since, self.delay) = (Some(now), delay);
        }
        self.delay += (delay - self.delay) / 4.0;
        (self.echoed_at, self.has_worked, self.retries) = (now, true, 0);
    }

    /// Tells the room and the broker, and connects no more.
    pub fn leave(&mut self) {
        self.say(Message::Gone { connection: self.counters.connection, is_for_good: true });
        self.client.say_goodbye();
        self.connect_at = Some(f64::INFINITY);
    }
}
