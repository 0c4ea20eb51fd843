//! What the stage tells a player of a game with colours, chains or triggers.

use crate::apps::{Value, json};
use crate::theatre::*;
use crystal_cascade::internals::app::Summary;
use crystal_cascade::internals::engine::Setup;
use crystal_cascade::internals::model::{Action, Point, Rotation};
use crystal_cascade::internals::view::stage::*;

fn twins() -> Value {
    serde_json::from_str(include_str!("../../tuning/variants/pairs.json")).unwrap()
}

fn pillars() -> Value {
    serde_json::from_str(include_str!("../../tuning/variants/pillars.json")).unwrap()
}

fn bounds(draw: &Draw) -> Rect {
    Picture(vec![draw.clone()]).bounds()
}

/// The cells of a layer that have a line through them.
fn crossed(theatre: &Theatre, layer: Layer) -> Vec<Point> {
    let draws = theatre.panes(layer).into_iter().flat_map(|pane| &pane.picture.0);
    let middles = draws.map(|draw| bounds(draw).middle());
    let mut cells: Vec<Point> = middles.filter_map(|middle| theatre.layout().cell_at(middle)).collect();
    cells.dedup();
    cells
}

#[test]
fn the_cell_that_tops_out_is_crossed_and_shows_over_the_stack_that_filled_it() {
    assert_eq!(crossed(&playing(&json!({}), "marathon", Setup::default()), Layer::Behind), []);
    assert_eq!(crossed(&playing(&twins(), "marathon", Setup::default()), Layer::Behind), [Point::new(2, 11)]);
    assert_eq!(crossed(&playing(&pillars(), "marathon", Setup::default()), Layer::Behind), [Point::new(2, 10)]);
    let mut lost = playing(&twins(), "marathon", over(&["..X..."; 12], ""));
    lost.pass(100.0);
    assert_eq!(crossed(&lost, Layer::Over), [Point::new(2, 11)]);
}

#[test]
fn the_warning_comes_before_the_stack_reaches_pieces_that_start_below_the_rim() {
    for (height, is_warned) in [(8, false), (9, true)] {
        let mut theatre = playing(&pillars(), "marathon", over(&vec!["X....."; height], ""));
        theatre.pass(500.0);
        assert_eq!(theatre.shows(Layer::Warning), is_warned);
    }
}

#[test]
fn each_step_of_a_chain_is_named_in_a_larger_number_and_sends_out_a_wider_ring() {
    let mut variant = twins();
    // Each step's rings are over before the next step begins.
    variant["logic"]["clearFullLines"]["clearSeconds"] = 1.into();
    let stairs = over(&[".BYPR.", "RGBYPR", "RGBYPR", "RGBYPR"], "");
    let setup = Setup { crystals: "RG".into(), piece: Some((Rotation::Up, Point::new(0, 8))), ..stairs };
    let (mut theatre, mut widest) = (playing(&variant, "marathon", setup), [0.0f32; 7]);
    let mut tallest = [0.0f32; 7];
    theatre.tap(Action::HardDrop);
    for _ in 0..180 {
        theatre.pass(40.0);
        let step = theatre.game().tally().best_chain as usize;
        let draws = theatre.panes(Layer::Behind).into_iter().chain(theatre.panes(Layer::Over));
        let width = draws.flat_map(|pane| &pane.picture.0).map(|draw| bounds(draw).width).fold(0.0, f32::max);
        if step == 1 || theatre.says(&format!("{step} CHAIN")) {
            widest[step] = widest[step].max(width);
            let is_number = |image: &&Image| matches!(image.sprite.art, Art::Letter('2'..='9'));
            tallest[step] = theatre.images(Layer::CallOuts).iter().find(is_number).map_or(0.0, |image| image.to.height);
        }
    }
    assert!(widest.is_sorted_by(|earlier, later| earlier < later), "{widest:?}");
    assert!(tallest[1..].is_sorted_by(|earlier, later| earlier < later), "{tallest:?}");
}

