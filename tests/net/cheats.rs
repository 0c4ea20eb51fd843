//! Members who know the room's secret, and do not keep to the protocol.

use crate::party::{CALM, Party};
use crystal_cascade::internals::engine::{Adjustment, Command, Entry};
use crystal_cascade::internals::model::Action::{HardDrop, Left};
use crystal_cascade::internals::model::Tick;
use crystal_cascade::internals::net::wire::{Chain, Message, Offence, Status, Verdict, commitment_to};
use crystal_cascade::internals::net::{Identity, LogPart, Packet, RoundEnding, Standing};
use crystal_cascade::internals::tuning::Document;

/// A log for `seat` that goes on from all that peer 0 has played of it, sealed by `signer`.
fn forged_log(party: &Party, seat: usize, signer: &Identity, more: &[Entry], promise: Tick) -> Packet {
    let lineup = party.peers[0].room.round().unwrap().lineup();
    let entries = [&party.peers[0].played().seats()[seat].log().entries[..], more].concat();
    let seal = Chain::new(&lineup.tag(), seat).append(signer, &entries, promise, 0);
    Packet::Log(LogPart { round: lineup.number, seat: seat as u8, entries, seal })
}

/// Three in a round, of whom the last has fallen silent so that a test can speak for it. Returns a tick still to come.
fn round_with_a_cheat() -> (Party, Tick) {
    let mut party = Party::of(3);
    party.begin();
    party.stopped.push(2);
    party.run(400.0);
    let tick = party.peers[0].played().game().tick();
    (party, tick)
}

fn change_statuses(party: &Party, peer: usize, change: impl Fn(&mut Status) + 'static) {
    let identity = party.peers[peer].identity.clone();
    party.network.line(peer).outgoing = party.filter(move |packet| match packet {
        Packet::Said { message: Message::Status(mut status), .. } => {
            change(&mut status);
            vec![Packet::said(&identity, Message::Status(status))]
        }
        other => vec![other],
    });
}

#[test]
fn a_peer_that_sends_illegal_moves_is_out() {
    let key = |pressed| Command::Key { action: Left, pressed };
    for case in 0..4 {
        let (mut party, tick) = round_with_a_cheat();
        let handling = *party.peers[0].played().game().handling();
        let entries = match case {
            0 => vec![Entry { tick: 5, command: key(true) }],
            1 => vec![Entry { tick, command: Command::Adjust(Box::new(Adjustment { handling, has_gravity: false })) }],
            2 => vec![Entry { tick, command: Command::Target(7) }],
            _ => (0..780).map(|index| Entry { tick, command: key(index % 2 == 0) }).collect(),
        };
        party.inject(&forged_log(&party, 2, &party.peers[2].identity, &entries, tick + 1));
        party.run(500.0);
        assert_eq!([party.verdicts(0), party.verdicts(1)], [[(2, Offence::Illegal)]; 2], "case {case}");
        party.give_up(1);
        assert_eq!(party.finish(), RoundEnding::Won { team: 0 });
    }
}

#[test]
fn a_peer_that_takes_fewer_lines_than_were_sent_is_out() {
    let (mut party, tick) = round_with_a_cheat();
    party.tap(1, HardDrop);
    party.run(400.0);
    let take = Entry { tick, command: Command::Take { from: 1, lines: 0 } };
    party.inject(&forged_log(&party, 2, &party.peers[2].identity, &[take], tick + 1));
    party.run(500.0);
    assert_eq!(party.verdicts(0), [(2, Offence::Illegal)]);
}

#[test]
fn a_peer_that_ignores_garbage_is_out_and_its_own_verdict_is_not_believed() {
    let mut party = Party::of(3);
    party.begin();
    party.network.line(1).incoming = party
        .filter(|packet| if matches!(packet, Packet::Log(LogPart { seat: 0, .. })) { vec![] } else { vec![packet] });
    party.tap(0, HardDrop);
    let waited = party.until("there is a verdict", |party| !party.verdicts(0).is_empty());
    assert!((10_000.0..11_000.0).contains(&waited), "{waited}");
    party.run(15_000.0);
    assert!(party.verdicts(1).contains(&(0, Offence::Late)), "it blames the attacker");
    assert_eq!([party.verdicts(0), party.verdicts(2)], [[(1, Offence::Untaken)]; 2]);
}

#[test]
fn a_peer_that_runs_ahead_of_the_clock_is_out() {
    let (mut party, tick) = round_with_a_cheat();
    party.inject(&forged_log(&party, 2, &party.peers[2].identity, &[], tick + 60_000));
    party.run(5000.0);
    assert_eq!([party.verdicts(0), party.verdicts(1)], [[(2, Offence::Ahead)]; 2]);
}

#[test]
fn a_digest_that_differs_voids_the_round_and_blames_nobody() {
    let (mut party, tick) = round_with_a_cheat();
    party.inject(&forged_log(&party, 2, &party.peers[2].identity, &[], tick));
    party.run(2000.0);
    assert_eq!([party.peers[0].ending(), party.peers[1].ending()], [Some(RoundEnding::Void); 2]);
    assert!(party.verdicts(0).is_empty() && party.plan(1).round.is_none());
    assert!(party.plan(1).places.iter().all(|place| place.entrant.wins == 0));
}

