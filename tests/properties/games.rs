use crate::apps::*;
use crate::runs::config;
use crate::theatre::Theatre;
use crate::variants::any_variant;
use crystal_cascade::internals::bot::Bot;
use crystal_cascade::internals::engine::{Event, EventKind, Game, movement};
use crystal_cascade::internals::model::Input;
use crystal_cascade::internals::replay::scenario::{Scenario, Start, result_json};
use crystal_cascade::internals::share::variant::{code_of, patch_of_code};
use crystal_cascade::internals::tuning::Document;
use proptest::prelude::*;

fn any_start(seed: u64) -> Start {
    let handlings = [
        json!(null),
        json!({"das": 0, "arr": 0, "softDropFactor": "instant"}),
        json!({"preset": "tgm", "inputLag": true, "dasCut": 0.03}),
    ];
    let fields = json!({"mode": "zen", "seed": seed >> 11, "handling": handlings[seed as usize % 3]});
    Scenario::read(&fields, &any_variant(seed)).unwrap().start
}

fn any_inputs() -> impl Strategy<Value = Vec<Input>> {
    let change = (prop_oneof![Just(0), 0..8i64, 0..120i64], prop::sample::select(Action::ALL), any::<bool>());
    prop::collection::vec(change, 200..600).prop_map(|changes| {
        let mut tick = 0;
        let input = |(gap, action, pressed)| {
            tick += gap;
            Input { tick, action, pressed }
        };
        changes.into_iter().map(input).collect()
    })
}

/// Plays the inputs, and calls `between` with the game and the tick before each.
fn play(start: &Start, inputs: &[Input], mut between: impl FnMut(&mut Game, i64)) -> (Value, Vec<Event>) {
    let mut game = start.game();
    for input in inputs {
        between(&mut game, input.tick - 1);
        game.input(*input);
    }
    game.run_to(inputs.last().map_or(0, |input| input.tick));
    (result_json(&game), game.take_events().collect())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn jumping_over_ticks_gives_the_same_game_as_running_each(seed: u64, inputs in any_inputs()) {
        let start = any_start(seed);
        let one_by_one = |game: &mut Game, last: i64| (game.tick().max(0)..=last).for_each(|tick| game.run_to(tick));
        let jumped = play(&start, &inputs, |_, _| {});
        prop_assert!(jumped == play(&start, &inputs, one_by_one));
    }

    #[test]
    fn crystals_are_conserved_and_no_piece_overlaps_or_locks_in_the_air(seed: u64, inputs in any_inputs()) {
        let start = any_start(seed);
        let mut game = start.game();
        let mut crystals = game.well().crystals().count();
        let mut check = |game: &mut Game, before: &Game| {
            let events: Vec<Event> = game.take_events().collect();
            let rules = game.rules();
            // A stage may lay out another well, from which the count starts again.
            let is_staged = events.iter().any(|event| matches!(event.what, EventKind::Stage { .. }));
            if is_staged {
                crystals = game.well().crystals().count();
            }
            for (index, event) in events.iter().filter(|_| !is_staged).enumerate() {
                match &event.what {
                    EventKind::Lock { piece, .. } => {
                        crystals += rules.cells(piece).count();
                        let is_same_well = before.piece().is_some() && !events[..index].iter().any(|event| matches!(event.what, EventKind::Spawn(_)));
                        assert!(!is_same_well || movement::dropped(rules, before.well().grid(), *piece) == *piece);
                    }
                    EventKind::Clear(clear) => crystals -= clear.crystals.len(),
                    EventKind::Destroyed { crystals: gone, .. } => crystals -= gone.len(),
                    EventKind::Garbage(row) => crystals += row.replace('.', "").len(),
                    EventKind::GarbageFell(cells) => crystals += cells.len(),
                    EventKind::CrystalLanded(_) => crystals += 1,
                    EventKind::FreshStart => crystals = 0,
                    _ => {}
                }
            }
            assert_eq!(game.well().crystals().count(), crystals);
            assert!(game.piece().is_none_or(|piece| game.well().grid().fits(rules.shape(&piece), piece.at)));
        };
        for input in inputs {
            let mut before = game.clone();
            while game.step_toward(input.tick - 1) {
                check(&mut game, &before);
                before = game.clone();
            }
            game.input(input);
            check(&mut game, &before);
        }
    }

    #[test]
    fn the_bot_gets_on_and_its_inputs_give_its_game(seed: u64, rate in 1..40u32) {
        let start = any_start(seed);
        let (mut bot, mut game) = (Bot::new(start.game(), rate), start.game());
        bot.play(3);
        for input in bot.take_inputs() {
            game.input(input);
        }
        game.run_to(bot.game().tick());
        // Only a timer or a stage's pause can keep every piece from locking.
        let tables = start.rules.document.patch_from_stock().to_string();
        let may_be_stuck = tables.contains(r#""when":"timer""#) || tables.contains("pauseSeconds");
        prop_assert!(game.tally().pieces >= 3 || game.ending().is_some() || (bot.is_stuck() && may_be_stuck));
        prop_assert!(result_json(&game) == result_json(bot.game()));
    }

    #[test]
    fn showing_a_game_with_its_hints_changes_nothing_and_every_pane_has_a_place(seed: u64, inputs in any_inputs()) {
        let start = any_start(seed);
        let (mut shown, mut unseen) = (Theatre::new(&json!({})), new_app());
        shown.app.begin(start.clone(), true);
        unseen.begin(start.clone(), true);
        let mut pass = |milliseconds: f64, action: Action| {
            shown.app.ask_for_hint();
            shown.pass(milliseconds);
            shown.tap(action);
            wait(&mut unseen, milliseconds);
            tap(&mut unseen, action);
            let places = shown.stage.panes().shown().map(|(_, pane)| pane.pose.place(Default::default()));
            assert!(places.into_iter().all(|place| place.x.is_finite() && place.y.is_finite()));
        };
        pass(3000.0, Action::Left);
        for pair in inputs.windows(2).take(200) {
            pass((pair[1].tick - pair[0].tick) as f64, pair[1].action);
        }
        prop_assert_eq!(result_json(shown.game()), result_json(unseen.session().unwrap().game()));
    }

    #[test]
    fn a_variant_s_code_gives_the_same_tables(seed: u64) {
        let variant = any_variant(seed);
        prop_assert!(Document::stock().patched(&patch_of_code(&code_of(&variant)).unwrap()).unwrap() == variant);
    }

    #[test]
    fn a_pause_at_any_tick_changes_nothing(seed: u64, inputs in any_inputs(), pauses in prop::collection::vec(0..200usize, 1..6)) {
        let start = any_start(seed);
        // Taps alone, since a pause lets go of any key that is down.
        let run = |pauses: &[usize]| {
            let (mut app, mut last_tick) = (new_app(), 0);
            app.begin(start.clone(), true);
            let tick = 1000.0 / start.rules.pace.ticks_per_second;
            let countdown = app.countdown_for(&start.rules);
            wait(&mut app, countdown + tick / 2.0);
            for (index, input) in inputs.iter().enumerate() {
                wait(&mut app, (input.tick - last_tick) as f64 * tick);
                last_tick = input.tick;
                if pauses.contains(&index) {
                    app.pause();
                    wait(&mut app, 12_345.0);
                    app.resume();
                    wait(&mut app, countdown);
                }
                tap(&mut app, input.action);
            }
            result_json(app.session().unwrap().game())
        };
        prop_assert_eq!(run(&pauses), run(&[]));
    }
}