#[test]
fn a_game_without_lines_counts_crystals_on_its_panel_and_in_its_results() {
    let mut variant = twins();
    variant["modes"]["marathon"]["linesRow"] = "LINES".into();
    let mut theatre = playing(&variant, "marathon", Setup { resolves: true, ..over(&["RRRR.."], "") });
    theatre.pass(1000.0);
    assert!(theatre.says("CRYSTALS") && theatre.says("4") && !theatre.says("LINES"));
    let labels: Vec<String> = Summary::of(theatre.app.session().unwrap()).figures.into_iter().map(|it| it.0).collect();
    assert_eq!(labels, ["SCORE", "CRYSTALS", "LEVEL", "TIME", "BEST CHAIN", "PIECES A SECOND", "PIECES"]);
}

#[test]
fn the_figure_in_the_well_says_what_it_counts() {
    for (mode, words) in [
        (json!({"goalLines": 40}), ["40", "LINES TO GO"]),
        (json!({"goalCounter": "seams", "goalCount": 6}), ["6", "SEAMS TO GO"]),
        (json!({"pieceLimit": 60}), ["60", "PIECES LEFT"]),
        (json!({"timeLimit": 90}), ["90", "SECONDS LEFT"]),
    ] {
        let theatre = playing(&json!({"counters": {"seams": {}}, "modes": {"zen": mode}}), "zen", Setup::default());
        assert_eq!(theatre.texts(Layer::Goal).iter().map(|text| &*text.words).collect::<Vec<_>>(), words);
    }
}

#[test]
fn a_new_level_does_not_talk_over_a_trigger_and_on_a_phone_the_tips_give_way() {
    let triggers = json!({"Cheer": {"then": [{"do": "say", "text": "{lines} AT ONCE"}]}});
    let mut theatre = Theatre::new(&json!({"triggers": triggers, "logic": {"countLevel": {"linesPerLevel": 4}}}));
    theatre.viewport = viewport(390.0, 844.0, 1.0);
    theatre.start("marathon", long_piece_over(CASCADE_UNDER_A_STACK));
    let are_tips_shown = |theatre: &Theatre| !theatre.stage.calls_out_above_well();
    assert!(are_tips_shown(&theatre));
    theatre.tap(Action::HardDrop);
    theatre.pass(16.0);
    assert!(theatre.game().level() == 2 && theatre.says("4 AT ONCE") && !are_tips_shown(&theatre));
    theatre.pass(5000.0);
    assert!(are_tips_shown(&theatre));
}

#[test]
fn on_a_phone_the_next_pillar_is_large_enough_to_tell_its_colours() {
    let mut theatre = Theatre::new(&pillars());
    theatre.viewport = viewport(390.0, 844.0, 1.0);
    theatre.start("marathon", Setup::default());
    theatre.pass(200.0);
    let (gems, panel) = (theatre.crystals(Layer::Previews), theatre.layout().next_panel.unwrap());
    assert!(gems.len() == 6 && gems.iter().all(|gem| gem.to.width >= 20.0 && holds(&panel, &gem.to)), "{gems:?}");
}

#[test]
fn a_hint_shows_which_colour_goes_where() {
    let mut theatre = playing(&twins(), "marathon", Setup { crystals: "RG".into(), ..over(&["RRR..."], "") });
    theatre.app.ask_for_hint();
    for _ in 0..500 {
        theatre.pass(1.0);
        if theatre.app.hint().is_some() {
            break;
        }
    }
    let piece = theatre.app.hint().unwrap().piece;
    let gems = theatre.crystals(Layer::Ghost);
    let shown: Vec<Point> = gems.iter().filter_map(|gem| theatre.layout().cell_at(gem.to.middle())).collect();
    assert_eq!(shown, theatre.game().rules().cells(&piece).collect::<Vec<_>>());
    assert_ne!(gems[0].sprite, gems[1].sprite);
}
