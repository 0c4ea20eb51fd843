use crate::scenarios::*;

const GAP: &str = "XXX....XXX";

fn when(moment: &str, condition: &str, effects: Value) -> Value {
    json!({"when": moment, "if": condition, "then": effects})
}

fn add(counter: &str, value: &str) -> Value {
    json!({"do": "add", "counter": counter, "value": value})
}

fn go(stage: &str) -> Value {
    json!({"do": "stage", "stage": stage})
}

/// An I clears the upper of two rows, and an O follows a second later.
fn clear_a_line(variant: Value) -> Value {
    simulate(
        json!({"variant": variant, "board": [GAP, "XXXXXXXXX."], "queue": "IOT", "inputs": taps("hardDrop", [100, 1100]), "ticks": 1500}),
    )
}

#[test]
fn each_moment_fires_in_its_order_with_its_facts() {
    let say = |moment: &str, text: &str| {
        (moment.to_owned(), when(moment, "pieces < 2", json!([{"do": "say", "text": text}])))
    };
    let triggers: Value = [
        say("start", "start {height}"),
        say("spawn", "spawn {kind} {combo}"),
        say("lock", "lock {lines} {hardRows} {score}"),
        say("clear", "clear {chain} {crystals} {points} {level}"),
        say("levelUp", "level {level} {unknown}"),
        say("chainEnd", "end {lines} {height} {time}"),
    ]
    .into_iter()
    .collect();
    let result = clear_a_line(json!({"triggers": triggers, "logic": {"countLevel": {"linesPerLevel": 1}}}));
    let expected =
        ["start 2", "spawn I 0", "lock 1 18 36", "clear 1 10 100 1", "level 2 {unknown}", "end 1 1 520", "spawn O 1"];
    assert_eq!(each(&result, "say", "text"), expected);
}

#[test]
fn triggers_act_by_order_and_counters_keep_their_range() {
    let result = clear_a_line(json!({
        "counters": {"capped": {"start": 2, "highest": 5}, "debt": {"lowest": -4}, "product": {"start": 1}},
        "triggers": {
            "a": {"order": 2, "then": [{"do": "set", "counter": "product", "value": "product * 10"}]},
            "b": {"order": 1, "then": [add("product", "1"), add("capped", "9"), add("debt", "-9"), {"do": "addScore", "value": -9999}]},
        },
    }));
    assert_eq!(result["counters"], json!({"capped": 5, "debt": -4, "product": 20}));
    assert_eq!(result["score"], 36, "only the second drop's points are left");
}

#[test]
fn a_clear_can_send_garbage_to_oneself() {
    let result = clear_a_line(json!({"triggers": {"Backfire": {"then": [{"do": "receive", "value": "2 * lines"}]}}}));
    assert_eq!(ticks(&result, "garbage"), [1100, 1100]);
    let result = clear_a_line(json!({"triggers": {"Jab": {"then": [{"do": "send", "value": 3}]}}}));
    assert_eq!(result["sent"], 3);
}

#[test]
fn a_counter_is_a_goal_and_a_loss_comes_before_it() {
    let variant = |more: Value| {
        json!({
            "counters": {"singles": {}},
            "triggers": {"count": when("clear", "", json!([add("singles", "1"), more]))},
            "modes": {"marathon": {"goalCounter": "singles", "goalCount": 1}},
        })
    };
    let won = clear_a_line(variant(json!({"do": "sound", "sound": "Go"})));
    assert_eq!(json!([won["status"], won["goalReached"], won["tick"]]), json!(["finished", true, 100]));
    let lost = clear_a_line(variant(json!({"do": "lose"})));
    assert_eq!(json!([lost["status"], lost["cause"], lost["goalReached"]]), json!(["toppedOut", "lost", false]));
}

#[test]
fn a_formula_scores_in_place_of_the_table() {
    let variant =
        json!({"lists": {"times": [3, 7]}, "logic": {"scorePoints": {"formula": "points * times[lines] + hardRows"}}});
    assert_eq!(each(&clear_a_line(variant), "clear", "points"), [718]);
}

#[test]
fn a_stage_switches_the_rules_under_a_falling_piece_and_restarts_the_timers() {
    let variant = json!({
        "triggers": {"go": when("special", "", json!([go("fast")]))},
        "stages": {"fast": {"overrides": {
            "logic": {"pieceGravity": {"rowSeconds": 0.1}},
            "triggers": {"back": {"when": "timer", "every": 0.55, "then": [{"do": "stage"}]}},
        }}},
    });
    let result = simulate(json!({"variant": variant, "queue": "O", "inputs": taps("special", [10]), "ticks": 900}));
    assert_eq!((ticks(&result, "stage"), ticks(&result, "spawn")), (vec![10, 560], vec![0]));
    assert_eq!(lowest_row(&result), 19 - 5);
}

#[test]
fn a_stage_waits_for_the_chain_and_can_replace_the_well_and_the_pieces() {
    let others: Value = "IOTSZJL".chars().map(|kind| (kind.to_string(), Value::Null)).collect();
    let mut overrides = json!({"wellLayout": {"columns": 4}, "startingWell": ["X..X"], "pieceKinds": others});
    overrides["pieceKinds"]["a"] = json!({"cells": [[0, 0]]});
    let stages = json!({"next": {"keepsWell": false, "overrides": overrides}});
    let result = clear_a_line(json!({"triggers": {"on": {"then": [go("next")]}}, "stages": stages}));
    assert_eq!(ticks(&result, "stage"), [520]);
    assert_eq!(each(&result, "spawn", "kind"), ["I", "a", "a"]);
    assert_eq!(result["board"], json!(["a...", "X..X"]));
}

