use crate::apps::*;
use crystal_cascade::internals::app::Best;
use crystal_cascade::internals::encoding::{clock_text, decimal, grouped};
use crystal_cascade::internals::model::LARGEST_COUNT;
use crystal_cascade::internals::training::PaceLog;
use crystal_cascade::internals::tuning::tables::BestBy;

#[test]
fn times_are_cut_and_gain_an_hours_field() {
    let times = [59_999, 999_000, 1_000_000, 3_600_000, 6_050_000, 32_768_000, 360_000_000];
    assert_eq!(
        times.map(|time| clock_text(time, 0)),
        ["0:59", "16:39", "16:40", "1:00:00", "1:40:50", "9:06:08", "100:00:00"]
    );
    assert_eq!([2, 3].map(|places| clock_text(59_999, places)), ["0:59.99", "0:59.999"]);
}

#[test]
fn counts_of_any_size_are_written_stored_and_loaded_whole() {
    let app = new_app();
    let texts = ["999", "1,000", "32,768", "65,536", "4,294,967,296", "9,007,199,254,740,991"];
    for (count, text) in [999, 1000, 32_768, 65_536, 1 << 32, LARGEST_COUNT].into_iter().zip(texts) {
        assert_eq!((grouped(count), decimal(count as f64, 3)), (text.to_owned(), count.to_string()));
        let best =
            Best { score: count, lines: count, milliseconds: count, level: count, pieces: count, counter: count };
        assert!(best.save_if_better(&app.profile.store, "best", BestBy::Score));
        assert_eq!(Best::load(&app.profile.store, "best"), Some(best));
    }
}

#[test]
fn the_pace_of_a_long_game_stays_short_and_true() {
    let mut pace = PaceLog::default();
    (0..720_000).for_each(|piece| pace.count_piece(piece * 500));
    let points = pace.pieces_a_second(360_000_000);
    assert!((24..=48).contains(&points.len()) && points.iter().all(|point| (point - 2.0).abs() < 0.01), "{points:?}");
}

/// Plays a mode in which each piece adds to a counter, for this many drops, and returns its stored best as text.
fn best_after(app: &mut App, mode: Value, drops: usize) -> Option<String> {
    let variant = json!({
        "counters": {"rank": {"show": "name", "names": ["LOW", "MIDDLE", "HIGH"]}},
        "triggers": {"Count": {"when": "lock", "then": [{"do": "add", "counter": "rank"}]}},
        "modes": {"zen": mode},
    });
    start(app, json!({"variant": variant, "mode": "zen"}));
    for _ in 0..drops {
        wait(app, 200.0);
        tap(app, Action::HardDrop);
    }
    app.end_game();
    wait(app, 100.0);
    let session = app.session().unwrap();
    Best::load(&app.profile.store, session.best_key().unwrap()).map(|best| best.headline(&session.start().rules))
}

#[test]
fn a_counter_or_the_fewest_pieces_can_rank_the_best() {
    let (app, by_counter) = (&mut new_app(), json!({"bestBy": "counter", "bestCounter": "rank"}));
    assert_eq!([1, 2, 1].map(|drops| best_after(app, by_counter.clone(), drops).unwrap()), ["MIDDLE", "HIGH", "HIGH"]);
    let by_pieces = json!({"bestBy": "fewestPieces", "goalCounter": "rank", "goalCount": 3});
    assert_eq!(best_after(app, by_pieces.clone(), 2), None);
    assert_eq!(best_after(app, by_pieces, 3).unwrap(), "3 pieces");
}

#[test]
fn one_line_is_written_in_the_singular() {
    assert_eq!([1, 1000].map(|lines| Best::measure_text(lines, BestBy::Lines)), ["1 line", "1,000 lines"]);
}
