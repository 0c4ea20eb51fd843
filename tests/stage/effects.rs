//! What a game sets off, and how little is painted when it sets off nothing.

use crate::apps::json;
use crate::theatre::*;
use crystal_cascade::internals::engine::Setup;
use crystal_cascade::internals::model::{Action, Point};
use crystal_cascade::internals::view::stage::*;

fn standard(mode: &str, board: &[&str]) -> Theatre {
    playing(&json!({}), mode, long_piece_over(board))
}

#[test]
fn call_outs_name_the_clear_and_then_go() {
    let mut theatre = standard("marathon", CASCADE);
    theatre.tap(Action::HardDrop);
    theatre.pass(16.0);
    assert!(theatre.says("CASCADE") && theatre.says("ALL CLEAR") && theatre.says("+2,800"));
    theatre.pass(2100.0);
    assert!(theatre.says("CASCADE"));
    theatre.pass(40.0);
    assert!(!theatre.says("CASCADE"));
}

#[test]
fn each_reward_has_a_signature_of_its_own() {
    // A beam, a ring across the cave, a spiral, rays, and the height of the call-out's letters.
    let signature = |setup: Setup, turns: bool| {
        let mut theatre = playing(&json!({}), "marathon", setup);
        if turns {
            theatre.tap(Action::Clockwise);
            theatre.pass(16.0);
            assert!(theatre.shows(Layer::Over), "the turn itself is answered");
        }
        theatre.tap(Action::HardDrop);
        theatre.pass(0.0);
        theatre.pass(300.0);
        let behind = theatre.images(Layer::Behind);
        let has_spiral = behind.iter().filter(|image| image.sprite.tint == Tint::hex(0xff7ae0)).count() > 10;
        let letter =
            theatre.images(Layer::CallOuts).into_iter().find(|image| matches!(image.sprite.art, Art::Letter(_)));
        let has_beam = behind.iter().any(|image| image.sprite.art == Art::Beam);
        ([has_beam, theatre.shows(Layer::Ring), has_spiral, theatre.shows(Layer::Rays)], letter.unwrap().sprite.size)
    };
    let (double, twist) = (signature(long_piece_over(&CASCADE[..2]), false), signature(before_a_twist(), true));
    assert_eq!((double.0, twist.0), ([false; 4], [false, false, true, false]));
    assert!(twist.1 > double.1);
    assert_eq!(signature(long_piece_over(CASCADE_UNDER_A_STACK), false).0, [true, true, false, false]);
    assert_eq!(signature(long_piece_over(CASCADE), false).0, [true, true, false, true]);
}

#[test]
fn a_run_of_back_to_backs_is_counted_until_it_cracks() {
    let board = [&["XXXXXXXXX."][..], &CASCADE.repeat(2)].concat();
    let mut theatre = playing(&json!({}), "marathon", Setup { queue: "III".into(), ..long_piece_over(&board) });
    for (piece, is_counted) in [false, true, false].into_iter().enumerate() {
        if piece > 0 {
            theatre.tap(Action::Clockwise);
            (0..4).for_each(|_| theatre.tap(Action::Right));
        }
        theatre.tap(Action::HardDrop);
        theatre.pass(0.0);
        theatre.pass(200.0);
        assert_eq!(theatre.shows(Layer::Badge), piece > 0, "a lost count is still seen falling");
        theatre.pass(2500.0);
        assert_eq!(theatre.says("×1"), is_counted);
    }
}

#[test]
fn the_piece_lies_over_every_effect() {
    let mut theatre = standard("marathon", CASCADE);
    theatre.tap(Action::HardDrop);
    theatre.pass(0.0);
    theatre.pass(600.0);
    let game = theatre.game();
    let cells: Vec<Rect> =
        game.rules().cells(&game.piece().unwrap()).map(|point| theatre.layout().cell_box(point)).collect();
    assert!(theatre.images(Layer::Behind).len() > 100);
    assert_eq!(theatre.stage.panes().shown().last().unwrap().0.layer, Layer::Piece);
    assert_eq!(theatre.crystals(Layer::Piece).iter().map(|image| image.to).collect::<Vec<_>>(), cells);
}

#[test]
fn what_stands_still_is_not_painted_again() {
    let mut theatre = standard("marathon", &["XXXXXXXX.."; 12]);
    // The next place is painted meanwhile.
    (0..150).for_each(|_| _ = theatre.pass(5.0));
    theatre.tap(Action::Left);
    assert!(theatre.pass(40.0));
    assert_eq!(theatre.painted(), [], "a move only moves panes");
    theatre.tap(Action::HardDrop);
    theatre.pass(16.0);
    assert!(theatre.painted().contains(&(Layer::Stack, 4)));
    assert!(theatre.painted().iter().all(|(layer, _)| *layer > Layer::Glass), "{:?}", theatre.painted());
}

