//! Coming and going, the host's choices, and the score.

use crate::network::Weather;
use crate::party::{CALM, Party};
use crate::peers::{brawl, invitation, random_bytes};
use crystal_cascade::internals::model::Action::HardDrop;
use crystal_cascade::internals::net::wire::Message;
use crystal_cascade::internals::net::{Emote, Failure, Packet, RoundEnding, Standing, clean_name};
use crystal_cascade::internals::share::variant::code_of;
use crystal_cascade::internals::tuning::Document;
use serde_json::{Value, json};

fn standing_of_a_newcomer(party: &mut Party) -> Standing {
    let guest = party.join(Value::Null);
    party.run(7000.0);
    party.peers[guest].room.standing()
}

#[test]
fn eight_sit_twenty_four_watch_and_the_next_is_told_that_the_room_is_full() {
    let mut party = Party::empty(1, CALM);
    party.host(&brawl());
    for _ in 1..32 {
        let guest = party.admit();
        party.stopped.push(guest);
    }
    assert_eq!((party.plan(0).places.len(), party.plan(0).spectators().count()), (8, 24));
    assert_eq!(standing_of_a_newcomer(&mut party), Standing::Failed(Failure::Full));
}

#[test]
fn an_empty_room_goes_unanswered_until_the_host_comes() {
    let mut party = Party::of(1);
    party.stopped.push(0);
    assert_eq!(standing_of_a_newcomer(&mut party), Standing::Unanswered);
    party.stopped.clear();
    party.until("the guest is inside", |party| party.peers[1].room.standing() == Standing::Inside);
    party.invitation = invitation(99);
    assert_eq!(standing_of_a_newcomer(&mut party), Standing::Unanswered, "another secret is another room");
}

#[test]
fn the_host_can_remove_someone_and_lock_the_room_and_a_guest_cannot() {
    let mut party = Party::of(3);
    let [host, unwanted] = [0, 2].map(|peer| party.peers[peer].room.id());
    party.peers[1].room.revise(|plan| plan.remove(host));
    party.peers[0].room.revise(|plan| {
        plan.remove(unwanted);
        plan.is_locked = true;
    });
    party.run(2000.0);
    assert_eq!(party.peers[2].room.standing(), Standing::Failed(Failure::Removed));
    assert_eq!(party.plan(1).members.len(), 2);
    assert_eq!(standing_of_a_newcomer(&mut party), Standing::Failed(Failure::Locked));
}

#[test]
fn when_the_host_says_goodbye_the_room_goes_on_at_once() {
    let mut party = Party::of(3);
    party.inject(&Packet::said(&party.peers[0].identity, Message::Gone { connection: 1, is_for_good: true }));
    party.stopped.push(0);
    party.run(500.0);
    assert!(party.peers[1].room.is_host() && party.plan(2).members.len() == 2);
    party.begin();
    party.give_up(1);
    assert_eq!(party.finish(), RoundEnding::Won { team: 2 });
}

#[test]
fn a_founder_who_vanishes_is_followed_and_has_the_room_again_on_coming_back() {
    let mut party = Party::of(3);
    party.network.line(0).is_down = true;
    party.run(30_000.0);
    assert!(party.peers[1].room.is_host() && party.plan(2).members.len() == 2);
    party.network.line(0).is_down = false;
    party.peers[1].room.revise(|plan| plan.first_to = 5);
    party.run(8000.0);
    assert!(party.peers[0].room.is_host() && party.running().all(|peer| peer.room.plan() == Some(party.plan(0))));
    assert_eq!((party.plan(0).places.len(), party.plan(0).first_to), (3, 5));
}

#[test]
fn a_round_begins_though_all_get_ready_just_as_the_founder_takes_the_room_back() {
    for wait in [3600.0, 3800.0, 4000.0] {
        let mut party = Party::with(2, Weather { least_delay: 100, most_delay: 300, ..CALM }, &brawl());
        party.peers[0].room.revise(|plan| plan.add_bot(1));
        party.run(1000.0);
        party.stopped.push(0);
        party.until("the guest is host", |party| party.peers[1].room.is_host());
        party.stopped.clear();
        party.run(wait);
        party.begin();
        let [one, other] = [0, 1].map(|peer| party.peers[peer].room.round().unwrap().lineup());
        assert!(one == other && party.plan(0) == party.plan(1), "after {wait} ms");
    }
}

#[test]
fn a_founder_whom_the_next_host_has_removed_stays_out() {
    let mut party = Party::of(2);
    let founder = party.peers[0].room.id();
    party.network.line(0).is_down = true;
    party.until("the guest is host", |party| party.peers[1].room.is_host());
    party.peers[1].room.revise(|plan| plan.remove(founder));
    party.network.line(0).is_down = false;
    party.run(8000.0);
    assert!(party.peers[1].room.is_host() && party.peers[0].room.standing() == Standing::Failed(Failure::Removed));
}

