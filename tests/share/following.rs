use crate::apps::{self, App, Screen, json};
use crate::narrow;
use crate::scenarios::document;
use crystal_cascade::internals::app::gallery::game_under_way;
use crystal_cascade::internals::app::sharing::Offer;
use crystal_cascade::internals::share::{Address, read_pasted};

fn follow_narrow(app: &mut App, rest: &str) {
    apps::follow_link(app, &Address::read(rest).unwrap(), document(&narrow()));
}

#[test]
fn a_link_picks_its_mode_or_says_that_there_is_none_such() {
    let mut app = apps::new_app();
    follow_narrow(&mut app, "#mode=zen, have fun");
    assert_eq!((app.screen(), app.rules.mode_key.as_str(), &app.notice), (Screen::Variant, "zen", &None));
    follow_narrow(&mut app, "#mode=golf");
    assert_eq!(app.rules.mode_key, "marathon");
    assert!(app.notice.unwrap().0.contains("\"golf\""));
}

#[test]
fn a_link_that_arrives_in_a_game_pauses_it_and_leaves_its_rules() {
    let mut app = apps::new_app();
    apps::start(&mut app, json!({}));
    follow_narrow(&mut app, "");
    app.go_back();
    assert_eq!((app.screen(), app.rules_in_force().tables.well_layout.columns), (Screen::Paused, 10));
}

#[test]
fn leaving_a_link_keeps_rules_that_the_player_picked_since() {
    let mut app = apps::new_app();
    follow_narrow(&mut app, "#seed=5");
    let wide = document(&json!({"wellLayout": {"columns": 20}}));
    app.choose_variant(wide.clone());
    app.leave_link();
    assert_eq!((app.variant, app.seed), (wide, None));
}

#[test]
fn only_a_link_short_enough_to_scan_gets_a_qr_code() {
    let offer = |length: usize, home| Offer::new("Zoë's ../Remix", &"V".repeat(length), home);
    let home = Some("https://example.org/");
    // 53 bytes are the most that a QR code of 29 modules holds; the margin adds four on each side.
    assert_eq!(offer(30, home).pattern.unwrap().0, 37);
    assert!(offer(30, None).pattern.is_none());
    assert!(offer(1900, home).pattern.is_none() && offer(1900, home).fits_a_chat());
    assert!(!offer(2000, home).fits_a_chat());
    assert_eq!(offer(30, home).file_name(), "crystal-cascade-zo-s-remix.txt");
}

#[test]
fn a_linked_variant_cannot_make_its_picture_take_for_ever() {
    let patch = json!({"logic": {
        "hideStack": {"enabled": true, "showSeconds": 3_600_000},
        "pieceGravity": {"lockDelaySeconds": 0},
        "clearFullLines": {"entrySeconds": 0}
    }, "modes": {"zen": {"fallSeconds": 1e-9}}});
    let picture = game_under_way(document(&patch).rules(Some("zen")).unwrap());
    assert!((1..=2000).contains(&picture.tally().pieces));
}

#[test]
fn the_address_follows_the_rules_and_forgets_a_replay_that_was_left() {
    let mut app = apps::new_app();
    assert_eq!(app.address_fragment().unwrap(), "");
    follow_narrow(&mut app, "#mode=zen&seed=5");
    let address = Address::read(&app.address_fragment().unwrap()).unwrap();
    assert_eq!((address.variant.is_some(), address.mode.as_deref(), address.seed), (true, Some("zen"), Some(5)));
    app.leave_link();
    app.open(Screen::Help);
    app.sharing.followed = Some((Screen::Help, "r=CODE".to_owned()));
    app.open(Screen::Share);
    assert_eq!(app.address_fragment().unwrap(), "r=CODE");
    app.go_to_menu();
    assert_eq!(app.address_fragment().unwrap(), "");
}

#[test]
fn a_shared_variant_opens_on_the_mode_that_its_author_had_picked() {
    let variant = document(&json!({"modes": {"my puzzle": {"goalLines": 1}, "other": {"goalLines": 2}}}));
    for home in [None, Some("http://localhost/".to_owned())] {
        for mode in ["my puzzle", "other", "marathon"] {
            let (mut author, mut friend) = (apps::new_app(), apps::new_app());
            author.browser.address = home.clone();
            author.share_variant(&variant, mode);
            let address = read_pasted(author.sharing.offer.unwrap().text.as_bytes()).unwrap();
            assert!(address.variant.is_some());
            apps::follow_link(&mut friend, &address, variant.clone());
            assert_eq!(friend.rules.mode_key, mode);
        }
    }
}