#[test]
fn the_well_dips_under_a_drop_and_gives_way_to_a_wall_and_then_rests() {
    let variant = json!({"logic": {"hardDropPiece": {"shakeStrength": 0}}});
    for (action, direction) in [(Action::HardDrop, vector(0.0, 1.0)), (Action::Right, vector(1.0, 0.0))] {
        let mut theatre = playing(&variant, "marathon", over(&[], "O"));
        (0..3).for_each(|_| theatre.tap(Action::Right));
        theatre.pass(0.0);
        theatre.pass(50.0);
        assert_eq!(theatre.displacement().length(), 0.0);
        theatre.tap(action);
        theatre.pass(0.0);
        theatre.pass(50.0);
        assert_eq!(theatre.displacement().unit(), direction);
        theatre.pass(400.0);
        assert_eq!(theatre.displacement().length(), 0.0);
    }
}

#[test]
fn a_held_piece_flies_to_its_box() {
    let mut theatre = playing(&json!({}), "marathon", over(&[], "OT"));
    theatre.tap(Action::Hold);
    theatre.pass(0.0);
    assert!(overlap(&theatre.layout().well, &theatre.crystals(Layer::Previews)[0].to));
    theatre.pass(200.0);
    assert!(holds(&theatre.layout().hold_panel.unwrap(), &theatre.crystals(Layer::Previews)[0].to));
}

#[test]
fn a_pause_changes_nothing_and_hides_the_well_only_against_the_clock() {
    for (mode, is_shown) in [("marathon", true), ("sprint", false), ("ultra", false)] {
        let mut theatre = standard(mode, CASCADE_UNDER_A_STACK);
        theatre.tap(Action::HardDrop);
        theatre.pass(50.0);
        theatre.app.pause();
        theatre.pass(16.0);
        assert!(!theatre.pass(16.0) && !theatre.pass(300_000.0), "{mode}");
        assert_eq!([Layer::Stack, Layer::Previews].map(|layer| theatre.shows(layer)), [is_shown; 2], "{mode}");
    }
}

#[test]
fn the_stack_has_slid_into_place_when_the_clear_ends() {
    let mut theatre = standard("marathon", CASCADE_UNDER_A_STACK);
    theatre.set("shake", 0);
    theatre.tap(Action::HardDrop);
    let (floor, cell) = (theatre.layout().well.bottom(), theatre.layout().cell);
    let mut height_after = |milliseconds| {
        theatre.pass(milliseconds);
        (floor - theatre.images(Layer::Stack)[0].to.bottom()) / cell
    };
    assert_eq!(height_after(200.0), 4.0);
    assert!((0.0..0.3).contains(&height_after(219.0)));
    assert_eq!(height_after(5.0), 0.0);
}

#[test]
fn a_top_out_turns_the_stack_to_stone_from_the_floor_up() {
    let mut theatre = playing(&json!({}), "marathon", over(&["ZZZZZZZZZ."; 22], ""));
    theatre.pass(30.0);
    for rows in 1..=22 {
        theatre.pass(35.0);
        let is_stone = |image: &&Image| matches!(image.sprite.art, Art::Crystal(Cut { frame: 9, .. }));
        assert_eq!(theatre.images(Layer::Stack).iter().take_while(is_stone).count(), 9 * rows);
    }
}

#[test]
fn a_finish_gathers_the_stack_and_gives_it_back() {
    let mut theatre =
        playing(&json!({"modes": {"sprint": {"goalLines": 4}}}), "sprint", long_piece_over(CASCADE_UNDER_A_STACK));
    assert!(theatre.says("4") && !theatre.texts(Layer::Goal).is_empty());
    theatre.tap(Action::HardDrop);
    theatre.pass(0.0);
    theatre.pass(500.0);
    assert_eq!((theatre.shows(Layer::Stack), theatre.crystals(Layer::Verdict).len()), (false, 2));
    theatre.pass(3500.0);
    assert_eq!((theatre.crystals(Layer::Stack).len(), theatre.shows(Layer::Verdict)), (2, false));
}

#[test]
fn the_medal_stands_alone_in_the_well_before_the_results_cover_it() {
    let variant =
        json!({"modes": {"sprint": {"goalLines": 1, "medals": [900, 800, 700, 0.001]}}, "queue": {"fixed": "IIO"}});
    let mut theatre = playing(&variant, "sprint", Setup::default());
    for (shift, times) in [(Action::Left, 3), (Action::Right, 3), (Action::Left, 0)] {
        theatre.pass(600.0);
        (0..times).for_each(|_| theatre.tap(shift));
        theatre.tap(Action::HardDrop);
    }
    theatre.pass(0.0);
    assert!(theatre.shows(Layer::CallOuts) && !theatre.says("GOLD"));
    [450.0; 3].into_iter().for_each(|step| _ = theatre.pass(step));
    assert!(theatre.says("GOLD") && !theatre.shows(Layer::CallOuts));
}

