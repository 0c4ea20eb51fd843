//! Pages of one version must play together, and pages of two must be told so.

use crate::party::{CALM, Party};
use crystal_cascade::internals::arena::Match;
use crystal_cascade::internals::encoding::crc32;
use crystal_cascade::internals::net::{Failure, Standing, VERSION};
use crystal_cascade::internals::replay::Recording;
use serde_json::Value;

#[test]
fn a_room_of_another_version_says_so_but_cannot_break_up_one_that_works() {
    for (version, words) in [(VERSION - 1, "older version"), (VERSION + 1, "newer version")] {
        let mut party = Party::of(2);
        party.network.line(0).outgoing = Some(Box::new(|_| Vec::new()));
        let (guest, cipher) = (party.join(Value::Null), party.cipher());
        party.run(500.0);
        party.network.state().publish(&cipher.topic(), &cipher.encrypt(&[version, 0]));
        party.run(500.0);
        assert_eq!(party.peers[guest].room.standing(), Standing::Failed(Failure::OtherVersion(version)));
        assert!(Failure::OtherVersion(version).to_string().contains(words));
        assert_eq!(party.peers[1].room.standing(), Standing::Inside);
    }
}

/// The topic, the cipher and the place of the version's byte can never change, or nobody would hear of a difference.
#[test]
fn every_version_finds_the_same_topic_and_can_read_the_others_number() {
    let cipher = Party::empty(1, CALM).cipher();
    assert_eq!((cipher.topic().as_str(), crc32(&[&cipher.encrypt(&[1])])), ("cc/54fb85fce44686d5", 3_341_993_279));
}

#[test]
fn the_digests_of_a_recorded_match_are_those_of_this_version() {
    let recording = Recording::open(include_str!("../formats/samples/match-2.txt")).unwrap();
    let digests = Vec::from_iter(Match::verify(&recording).unwrap().seats().iter().map(|seat| seat.game().digest()));
    assert_eq!(
        (VERSION, digests),
        (2, vec![3_323_352_614, 107_168_209, 1_343_113_449]),
        "raise net::VERSION, and then put the new numbers here"
    );
}
