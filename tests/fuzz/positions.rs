//! What opens as a practice position: its own code, and a fumen.

use crate::apps::{self, Action, App, json};
use crate::codes::{recorded_games, sealed, stored_block, with_changed_deflate_data};
use crate::fuzz;
use crate::mutation::Mutator;
use crate::tables::is_explained;
use crystal_cascade::internals::model::Point;
use crystal_cascade::internals::share::{fumen, link, position, read_pasted};
use crystal_cascade::internals::training::{Drill, fumen_of_replay};
use crystal_cascade::internals::tuning::Document;
use std::rc::Rc;

/// Does with an opened position what a player would. What comes of it must open again.
fn practise(app: &mut App) {
    app.mirror_position();
    app.paint(Point::new(0, 0), true);
    app.go_back();
    apps::wait(app, 3100.0);
    [Action::Hold, Action::Clockwise, Action::HardDrop].into_iter().for_each(|action| apps::tap(app, action));
    app.undo();
    let code = app.position_code().unwrap();
    apps::open_position(app, &code).unwrap();
    app.go_to_menu();
    app.cues.clear();
}

#[test]
fn position_codes() {
    let colors = json!({"colors": {"r": {}, "g": {}}, "matches": {"group": {}}, "wellLayout": {"columns": 6}});
    let headers = [
        json!({"mode": "zen", "seed": 7, "board": ["XXX....XXX", "LLL.SS.###"], "queue": "IT", "hold": "O", "skipped": 3}),
        json!({"mode": "marathon", "level": 5, "piece": {"rotation": "right", "column": 3, "row": 5}}),
        json!({"board": ["XXXXXXXXX."], "marks": [{"column": 0, "row": 0, "power": "F"}], "resolve": true}),
        json!({"variant": colors, "board": ["rgX..."], "queue": "O", "crystals": "rrgg"}),
    ];
    let make = |mutator: &mut Mutator| {
        let (header, has_gravity) = (mutator.pick(&headers), mutator.below(2) as u8);
        let content = |header: &[u8]| [&[has_gravity], header].concat();
        let code = || position::FORMAT.pack(&content(header.to_string().as_bytes()));
        match mutator.below(8) {
            0 => mutator.bytes(link("", &code()).as_bytes()),
            1 => with_changed_deflate_data(&code(), mutator),
            _ => sealed("P1", &stored_block(&content(&mutator.json_text(header)))).into(),
        }
    };
    let mut app = apps::new_app();
    fuzz("position codes", make, |input| {
        let opened =
            read_pasted(input).and_then(|address| apps::open_position(&mut app, &address.position.unwrap_or_default()));
        opened.inspect(|()| practise(&mut app)).inspect_err(|faults| assert!(is_explained(faults))).is_ok()
    });
}

#[test]
fn fumens() {
    let samples = recorded_games().into_iter().map(|replay| fumen_of_replay(&Rc::new(replay)).unwrap());
    let quiz = fumen::Page {
        board: vec!["LLLXXXXXX.".into(), "LXXXXXXXX.".into()],
        queue: "TIO".into(),
        ..Default::default()
    };
    let codes: Vec<String> = samples.chain([fumen::write(&[quiz]).unwrap()]).collect();
    let (rules, mut app) = (Document::stock().rules(Some("zen")).unwrap(), apps::new_app());
    let make = |mutator: &mut Mutator| {
        let code = mutator.pick(&codes);
        mutator.bytes(code.as_bytes())
    };
    fuzz("fumens", make, |input| {
        let text = String::from_utf8_lossy(input);
        let Ok(pages) = fumen::read(&text).inspect_err(|faults| assert!(is_explained(faults))) else { return false };
        assert_eq!(fumen::read(&fumen::write(&pages).unwrap()).unwrap().len(), pages.len());
        if app.open_fumen(&text).inspect_err(|faults| assert!(is_explained(faults))).is_ok() {
            app.turn_page(pages.len() - 1);
            practise(&mut app);
        }
        Drill::of_pages(&rules, String::new(), &pages).is_ok()
    });
}