#[test]
fn a_stages_look_changes_neither_the_game_nor_its_best() {
    let variant = |overrides: Value| json!({"triggers": {"on": when("spawn", "", json!([go("s")]))}, "stages": {"s": {"overrides": overrides}}});
    let (plain, painted) = (variant(json!({})), variant(json!({"pieceKinds": {"T": {"color": "#123"}}})));
    assert_eq!(clear_a_line(plain.clone()), clear_a_line(painted.clone()));
    let key = |variant: &Value| document(variant).rules_key("marathon");
    assert_eq!(key(&plain), key(&painted));
    assert_ne!(key(&plain), key(&variant(json!({"previewSlots": {"hold": null}}))));
}

#[test]
fn a_trigger_can_save_a_game_that_tops_out() {
    let variant = json!({
        "counters": {"lives": {"start": 2}},
        "triggers": {"save": when("topOut", "lives > 0", json!([add("lives", "-1"), {"do": "emptyWell"}]))},
    });
    let result = simulate(json!({"variant": variant, "inputs": taps("hardDrop", (1..100).map(|drop| drop * 100))}));
    assert_eq!(json!([result["status"], result["counters"]["lives"]]), json!(["toppedOut", 0]));
    assert_eq!(ticks(&result, "freshStart").len(), 2);
}

#[test]
fn triggers_that_set_each_other_off_come_to_an_end_within_the_tick() {
    let run = |triggers: Value, stage: Value| {
        let variant = json!({"counters": {"runs": {}}, "triggers": triggers, "stages": {"s": stage}});
        let result = simulate(json!({"variant": variant, "ticks": 5}));
        assert!((2..400).contains(&result["counters"]["runs"].as_i64().unwrap()), "{}", result["counters"]);
        result["status"].clone()
    };
    let again = |moment: &str| when(moment, "", json!([add("runs", "1"), go("s"), go("s")]));
    assert_eq!(run(json!({"a": again("start"), "b": again("stage")}), json!({})), "playing");
    assert_eq!(run(json!({"a": again("spawn")}), json!({"keepsWell": false})), "playing");
    let blocked = json!({"keepsWell": false, "overrides": {"startingWell": vec!["XXXXXXXXX."; 22]}});
    assert_eq!(run(json!({"a": again("start"), "b": again("topOut")}), blocked), "toppedOut");
    let seesaw = |moment: &str| {
        when(moment, "", json!([add("runs", "1"), {"do": "setLevel", "value": 1}, {"do": "setLevel", "value": 2}]))
    };
    assert_eq!(run(json!({"a": seesaw("start"), "b": seesaw("levelUp")}), json!({})), "playing");
}

#[test]
fn a_stage_can_rest_before_its_first_piece_which_is_the_one_that_was_in_play() {
    let triggers = json!({"Rest": when("special", "", json!([go("s")]))});
    let variant = json!({"triggers": triggers, "stages": {"s": {"pauseSeconds": 1.5}}});
    let result = simulate(json!({"variant": variant, "queue": "TI", "inputs": taps("special", [100]), "ticks": 2000}));
    assert_eq!(json!([ticks(&result, "spawn"), each(&result, "spawn", "kind")]), json!([[0, 1600], ["T", "T"]]));
}

#[test]
fn only_a_very_large_well_is_laid_out_less_often_than_a_timer_asks() {
    let stages_in_five_seconds = |columns: u32, rows: u32| {
        let variant = json!({
            "wellLayout": {"columns": columns, "rows": rows},
            "colors": {"R": {}, "G": {}, "B": {}},
            "matches": {"three": {"size": 3}},
            "scatter": {"crystals": "RGB", "count": columns * rows / 2, "rows": rows / 2},
            "stages": {"s": {"keepsWell": false}},
            "triggers": {"Again": {"when": "timer", "every": 0.01, "then": [go("s")]}},
        });
        ticks(&simulate(json!({"variant": variant, "ticks": 5000})), "stage")
    };
    assert_eq!(stages_in_five_seconds(10, 22).len(), 500);
    let large = stages_in_five_seconds(40, 100);
    assert!((20..200).contains(&large.len()) && large.last() > Some(&4800), "{large:?}");
}

#[test]
fn a_scatter_fills_the_largest_well_unless_its_matches_are_very_large() {
    let scattered = |size: u32| {
        let variant = json!({
            "wellLayout": {"columns": 40, "rows": 100},
            "colors": {"R": {}, "G": {}, "B": {}, "Y": {}},
            "matches": {"one": {"size": size}, "two": {"shape": "run", "size": size}},
            "scatter": {"crystals": "RGBY", "count": 3600, "rows": 95},
        });
        start(&json!({"variant": variant})).game().well().crystals().count()
    };
    assert_eq!(scattered(4), 3600);
    assert!((1000..2000).contains(&scattered(100)), "{}", scattered(100));
}

#[test]
fn every_example_of_the_manual_is_a_variant_without_warnings() {
    use crystal_cascade::internals::tuning::{Document, formula, warnings};
    let manual = include_str!("../../docs/triggers.md");
    let examples: Vec<&str> = manual.split("```json").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let patch: Value = serde_json::from_str(example).unwrap();
        assert_eq!(warnings(&Document::stock(), &patch, &document(&patch)), [], "{example}");
    }
    let names = formula::Fact::NAMES
        .iter()
        .map(ToString::to_string)
        .chain(formula::FUNCTIONS.iter().map(|function| function.usage()));
    assert_eq!(names.filter(|name| !manual.contains(&format!("| `{name}` |"))).collect::<Vec<_>>(), [""; 0]);
}