#[test]
fn a_high_stack_is_warned_of_and_brings_the_hidden_rows_into_sight() {
    for (height, is_warned) in [(15, false), (16, true)] {
        let mut theatre = standard("marathon", &vec!["XXXXXXXX.."; height]);
        theatre.pass(500.0);
        assert_eq!(theatre.shows(Layer::Warning), is_warned);
        assert_eq!(theatre.layout().well.top + theatre.displacement().y >= 2.0 * theatre.layout().cell, is_warned);
    }
}

#[test]
fn a_fading_stack_leaves_the_picture_and_returns_at_the_end() {
    let variant = json!({"logic": {"hideStack": {"enabled": true, "showSeconds": 1}}});
    let mut theatre = playing(&variant, "zen", long_piece_over(&["LLLLLLLL.."]));
    theatre.pass(1250.0);
    assert_eq!(theatre.images(Layer::Stack).iter().map(|gem| gem.alpha).collect::<Vec<_>>(), [0.5; 8]);
    theatre.pass(250.0);
    assert!(theatre.images(Layer::Stack).is_empty());
    theatre.app.end_game();
    theatre.pass(0.0);
    assert_eq!(theatre.images(Layer::Stack).len(), 8);
}

#[test]
fn a_new_game_inherits_no_effect_and_its_frame_grows() {
    let mut theatre = standard("marathon", CASCADE);
    theatre.tap(Action::HardDrop);
    theatre.pass(16.0);
    theatre.app.restart();
    theatre.pass(16.0);
    assert!(theatre.shows(Layer::Verdict) && !theatre.says("CASCADE") && !theatre.is_flashing());
    assert!(theatre.panes(Layer::Glass)[0].pose.scale.y < 0.1);
    theatre.pass(700.0);
    assert_eq!(theatre.panes(Layer::Glass)[0].pose.scale.y, 1.0);
}

#[test]
fn every_rehearsed_effect_shows_on_a_small_stage() {
    let theatre = standard("marathon", CASCADE);
    let scene = Scene::of_game(theatre.game(), theatre.app.display_settings());
    let viewport = Viewport { parts: Parts::Previews, ..viewport(200.0, 300.0, 2.0) };
    for effect in Effect::ALL {
        let (mut stage, events) = (Stage::default(), effect.events(theatre.game()));
        stage.frame(&scene, viewport, &[], 0.0);
        assert!(stage.frame(&scene, viewport, &[], 16.0).changes().is_empty());
        stage.frame(&scene, viewport, &events.iter().map(|event| (0, event)).collect::<Vec<_>>(), 32.0);
        assert!(!stage.frame(&scene, viewport, &[], 200.0).changes().is_empty(), "{effect:?}");
    }
}

#[test]
fn a_marked_crystal_shows_its_power_and_the_meter_its_lights() {
    let mut theatre = Theatre::new(&json!({"garbage": {"lightSeconds": 1}}));
    theatre.count_down("zen", Setup { marks: vec![(Point::new(2, 0), 0)], ..long_piece_over(&["LLLLLLLL.."]) });
    theatre.pass(0.0);
    // The countdown, two seconds for the first light, and one for each after it.
    for (milliseconds, lights) in [(3000.0, 0), (1900.0, 1), (1000.0, 2), (5000.0, 5)] {
        theatre.pass(milliseconds);
        let draws = theatre.panes(Layer::Meter).into_iter().flat_map(|pane| &pane.picture.0);
        assert_eq!(draws.filter(|draw| matches!(draw, Draw::Fill { .. })).count(), lights);
    }
    let mark = &theatre.game().rules().power(0).unwrap().0;
    let is_marked = |gem: &Image| {
        gem.sprite.picture().0.iter().any(|draw| matches!(draw, Draw::Text { words, .. } if words == mark))
    };
    assert_eq!(theatre.images(Layer::Stack).iter().position(is_marked), Some(2));
}

#[test]
fn a_hint_is_one_line_around_its_shape() {
    let theatre = standard("zen", CASCADE);
    let (mut scene, game) = (Scene::of(&theatre.app), theatre.game());
    let cells = game.rules().cells(&game.ghost().unwrap()).collect();
    scene.wells[0].outlines.push(Outline { kind: None, cells, strength: 1.0 });
    let mut stage = Stage::default();
    let pane = stage.frame(&scene, theatre.viewport, &[], 0.0).get(Layer::Ghost.pane(0, 0)).unwrap();
    assert_eq!(pane.picture.0.iter().filter(|draw| matches!(draw, Draw::Line { .. })).count(), 10);
}
