//! Online play through the screens, between apps over a broker in memory.

use crate::apps::*;
use crate::network::{Manner, Network, Weather};
use crate::on_screen::{click, has_control, serve, type_into, words};
use crystal_cascade::internals::app::{Request, online};
use crystal_cascade::internals::share::read_pasted;
use std::cell::Cell;

const BROKER: &str = "ws://127.0.0.1:9001/mqtt";

struct Pages {
    network: Network,
    apps: Vec<App>,
}

impl Pages {
    /// One page for each site's `broker`.
    fn on_sites(brokers: &[&str]) -> Pages {
        let network = Network::new(1, Weather { least_delay: 20, most_delay: 20, ..Weather::default() });
        let apps = brokers.iter().map(|broker| {
            let (mut app, line, network, drawn) = (new_app(), network.add_line(), network.clone(), Cell::new(0));
            app.site.broker = (*broker).to_owned();
            let page = format!("http://127.0.0.{}/", line + 1);
            app.browser.address = Some(page.clone());
            app.online.network = Some(online::Network {
                transport: Box::new(move || network.transport(line)),
                random: Box::new(move || Some([line as u8 * 50 + drawn.replace(drawn.get() + 1); 32])),
                page,
            });
            app.go_to_menu();
            app
        });
        Pages { apps: apps.collect(), network }
    }

    /// A host and a guest in the lobby.
    fn in_a_room() -> Pages {
        let mut pages = Pages::on_sites(&[BROKER; 2]);
        pages.invite();
        pages.follow_link(1);
        pages.run(1000.0);
        pages
    }

    fn run(&mut self, milliseconds: f64) {
        for _ in 0..(milliseconds / 50.0) as u32 {
            self.network.state().now += 50.0;
            self.apps.iter_mut().for_each(|app| wait(app, 50.0));
        }
    }

    fn invite(&mut self) {
        click(&mut self.apps[0], "ONLINE");
        click(&mut self.apps[0], "INVITE");
        self.run(500.0);
    }

    fn link(&self) -> String {
        self.apps[0].invitation_when_open().unwrap().unwrap().as_str().unwrap().to_owned()
    }

    fn follow_link(&mut self, guest: usize) {
        let code = read_pasted(self.link().as_bytes()).unwrap().invitation.unwrap();
        self.apps[guest].follow_invitation(&code).unwrap();
    }

    fn begin(&mut self) {
        self.apps.iter_mut().for_each(|app| click(app, "READY"));
        self.run(4000.0);
    }

    fn sockets(&self, page: usize) -> Vec<String> {
        self.network.line(page).opened.clone()
    }
}

#[test]
fn two_friends_meet_fight_see_the_score_and_fight_again() {
    let mut pages = Pages::in_a_room();
    type_into(&mut pages.apps[0], "Your name", "<b>Ann</b>");
    click(&mut pages.apps[0], "Good luck!");
    pages.run(500.0);
    assert!(
        words(&pages.apps[1]).contains("<b>Ann</b>")
            && words(&pages.apps[1]).contains("Waiting for <b>Ann</b> and you.")
    );
    let state = pages.apps[1].state_json();
    assert_eq!((&state["screen"], &state["match"]["you"]), (&json!("lobby"), &json!(1)));
    assert_eq!(state["match"]["seats"][0], json!({"name": "<b>Ann</b>", "team": 0}));

    pages.begin();
    assert_eq!(pages.apps[1].screen(), Screen::Play);
    pages.apps[1].go_back();
    let before = pages.apps[1].state_json()["tick"].as_i64();
    pages.run(500.0);
    assert!(pages.apps[1].state_json()["tick"].as_i64() > before, "nothing pauses online");
    click(&mut pages.apps[1], "GIVE UP");
    pages.run(4000.0);
    assert!(pages.apps.iter().all(|app| app.screen() == Screen::Results && app.state_json()["match"]["winner"] == 0));

    click(&mut pages.apps[0], "NEXT ROUND");
    pages.run(6000.0);
    let state = pages.apps[1].state_json();
    assert_eq!((&state["screen"], &state["match"]["winner"]), (&json!("lobby"), &json!(0)));
    assert!(words(&pages.apps[1]).contains("<b>Ann</b> won the round") && words(&pages.apps[1]).contains("1/2"));
    click(&mut pages.apps[1], "REPLAY");
    assert_eq!((pages.apps[1].screen(), pages.apps[1].match_in_hand().unwrap().focus), (Screen::Replay, 1));
    pages.apps[1].go_back();
    click(&mut pages.apps[1], "READY");
    pages.run(4000.0);
    assert!(pages.apps.iter().all(|app| app.screen() == Screen::Play && app.state_json()["match"]["winner"].is_null()));
}

