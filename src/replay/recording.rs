//! A seat's replay, and the recording of one or more seats that a code holds.

use super::format::{Content, SeatContent, to_bytes};
use super::scenario::Start;
use super::{Claim, Log, Playback, claim_of, read_header_in_slices, write_header};
use crate::engine::Game;
use crate::model::slicing::{at_once, give_way};
use crate::share::envelope::Format;
use crate::share::replay::FORMAT;
use crate::tuning::{Faults, Handling, text};
use serde_json::Value;
use std::cell::OnceCell;
use std::rc::Rc;

/// One seat's game. The log has the lines of each attack that it took, so it plays without the other seats.
#[derive(Clone)]
pub struct Replay {
    pub start: Start,
    pub log: Log,
    pub claim: Claim,
    /// What it was read from, so that it is passed on unchanged; or else written when first asked for.
    bytes: OnceCell<Vec<u8>>,
}

impl Replay {
    pub fn new(start: Start, log: Log, claim: Claim) -> Replay {
        Replay { start, log, claim, bytes: OnceCell::new() }
    }

    /// A game that is still running is recorded to the end of its present tick.
    pub fn record(start: &Start, log: Log, game: &Game) -> Replay {
        let mut game = game.clone();
        game.run_to(game.tick());
        Replay::new(start.clone(), log, claim_of(&game))
    }

    /// Reads the code of a game played alone, but does not yet play it: see [`Replay::verify`].
    #[cfg(feature = "internals")]
    pub fn open(code: &str) -> Result<Replay, Faults> {
        Replay::from_bytes(FORMAT.unpack(code)?)
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Replay, Faults> {
        let Recording { terms, mut seats, bytes } = Recording::from_bytes(bytes)?;
        let seat = seats.pop().filter(|_| terms.is_none());
        let seat = seat.ok_or_else(|| Faults::one("", "This is the replay of a match, not of a game played alone"))?;
        Ok(Replay { bytes: bytes.into(), ..Rc::unwrap_or_clone(seat) })
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.get_or_init(|| to_bytes(&write_header(&self.start), &[], &[self]))
    }

    /// What follows `#r=` in a link, and all that a replay file has to hold.
    pub fn code(&self) -> String {
        code_of(self.bytes())
    }

    /// Plays it to its end, which must be the one that it claims.
    pub fn verify(self: &Rc<Self>) -> Result<Game, Faults> {
        let mut playback = Playback::new(self.clone());
        playback.run_to(self.claim.tick);
        playback.check_end().map(|()| playback.game)
    }
}

/// All that a replay's code holds. The seats share their rules and setup.
pub struct Recording {
    /// What a match needs besides its logs; none for a game played alone.
    pub terms: Option<Value>,
    /// Never empty.
    pub seats: Vec<Rc<Replay>>,
    bytes: Vec<u8>,
}

impl Recording {
    pub fn of_match(terms: Value, seats: Vec<Replay>) -> Recording {
        let header = seats.first().map(|seat| write_header(&seat.start)).unwrap_or_default();
        let bytes = to_bytes(&header, terms.to_string().as_bytes(), &seats.iter().collect::<Vec<_>>());
        Recording { terms: Some(terms), seats: seats.into_iter().map(Rc::new).collect(), bytes }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(code: &str) -> Result<Recording, Faults> {
        at_once(Recording::open_in_slices(code))
    }

    pub async fn open_in_slices(code: &str) -> Result<Recording, Faults> {
        give_way().await;
        Recording::read_in_slices(FORMAT.unpack(code)?).await
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Recording, Faults> {
        at_once(Recording::read_in_slices(bytes))
    }

    async fn read_in_slices(bytes: Vec<u8>) -> Result<Recording, Faults> {
        let Content { header, terms, seats } = Content::read_in_slices(&bytes).await?;
        let within = |faults| Faults::one("", &format!("In this replay: {faults}"));
        let start = read_header_in_slices(&header).await.map_err(within)?;
        let terms = (!terms.is_empty()).then(|| text::parse_variant(&terms)).transpose().map_err(within)?;
        let seat = |SeatContent { handling, log, claim }| {
            if start.rules.tables.lock_handling && (Handling { flies_over_gaps: false, ..handling }) != start.handling {
                return Err(Faults::one("", "This replay has been altered: its variant does not allow its handling"));
            }
            Ok(Rc::new(Replay::new(Start { handling, ..start.clone() }, log, claim)))
        };
        Ok(Recording { terms, seats: seats.into_iter().map(seat).collect::<Result<_, _>>()?, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn code(&self) -> String {
        code_of(&self.bytes)
    }
}

impl From<Replay> for Recording {
    fn from(replay: Replay) -> Recording {
        Recording { terms: None, bytes: replay.bytes().to_vec(), seats: vec![Rc::new(replay)] }
    }
}

/// The bytes begin with their version. An old replay keeps it in its code, so that an old copy of the game opens it.
fn code_of(bytes: &[u8]) -> String {
    Format { version: bytes.first().copied().unwrap_or(FORMAT.version), ..FORMAT }.pack(bytes)
}
