//! What a broker sees, and brokers that do not work.

use crate::network::Manner;
use crate::party::{CALM, Party};
use crate::peers::brawl;
use crystal_cascade::internals::net::{Broker, Failure, Standing};
use mqttbytes::v4::ConnectReturnCode;

#[test]
fn a_broker_that_refuses_or_hangs_gets_a_failure_of_its_own_within_ten_seconds() {
    for (manner, is_down, failure) in [
        (Manner::Works, true, Failure::Unreachable),
        (Manner::Hangs, false, Failure::Silent),
        (Manner::Swallows, false, Failure::Silent),
        (Manner::Refuses(ConnectReturnCode::NotAuthorized), false, Failure::LoginRefused),
        (Manner::Refuses(ConnectReturnCode::ServiceUnavailable), false, Failure::Refused),
        (Manner::Answers(b"\x00\x03abc".to_vec()), false, Failure::NotMqtt),
    ] {
        let mut party = Party::empty(1, CALM);
        party.host(&brawl());
        party.network.state().manner = manner;
        party.network.line(0).is_down = is_down;
        party.run(10_000.0);
        assert_eq!(party.peers[0].room.standing(), Standing::Failed(failure));
        assert_eq!(party.network.line(0).opened.len(), 1, "it should not try again");
    }
}

#[test]
fn a_page_that_is_stopped_while_it_connects_does_not_blame_the_broker() {
    let mut party = Party::empty(1, CALM);
    party.host(&brawl());
    party.step();
    party.stopped.push(0);
    party.run(30_000.0);
    party.stopped.clear();
    party.run(1000.0);
    assert_eq!(party.peers[0].room.standing(), Standing::Inside);
}

#[test]
fn a_line_that_stays_down_is_given_up() {
    let mut party = Party::of(1);
    party.network.line(0).is_down = true;
    let waited =
        party.until("it fails", |party| party.peers[0].room.standing() == Standing::Failed(Failure::ConnectionLost));
    assert!(waited > 60_000.0);
}

#[test]
fn the_broker_learns_no_name_and_its_other_users_can_disturb_nothing() {
    let mut party = Party::empty(1, CALM);
    party.invitation.broker = Broker::parse("ws://game:p%40ss@127.0.0.1/mqtt").unwrap();
    party.network.state().published = Some(Vec::new());
    party.host(&brawl());
    party.admit();
    party.begin();
    assert_eq!(party.network.line(1).login, Some(("game".into(), "p@ss".into())));
    assert_eq!(party.network.line(1).opened, ["ws://127.0.0.1/mqtt"]);

    let heard = party.network.state().published.take().unwrap();
    let (topic, plan) = (heard[0].0.clone(), party.plan(0).clone());
    assert!(heard.iter().all(|(_, payload)| !payload.windows(6).any(|bytes| bytes == b"Player")));
    for (_, payload) in &heard {
        let mut altered = payload.clone();
        *altered.last_mut().unwrap() ^= 1;
        for forged in [payload, &altered, &Vec::new(), &vec![0; 40_000]] {
            party.network.state().publish(&topic, forged);
        }
    }
    party.run(3000.0);
    assert!(party.running().all(|peer| peer.room.standing() == Standing::Inside && peer.room.plan() == Some(&plan)));
    assert_eq!(party.network.line(1).opened.len(), 1, "an oversized message should not cost the connection");
}
