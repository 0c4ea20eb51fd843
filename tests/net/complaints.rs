//! What players of other online games complain of.

use crate::network::Weather;
use crate::party::{CALM, Party};
use crate::peers::brawl;
use crystal_cascade::internals::arena::Match;
use crystal_cascade::internals::engine::Command;
use crystal_cascade::internals::model::Action::{Clockwise, HardDrop, Left};
use crystal_cascade::internals::net::wire::Offence;
use crystal_cascade::internals::net::{RoundEnding, Standing};

const SLOW: Weather = Weather { least_delay: 300, most_delay: 300, ..CALM };
const STORM: Weather = Weather { least_delay: 0, most_delay: 500, loss_percent: 25, repeat_percent: 10 };

/// The lines of each take in a seat's log, as one peer holds it.
fn takes(party: &Party, peer: usize, seat: usize) -> Vec<u32> {
    let entries = party.peers[peer].played().seats()[seat].log().entries.iter();
    entries
        .filter_map(|entry| if let Command::Take { lines, .. } = entry.command { Some(lines) } else { None })
        .collect()
}

fn attack(party: &mut Party, peer: usize, times: usize) {
    for _ in 0..times {
        party.until("a piece falls", |party| party.peers[peer].played().game().piece().is_some());
        party.tap(peer, HardDrop);
        party.run(40.0);
    }
}

#[test]
fn attacks_sent_at_the_same_moment_cancel() {
    let mut party = Party::with(2, SLOW, &brawl());
    party.begin();
    party.tap(0, HardDrop);
    party.tap(1, HardDrop);
    party.run(2000.0);
    for peer in 0..2 {
        assert_eq!([takes(&party, peer, 0), takes(&party, peer, 1)], [[0], [0]]);
    }
    attack(&mut party, 0, 1);
    party.run(2000.0);
    assert_eq!(takes(&party, 0, 1), [0, 1], "one that crosses nothing arrives");
}

#[test]
fn a_losing_opponent_who_changes_tab_plays_on() {
    let mut party = Party::of(2);
    party.begin();
    party.stopped.push(1);
    // A hidden tab gets one timer a second.
    for _ in 0..25 {
        attack(&mut party, 0, 1);
        party.run(960.0);
        party.peers[1].step(party.now);
    }
    let hidden = party.peers[0].played().seats()[1].game();
    assert!(hidden.tally().pieces > 0 || hidden.ending().is_some(), "gravity should have locked a piece");
    assert!(takes(&party, 0, 1).len() > 20 && party.verdicts(0).is_empty());
}

#[test]
fn every_copy_of_a_well_ends_with_the_same_digest() {
    let mut party = Party::with(3, STORM, &brawl());
    party.begin();
    party.peers.iter_mut().for_each(|peer| peer.keys = &[HardDrop, HardDrop, HardDrop, Left, Clockwise]);
    assert_ne!(party.finish(), RoundEnding::Void);
    assert!(party.verdicts(0).is_empty(), "nobody is knocked out falsely");
    assert_eq!(party.peers[1].digests(), party.peers[2].digests());
}

#[test]
fn every_attack_arrives_through_heavy_loss() {
    let mut party = Party::with(2, STORM, &brawl());
    party.begin();
    attack(&mut party, 0, 12);
    party.run(5000.0);
    assert_eq!(takes(&party, 0, 1), [1; 12]);
}

#[test]
fn after_lag_a_replay_shows_a_clear_before_its_garbage() {
    let mut party = Party::with(2, SLOW, &brawl());
    party.begin();
    party.network.line(0).is_down = true;
    attack(&mut party, 0, 3);
    party.run(2000.0);
    party.network.line(0).is_down = false;
    party.until("the attacks arrive", |party| takes(party, 1, 1).len() == 3);
    party.give_up(1);
    party.finish();
    let recording = party.peers[1].played().recording();
    for tick in (0..party.peers[1].played().game().tick()).step_by(50) {
        let moment = Match::retrace(&recording, tick).unwrap();
        let [sender, target] = [0, 1].map(|seat| moment.seats()[seat].game());
        assert!(target.pending_lines() <= sender.tally().lines, "at tick {tick}");
    }
    assert_eq!(Match::verify(&recording).unwrap().seats()[1].game().pending_lines(), 3);
}

