//! Someone who presses anything, in two tabs of any variant, with Back and reloads in between.

use crate::apps::*;
use crate::runs::config;
use crate::screens::{serve, words};
use crate::theatre::Theatre;
use crate::variants::any_variant;
use crystal_cascade::internals::ui::{self, Event, Node, On};
use crystal_cascade::internals::view::audio::Soundtrack;
use oorandom::Rand32;
use proptest::prelude::any;
use proptest::test_runner::{Config, TestRunner};

const DEEDS: usize = 150;
const TYPED: [&str; 10] = ["", "0", "1", "7", "40", "-3", "0,5", "1e99", "T", "{\"a\": ✓"];

struct Tab {
    theatre: Theatre,
    soundtrack: Soundtrack,
}

fn pick<'a, Item>(random: &mut Rand32, items: &'a [Item]) -> &'a Item {
    &items[random.rand_range(0..items.len() as u32) as usize]
}

fn controls(screen: &Node) -> Vec<(&Node, On)> {
    let enabled = screen.all().into_iter().filter(|node| node.get("disabled").is_none());
    let uses = enabled.flat_map(|node| node.messages.iter().map(move |(on, _)| (node, *on)));
    uses.filter(|(_, on)| matches!(on, On::Click | On::Input | On::Change)).collect()
}

impl Tab {
    fn open(storage: &MemoryStorage, seed: u64) -> Tab {
        let mut theatre = Theatre::new(&json!({}));
        theatre.app = app_on(storage.clone());
        theatre.app.choose_variant(any_variant(seed));
        theatre.app.go_to_menu();
        Tab { theatre, soundtrack: Soundtrack::default() }
    }

    fn pass(&mut self, milliseconds: f64) {
        let app = &mut self.theatre.app;
        serve(app);
        if app.screen() == Screen::Editor {
            app.advance_live_well();
        }
        self.soundtrack.frame(app, &app.cues, app.now / 1000.0);
        self.theatre.pass(milliseconds);
    }

    fn use_a_control(&mut self, random: &mut Rand32) {
        let app = &mut self.theatre.app;
        let screen = ui::screen(app);
        let controls = controls(&screen);
        assert!(!controls.is_empty(), "nothing can be pressed on {:?}: {}", app.screen(), words(app));
        let (node, on) = *pick(random, &controls);
        let offered: Vec<&str> = node.all().iter().filter_map(|inner| inner.get("value")).collect();
        let typed = *pick(random, if node.tag == "select" && !offered.is_empty() { &offered } else { &TYPED });
        ui::deliver(app, on, &node.messages_on(on).collect::<Vec<_>>(), &Event::typed(typed));
    }

    fn play_a_while(&mut self, random: &mut Rand32) {
        for _ in 0..40 {
            self.theatre.tap(*pick(random, Action::ALL));
            self.pass(*pick(random, &[16.0, 100.0, 400.0]));
        }
    }
}

fn visit(seed: u64) {
    let (storage, mut random) = (MemoryStorage::default(), Rand32::new(seed));
    let mut tabs = [(); 2].map(|()| Tab::open(&storage, seed));
    for _ in 0..DEEDS {
        match random.rand_range(0..40) {
            0 => {
                tabs[0].theatre.app.pause();
                tabs[0] = Tab::open(&storage, seed);
            }
            1 => {
                tabs[0].theatre.app.pause();
                tabs.swap(0, 1);
                tabs[0].theatre.app.reload_stored_data();
            }
            2..6 => tabs[0].theatre.app.go_back(),
            6..30 if tabs[0].theatre.app.screen().is_playing() => tabs[0].play_a_while(&mut random),
            _ => tabs[0].use_a_control(&mut random),
        }
        tabs[0].pass(50.0);
    }
    let mut later = app_on(storage);
    for (key, _) in later.unfinished_games() {
        later.continue_game(&key);
        assert!(later.session().is_some(), "{}", words(&later));
    }
}

#[test]
fn whatever_is_pressed_there_is_a_way_on_and_every_saved_game_continues() {
    // A visit costs as much as many games. The `proptest!` macro would take `PROPTEST_CASES` over this share of it.
    let fewer = Config { cases: config().cases.div_ceil(8), max_shrink_iters: 0, ..config() };
    let visited = TestRunner::new(fewer).run(&any::<u64>(), |seed| {
        visit(seed);
        Ok(())
    });
    assert_eq!(visited, Ok(()));
}