#[test]
fn a_peer_cannot_speak_for_another_seat() {
    let mut party = Party::of(3);
    party.begin();
    let (cheat, victim) = (party.peers[2].identity.clone(), party.peers[1].identity.id());
    let tick = party.peers[1].played().game().tick() + 200;
    party.inject(&forged_log(&party, 1, &cheat, &[Entry { tick, command: Command::Stop }], tick));
    let goodbye = Message::Gone { connection: 9, is_for_good: true };
    party.inject(&Packet::Said { author: victim, signature: cheat.sign(&goodbye.hash()), message: goodbye });
    party.run(2000.0);
    assert!(party.peers[0].played().seats()[1].game().ending().is_none());
    assert!(party.plan(0).member(victim).is_some());
    party.give_up(0);
    party.give_up(2);
    assert_eq!(party.finish(), RoundEnding::Won { team: 1 });
}

#[test]
fn a_guest_cannot_take_the_room_from_a_host_who_is_there() {
    let mut party = Party::of(3);
    let (cheat, mut plan) = (party.peers[2].identity.clone(), party.plan(0).clone());
    (plan.edition.term, plan.first_to) = (5, 9);
    party.inject(&Packet::said(&cheat, Message::Plan(Box::new(plan.clone()))));
    plan.host = cheat.id();
    party.inject(&Packet::said(&cheat, Message::Plan(Box::new(plan))));
    party.run(1000.0);
    assert!(party.peers[0].room.is_host() && party.plan(1) == party.plan(0) && party.plan(1).first_to != 9);
}

#[test]
fn a_false_verdict_on_a_player_in_good_standing_is_not_believed() {
    let mut party = Party::of(2);
    party.begin();
    change_statuses(&party, 1, |status| {
        status.progress.as_mut().unwrap().verdicts = vec![Verdict { tick: 1, seat: 0, offence: Offence::Late }];
    });
    party.run(5000.0);
    assert!(party.verdicts(0).is_empty() && party.peers[0].played().game().ending().is_none());
}

#[test]
fn a_verdict_that_no_other_player_shares_is_withdrawn_once_the_log_comes_through() {
    let mut party = Party::with(3, CALM, &Document::stock());
    party.begin();
    party.network.line(1).incoming = party
        .filter(|packet| if matches!(packet, Packet::Log(LogPart { seat: 2, .. })) { vec![] } else { vec![packet] });
    party.until("it blames the seat that it cannot hear", |party| party.verdicts(1) == [(2, Offence::Late)]);
    party.network.line(1).incoming = None;
    party.run(8000.0);
    assert!((0..3).all(|peer| party.verdicts(peer).is_empty()));
    party.give_up(0);
    party.run(500.0);
    party.give_up(1);
    assert_eq!(party.finish(), RoundEnding::Won { team: 2 });
}

#[test]
fn a_spectator_cannot_put_out_a_player_who_has_just_reloaded() {
    let mut party = Party::of(2);
    party.begin();
    let spectator = party.admit();
    party.run(2000.0);
    change_statuses(&party, spectator, |status| {
        status.progress.as_mut().unwrap().verdicts = vec![Verdict { tick: 1, seat: 1, offence: Offence::Late }];
    });
    party.close_page(1);
    party.run(10_000.0);
    party.reopen_page(1);
    party.run(5000.0);
    party.give_up(0);
    assert_eq!(party.finish(), RoundEnding::Won { team: 1 });
}

#[test]
fn nobody_can_choose_the_seed_after_seeing_the_others_shares() {
    let mut party = Party::of(2);
    change_statuses(&party, 1, |status| status.stance.reveal = status.stance.reveal.map(|_| [7; 32]));
    party.peers.iter_mut().for_each(|peer| peer.room.is_ready = true);
    party.run(5000.0);
    assert!(party.plan(0).round.is_some() && party.peers[0].played.is_none(), "a share must fit its commitment");

    let mut party = Party::of(2);
    let host = party.peers[0].identity.clone();
    party.network.line(0).outgoing = party.filter(move |packet| match packet {
        Packet::Said { message: Message::Plan(mut plan), .. } => {
            if let Some(lineup) = plan.round.as_mut().filter(|lineup| lineup.has_begun()) {
                lineup.reveals[0] = [7; 32];
                lineup.owners[0].commitment = commitment_to(&[7; 32]);
            }
            vec![Packet::said(&host, Message::Plan(plan))]
        }
        other => vec![other],
    });
    party.peers.iter_mut().for_each(|peer| peer.room.is_ready = true);
    party.run(5000.0);
    assert!(party.plan(1).round.as_ref().unwrap().has_begun() && party.peers[1].played.is_none());
}

#[test]
fn a_flood_of_questions_draws_few_answers_and_names_stay_within_bounds() {
    let mut party = Party::of(2);
    party.begin();
    let (cheat, helper) = (party.peers[1].identity.clone(), party.peers[0].identity.id());
    let round = party.peers[0].room.round().unwrap().lineup().number;
    let question = Packet::said(&cheat, Message::Want { helper, round, seat: 0, from: 0 });
    let before = party.network.line(0).bytes_sent;
    (0..5000).for_each(|_| party.inject(&question));
    party.run(500.0);
    assert!(party.network.line(0).bytes_sent - before < 20_000);

    change_statuses(&party, 1, |status| status.stance.name = "Line\nbreak \u{202e}".repeat(9));
    party.run(3000.0);
    assert_eq!(party.plan(0).members[1].name, "Player 1");
    assert_eq!(party.peers[0].room.standing(), Standing::Inside);
}