#[test]
fn without_a_sites_broker_the_host_types_one_once_and_the_guest_sees_it_before_anything_connects() {
    let mut pages = Pages::on_sites(&["", "wss://127.0.0.9/"]);
    pages.invite();
    assert!(words(&pages.apps[0]).contains("names no broker") && pages.sockets(0).is_empty());
    type_into(&mut pages.apps[0], "Broker", " WS://game:secret@127.0.0.1:9001/mqtt ");
    click(&mut pages.apps[0], "INVITE");
    pages.run(500.0);

    let link = pages.link();
    click(&mut pages.apps[1], "ONLINE");
    type_into(&mut pages.apps[1], "Invitation link or code", link.split_once("#j=").unwrap().1);
    click(&mut pages.apps[1], "JOIN");
    pages.run(1000.0);
    let asked = words(&pages.apps[1]);
    assert!(asked.contains(BROKER) && !asked.contains("secret") && pages.sockets(1).is_empty());
    click(&mut pages.apps[1], "CONNECT");
    pages.run(1000.0);
    assert_eq!(pages.apps[1].state_json()["match"]["you"], 1);

    click(&mut pages.apps[0], "Leave the room");
    pages.run(500.0);
    assert!(has_control(&pages.apps[1], "Add a bot"), "the guest is host now");
    pages.invite();
    assert_ne!(pages.link(), link);
}

#[test]
fn a_broker_on_the_sites_origin_is_reached_by_the_name_that_each_page_knows() {
    let mut pages = Pages::on_sites(&["/mqtt"; 2]);
    pages.invite();
    pages.follow_link(1);
    pages.follow_link(1);
    pages.run(500.0);
    assert_eq!([pages.sockets(0), pages.sockets(1)], [["ws://127.0.0.1/mqtt"], ["ws://127.0.0.2/mqtt"]]);
}

#[test]
fn the_host_sets_the_variant_format_handicaps_and_bots_and_removes_a_guest() {
    let mut pages = Pages::in_a_room();
    click(&mut pages.apps[0], "RULES");
    pages.run(100.0);
    let host = &mut pages.apps[0];
    serve(host);
    type_into(host, "Variant", "fourwide");
    type_into(host, "Rounds to win", "5");
    type_into(host, "Add a bot", "2");
    let guest = pages.apps[1].online_name();
    click(&mut pages.apps[0], &format!("Set the seat of {guest}"));
    type_into(&mut pages.apps[0], "Sends", "150");
    pages.run(1000.0);
    let seen = words(&pages.apps[1]);
    for expected in ["Four Wide", "First to 5", "CHANGES", "sends 150%", "bot"] {
        assert!(seen.contains(expected), "{expected} in {seen}");
    }
    assert!(!has_control(&pages.apps[1], "Variant"));
    assert_eq!(words(&pages.apps[0]).matches("Four Wide").count(), 1, "the host's list has it once");
    click(&mut pages.apps[0], &format!("Remove {guest}"));
    pages.run(500.0);
    assert!(pages.apps[1].screen() == Screen::Online && words(&pages.apps[1]).contains("removed you"));
}

#[test]
fn the_editor_invites_in_one_step_and_a_guest_warms_up_under_the_draft() {
    let mut pages = Pages::on_sites(&[BROKER; 2]);
    let draft = pages.apps[0].variant.patched(&json!({"wellLayout": {"columns": 7}})).unwrap();
    pages.apps[0].remix(draft);
    click(&mut pages.apps[0], "INVITE");
    pages.run(500.0);
    click(&mut pages.apps[0], "COPY LINK");
    let link = pages.link();
    assert!(serve(&mut pages.apps[0]).iter().any(|request| matches!(request, Request::Copy(text) if *text == link)));
    pages.follow_link(1);
    pages.run(1000.0);
    let guest = &mut pages.apps[1];
    guest.advance_warm_up();
    guest.hold_down("Space", Action::HardDrop, guest.now);
    guest.advance_warm_up();
    let game = guest.online.visit.as_ref().unwrap().warm_up.as_ref().unwrap().round.game();
    assert_eq!((game.well().grid().columns(), game.tally().pieces), (7, 1));
}

#[test]
fn the_versus_screen_invites_to_the_match_that_it_shows() {
    let mut pages = Pages::on_sites(&[BROKER; 2]);
    let host = &mut pages.apps[0];
    click(host, "VERSUS");
    serve(host);
    type_into(host, "Kind", "race");
    type_into(host, "Rounds to win", "3");
    click(host, "INVITE");
    pages.run(500.0);
    pages.follow_link(1);
    pages.run(1000.0);
    assert!(words(&pages.apps[1]).contains("SPRINT 40, as a race. First to 3."), "{}", words(&pages.apps[1]));
}

