//! The places behind the well, the way down between them, and how they answer play.

use crate::apps::{Value, json};
use crate::scenarios::document;
use crate::theatre::*;
use crystal_cascade::internals::engine::Setup;
use crystal_cascade::internals::model::Action;
use crystal_cascade::internals::view::stage::*;

const PLACES: [&str; 5] = ["grotto", "lake", "ice", "forge", "geode"];

fn scenery(theatre: &Theatre) -> Vec<Picture> {
    let layers = [Layer::Far, Layer::Middle, Layer::Near, Layer::Cluster, Layer::Glass, Layer::Panels];
    layers.into_iter().flat_map(|layer| theatre.panes(layer)).map(|pane| pane.picture.clone()).collect()
}

fn at(place: &str, mut variant: Value) -> Theatre {
    variant["journey"]["route"] = json!([place]);
    playing(&variant, "zen", Setup::default())
}

#[test]
fn levels_lead_to_the_end_of_the_route_and_lines_round_it() {
    let rules = document(&json!({})).rules(None).unwrap();
    let place = |level, lines| rules.tables.place_at(level, lines).0;
    assert_eq!(
        [0, 3, 4, 7, 10, 13, 99].map(|level| place(level, 0)),
        ["grotto", "grotto", "lake", "ice", "forge", "geode", "geode"]
    );
    assert_eq!([49, 50, 249, 250].map(|lines| place(0, lines)), ["grotto", "lake", "geode", "grotto"]);
    let still =
        document(&json!({"journey": {"levelsPerPlace": 0, "linesPerPlace": 0, "route": [""]}})).rules(None).unwrap();
    assert_eq!(still.tables.places_passed(9999, u64::MAX), 0);
    assert_eq!(still.tables.place_at(9999, u64::MAX).0, "forge");
}

#[test]
fn the_title_shows_at_once_and_its_place_fades_in_when_it_is_painted() {
    let mut theatre = Theatre::new(&json!({}));
    let far = |theatre: &Theatre| theatre.panes(Layer::Far).first().map_or(0.0, |pane| pane.pose.opacity);
    theatre.pass(16.0);
    assert!(theatre.shows(Layer::Logo) && theatre.painted().iter().all(|(layer, _)| *layer != Layer::Far));
    let opacities: Vec<f32> = (0..60).map(|_| (theatre.pass(16.0), far(&theatre)).1).collect();
    assert!(opacities.is_sorted() && opacities.iter().any(|it| (0.3..0.7).contains(it)), "{opacities:?}");
    assert_eq!(far(&theatre), 1.0);
}

#[test]
fn every_place_differs_and_each_of_its_colours_counts() {
    let stock = PLACES.map(|place| scenery(&at(place, json!({}))));
    for (index, place) in PLACES.into_iter().enumerate() {
        assert!(!stock[..index].contains(&stock[index]));
        for key in ["air", "deep", "rock", "light", "crystal", "gleam", "glass", "panel"] {
            assert!(scenery(&at(place, json!({"places": {place: {key: "#302010"}}}))) != stock[index], "{place}.{key}");
        }
        assert_eq!(at(place, json!({})).shows(Layer::Reflection), place == "lake");
    }
    assert!(scenery(&at("lake", json!({"journey": {"themeShare": 0.5}}))) != stock[1]);
}

#[test]
fn the_next_place_is_painted_ahead_in_slices_and_reached_through_parallax_while_the_well_stays_put() {
    for is_calm in [false, true] {
        let mut theatre =
            playing(&json!({"journey": {"linesPerPlace": 4}}), "zen", long_piece_over(CASCADE_UNDER_A_STACK));
        theatre.app.follow_system_motion(is_calm);
        let scenery_draws =
            |theatre: &Theatre| theatre.painted().iter().filter(|it| it.0 <= Layer::Near).map(|it| it.1).sum::<usize>();
        for _ in 0..200 {
            theatre.pass(16.0);
            assert!(scenery_draws(&theatre) <= 40);
        }
        theatre.tap(Action::HardDrop);
        theatre.pass(0.0);
        assert!(theatre.says("MIRROR LAKE") && scenery_draws(&theatre) == 0);
        theatre.pass(500.0);
        let risen = [Layer::Far, Layer::Middle, Layer::Near].map(|layer| -theatre.panes(layer)[0].pose.shift.y);
        assert!(
            if is_calm { risen == [0.0; 3] } else { 0.0 < risen[0] && risen[0] < risen[1] && risen[1] < risen[2] },
            "{risen:?}"
        );
        assert_eq!(theatre.displacement().length(), 0.0);
        theatre.pass(1010.0);
        assert_eq!(theatre.panes(Layer::Far).len(), 1);
        assert!(theatre.panes(Layer::Far)[0].picture == at("lake", json!({})).panes(Layer::Far)[0].picture);
    }
}

#[test]
fn a_clear_lights_the_clusters_and_its_shards_make_them_grow() {
    let mut theatre = playing(&json!({}), "marathon", long_piece_over(CASCADE_UNDER_A_STACK));
    theatre.pass(600.0);
    let sum = |theatre: &Theatre, layer, of: fn(&Pose) -> f32| {
        theatre.panes(layer).iter().map(|pane| of(&pane.pose)).sum::<f32>()
    };
    let (light, size) =
        (sum(&theatre, Layer::ClusterLight, |pose| pose.opacity), sum(&theatre, Layer::Cluster, |pose| pose.scale.x));
    theatre.tap(Action::HardDrop);
    theatre.pass(0.0);
    theatre.pass(450.0);
    assert!(theatre.shows(Layer::Flights) && sum(&theatre, Layer::ClusterLight, |pose| pose.opacity) > light + 1.5);
    assert!(theatre.panes(Layer::Cluster).len() > 6, "a flare lies in front of a lit cluster");
    theatre.pass(1000.0);
    theatre.pass(1000.0);
    assert_eq!(theatre.panes(Layer::Cluster).len(), 6);
    assert!(sum(&theatre, Layer::Cluster, |pose| pose.scale.x) > size);
}

#[test]
fn the_clusters_pulse_on_the_beat_but_never_three_times_a_second() {
    for (beats_a_second, pulses) in [(2.0, 8..=9), (50.0, 8..=11)] {
        let (theatre, mut stage) = (Theatre::new(&json!({})), Stage::default());
        let mut light = |frame: u32| {
            let seconds = 1.0 + f64::from(frame) / 60.0;
            let scene = Scene { beat: Some(seconds * beats_a_second), title: None, ..Scene::of(&theatre.app) };
            stage
                .frame(&scene, theatre.viewport, &[], seconds * 1000.0)
                .get(Layer::ClusterLight.pane(0, 0))
                .unwrap()
                .pose
                .opacity
        };
        let mut lights: Vec<f32> = (0..270).map(&mut light).collect();
        lights.dedup();
        let peaks = lights.windows(3).filter(|three| three[0] < three[1] && three[1] > three[2]).count();
        assert!(pulses.contains(&peaks), "{peaks} at {beats_a_second}");
    }
}

#[test]
fn each_feat_is_a_crystal_in_the_menus_cave() {
    let theatre = Theatre::new(&json!({}));
    let draws = [0, 1, 30].map(|feats| {
        let (mut stage, scene) = (Stage::default(), Scene { feats, ..Scene::of(&theatre.app) });
        stage
            .frame(&scene, theatre.viewport, &[], 0.0)
            .get(Layer::Feats.pane(0, 0))
            .map_or(0, |pane| pane.picture.0.len())
    });
    assert!(draws[0] == 0 && draws[1] > 0 && draws[2] == 30 * draws[1]);
}