#[test]
fn rematches_keep_the_score_and_deal_other_pieces() {
    let mut party = Party::of(2);
    let (mut scores, mut seeds) = (Vec::new(), Vec::new());
    for loser in [1, 0, 1, 0] {
        party.begin();
        seeds.push(party.peers[1].played().seat().start().setup.seed);
        party.give_up(loser);
        party.finish();
        party.run(1000.0);
        assert!(party.plan(1).round.is_none() && !party.peers[0].room.is_ready);
        scores
            .push([0, 1].map(|seat| &party.plan(1).places[seat]).map(|place| (place.entrant.wins, place.matches_won)));
    }
    assert_eq!(scores, [[(1, 0), (0, 0)], [(1, 0), (1, 0)], [(2, 1), (1, 0)], [(0, 1), (1, 0)]]);
    assert!(seeds.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_large_variant_arrives_through_loss_and_a_new_one_asks_again_who_is_ready() {
    let mut party = Party::with(3, Weather { most_delay: 200, loss_percent: 20, ..CALM }, &brawl());
    party.peers[1].room.is_ready = true;
    party.run(3000.0);
    let noise = |seed| random_bytes::<1000>(seed).map(|byte| char::from(b"IJLOSTZ"[usize::from(byte) % 7]));
    let modes = (0..28)
        .map(|seed| (format!("m{seed}"), json!({"overrides": {"queue": {"fixed": String::from_iter(noise(seed))}}})));
    let large = Document::stock().patched(&json!({"modes": Value::Object(modes.collect())})).unwrap();
    party.peers[0].room.choose_variant(&large, "zen").unwrap();
    assert!(code_of(&large).len() > 13_000, "it should take more than one part");
    party.until("it arrives", |party| party.running().all(|peer| peer.room.variant() == Some(&Ok(large.clone()))));
    assert!(!party.peers[1].room.is_ready);
}

#[test]
fn a_latecomer_watches_a_long_round_and_plays_the_next() {
    let mut party = Party::of(2);
    party.peers[0].room.revise(|plan| plan.places.iter_mut().for_each(|place| place.entrant.receives = 0));
    party.begin();
    (party.peers[0].keys, party.peers[0].presses_a_second) = (&[HardDrop], 50);
    party.until("the log is long", |party| party.peers[0].played().seat().log().entries.len() > 1700);
    let latecomer = party.admit();
    party.run(2500.0);
    let (watched, own) = (party.peers[latecomer].played(), party.peers[0].played());
    assert!(watched.seats().iter().all(|seat| seat.is_remote()));
    assert!(own.game().milliseconds() - watched.seats()[0].game().milliseconds() < 400);
    party.give_up(0);
    party.finish();
    party.begin();
    assert_eq!(party.peers[latecomer].room.round().unwrap().own_seat(), Some(2));
}

#[test]
fn a_latecomer_who_is_slow_to_get_the_logs_blames_nobody() {
    let mut party = Party::of(2);
    party.begin();
    party.run(22_000.0);
    let latecomer = party.join(Value::Null);
    party.network.line(latecomer).incoming = party.filter(|packet| match packet {
        Packet::Log(_) => Vec::new(),
        other => vec![other],
    });
    party.until("it has the plan", |party| party.peers[latecomer].room.plan().is_some());
    party.run(12_000.0);
    party.network.line(latecomer).incoming = None;
    party.run(3000.0);
    assert!(party.verdicts(latecomer).is_empty());
    party.give_up(1);
    assert_eq!(party.finish(), RoundEnding::Won { team: 0 });
}

#[test]
fn the_host_runs_the_bots_and_a_spectator_need_not_be_ready() {
    let mut party = Party::with(2, CALM, &Document::stock());
    party.peers[1].room.wants_seat = false;
    party.peers[0].room.revise(|plan| plan.add_bot(1));
    party.run(500.0);
    party.peers[0].room.is_ready = true;
    party.run(10_000.0);
    assert!(party.peers[1].played().seats()[1].game().tally().pieces > 0);
    assert!(!party.peers[0].played().can_pause());
    party.give_up(0);
    assert_eq!(party.finish(), RoundEnding::Won { team: party.plan(0).places[1].entrant.team });
}

#[test]
fn members_see_each_others_delay_names_and_emotes() {
    let mut party = Party::of(2);
    party.peers[1].room.rename("  player\t0\u{202e} ");
    party.peers[1].room.show_emote(Emote::GoodLuck);
    party.run(2000.0);
    let guest = party.peers[1].room.id();
    let presence = party.peers[0].room.presence(guest).unwrap();
    assert_eq!((presence.emote(party.now), presence.emote(party.now + 4000.0)), (Some(Emote::GoodLuck), None));
    assert!((30..=60).contains(&presence.delay().unwrap()));
    assert_eq!(party.plan(1).members[1].name, "player 0 2");
    assert_eq!(clean_name(&"💎".repeat(40)), "💎".repeat(16));
}