#[test]
fn a_broker_that_hangs_is_reported_and_a_solo_game_goes_on() {
    let mut pages = Pages::on_sites(&[BROKER]);
    pages.network.state().manner = Manner::Hangs;
    pages.invite();
    pages.run(9000.0);
    assert!(pages.apps[0].screen() == Screen::Online && words(&pages.apps[0]).contains("does not answer"));

    click(&mut pages.apps[0], "INVITE");
    begin(&mut pages.apps[0], json!({"mode": "zen"})).unwrap();
    pages.run(9000.0);
    assert!(pages.apps[0].screen() == Screen::Play && words(&pages.apps[0]).contains("no longer in the room"));
}

#[test]
fn after_a_failure_one_press_tries_again_with_the_same_draft_or_invitation() {
    let mut pages = Pages::on_sites(&[BROKER; 2]);
    let draft = pages.apps[0].variant.patched(&json!({"wellLayout": {"columns": 7}})).unwrap();
    pages.apps[0].remix(draft);
    (0..2).for_each(|page| pages.network.line(page).is_down = true);
    click(&mut pages.apps[0], "INVITE");
    pages.run(500.0);
    assert!(words(&pages.apps[0]).contains("could not be reached") && words(&pages.apps[0]).contains(BROKER));
    pages.network.line(0).is_down = false;
    click(&mut pages.apps[0], "INVITE");
    pages.run(500.0);

    pages.follow_link(1);
    pages.run(500.0);
    pages.network.line(1).is_down = false;
    click(&mut pages.apps[1], "JOIN");
    pages.run(1000.0);
    assert!(words(&pages.apps[1]).contains("10 → 7"), "{}", words(&pages.apps[1]));
}

#[test]
fn a_wrong_secret_and_an_empty_room_each_get_their_own_words() {
    let mut pages = Pages::on_sites(&[BROKER; 2]);
    pages.invite();
    let link = pages.link();
    click(&mut pages.apps[0], "Leave the room");
    let (start, end) = link.split_at(link.find("#j=").unwrap() + 22);
    let wrong = format!("{start}{}{}", if end.starts_with('A') { 'B' } else { 'A' }, &end[1..]);
    click(&mut pages.apps[1], "ONLINE");
    for (pasted, expected, sockets) in [(wrong, "has been altered", 0), (link, "Nobody is in this room", 1)] {
        type_into(&mut pages.apps[1], "Invitation link or code", &pasted);
        click(&mut pages.apps[1], "JOIN");
        pages.run(6000.0);
        assert!(words(&pages.apps[1]).contains(expected) && pages.sockets(1).len() == sockets, "{expected}");
    }
}

#[test]
fn a_spectator_follows_a_round_of_three_and_has_no_target_to_pick() {
    let mut pages = Pages::on_sites(&[BROKER; 4]);
    pages.invite();
    (1..4).for_each(|guest| pages.follow_link(guest));
    pages.run(1000.0);
    click(&mut pages.apps[3], "ONLY WATCH");
    pages.run(500.0);
    pages.apps[..3].iter_mut().for_each(|app| click(app, "READY"));
    pages.run(4000.0);
    assert!(words(&pages.apps[3]).contains("You are watching."));
    assert_eq!([0, 3].map(|page| has_control(&pages.apps[page], "Target: each in turn")), [true, false]);
}

#[test]
fn a_host_who_walks_away_from_a_round_gives_it_up_and_still_keeps_the_score() {
    let mut pages = Pages::in_a_room();
    pages.begin();
    pages.apps[0].go_to_menu();
    pages.run(2000.0);
    assert_eq!(pages.apps[0].screen(), Screen::Menu);
    let room = &pages.apps[1].online.visit.as_ref().unwrap().room;
    assert_eq!(room.plan().unwrap().places[1].entrant.wins, 1);
}

#[test]
fn a_player_who_leaves_in_mid_round_is_out_at_once() {
    let mut pages = Pages::in_a_room();
    pages.begin();
    pages.apps[0].go_back();
    click(&mut pages.apps[0], "LEAVE THE ROOM");
    pages.run(1000.0);
    assert_eq!(pages.apps[1].state_json()["match"]["winner"], 1);
    assert!(pages.apps[0].screen() == Screen::Menu && pages.apps[0].state_json()["match"].is_null());
}