#[test]
fn a_short_change_of_network_loses_nothing() {
    let mut party = Party::of(2);
    party.begin();
    party.network.line(1).is_down = true;
    attack(&mut party, 1, 2);
    assert_eq!(party.peers[1].played().game().tally().lines, 2, "a player's own keys never wait");
    party.run(2000.0);
    assert_eq!(party.peers[0].played().seats()[1].note(), Some("LATE"));
    party.run(13_000.0);
    assert_eq!(party.peers[1].room.standing(), Standing::Reconnecting);
    party.network.line(1).is_down = false;
    party.run(10_000.0);
    let cleared = party.peers[1].played().game().tally().lines as usize;
    assert_eq!((takes(&party, 0, 0), party.peers[0].played().seats()[1].note()), (vec![1; cleared], None));
    party.give_up(0);
    assert_eq!(party.finish(), RoundEnding::Won { team: 1 });
}

#[test]
fn a_reload_goes_on_in_the_same_seat_for_a_guest_and_for_the_host() {
    for reloader in 0..2 {
        let mut party = Party::of(2);
        party.begin();
        attack(&mut party, 1 - reloader, 1);
        party.run(1000.0);
        attack(&mut party, reloader, 3);
        party.peers[reloader].press(Left, true, party.now);
        party.run(200.0);
        party.close_page(reloader);
        party.run(15_000.0);
        party.reopen_page(reloader);
        party.run(3000.0);
        let played = party.peers[reloader].played();
        assert!(played.focus == reloader && played.seat().is_player() && !played.game().is_down(Left));
        assert_eq!(played.game().tally().lines, 3);
        party.give_up(1 - reloader);
        assert_eq!(party.finish(), RoundEnding::Won { team: reloader as u8 });
    }
}

#[test]
fn a_seat_that_is_silent_for_twenty_seconds_is_out_and_learns_it_when_it_returns() {
    let mut party = Party::of(2);
    party.begin();
    party.network.line(0).is_down = true;
    let waited = party.until("the round ends", |party| party.peers[1].ending().is_some());
    assert!((19_500.0..20_500.0).contains(&waited), "{waited}");
    party.network.line(0).is_down = false;
    assert_eq!(party.finish(), RoundEnding::Won { team: 1 });
    assert_eq!(party.verdicts(0), [(0, Offence::Late)]);
    assert_eq!([0, 1].map(|seat| party.peers[1].played().is_out(seat)), [true, false]);
}

#[test]
fn a_reload_that_takes_too_long_still_shows_how_the_round_ended() {
    let mut party = Party::of(2);
    party.begin();
    party.close_page(0);
    party.run(30_000.0);
    party.reopen_page(0);
    assert_eq!(party.finish(), RoundEnding::Won { team: 1 });
    party.run(6000.0);
    assert!(party.peers[0].room.is_host() && party.plan(0) == party.plan(1) && party.plan(0).places.len() == 2);
}

#[test]
fn with_eight_wells_keys_act_at_once_and_a_player_sends_under_two_kilobytes_a_second() {
    let mut party = Party::of(8);
    party.begin();
    party.peers.iter_mut().for_each(|peer| peer.keys = &[HardDrop, Left, Left]);
    let before = party.network.line(3).bytes_sent;
    party.run(5000.0);
    let sent = party.network.line(3).bytes_sent - before;
    assert!((5000..10_000).contains(&sent), "{sent} bytes in five seconds");

    party.peers[3].keys = &[];
    party.until("a piece falls", |party| party.peers[3].played().game().piece().is_some());
    let pieces = party.peers[3].played().game().tally().pieces;
    party.peers[3].press(HardDrop, false, party.now);
    party.tap(3, HardDrop);
    assert_eq!(party.peers[3].played().game().tally().pieces, pieces + 1, "it should wait for no frame or packet");
}

#[test]
fn handicaps_and_teams_even_out_a_stronger_friend() {
    let mut party = Party::of(3);
    party.peers[0].room.revise(|plan| {
        plan.places[0].entrant.sends = 50;
        plan.places[2].entrant.team = plan.places[1].entrant.team;
    });
    party.begin();
    attack(&mut party, 0, 8);
    party.run(1000.0);
    assert_eq!([takes(&party, 0, 1), takes(&party, 0, 2)], [[1, 1], [1, 1]]);
    party.give_up(1);
    party.run(1000.0);
    assert_eq!([0, 1, 2].map(|seat| party.peers[0].played().is_out(seat)), [false, true, false]);
    party.give_up(0);
    assert_eq!(party.finish(), RoundEnding::Won { team: 1 });
    party.run(1000.0);
    assert_eq!(party.plan(2).places.iter().map(|place| place.entrant.wins).collect::<Vec<_>>(), [0, 1, 1]);
}
