use crate::scenarios::*;

fn dealt(seed: u64, queue: &str, count: usize) -> String {
    let result = simulate(
        json!({"mode": "zen", "seed": seed, "queue": queue, "inputs": taps("hardDrop", (1..count as i64).map(|piece| piece * 500)), "ticks": count * 500}),
    );
    each(&result, "spawn", "kind").iter().map(|kind| kind.as_str().unwrap()).collect()
}

#[test]
fn every_bag_holds_each_kind_once() {
    let kinds = dealt(3, "", 70);
    assert_eq!(kinds.len(), 70);
    for bag in kinds.as_bytes().chunks(7) {
        let mut bag = bag.to_vec();
        bag.sort_unstable();
        assert_eq!(bag, b"IJLOSTZ");
    }
}

#[test]
fn the_seed_decides_the_pieces_with_all_of_its_bits() {
    assert_eq!(dealt(5, "", 21), dealt(5, "", 21));
    assert_ne!(dealt(5, "", 21), dealt(6, "", 21));
    assert_ne!(dealt(5, "", 21), dealt(5 + (1 << 52), "", 21));
}

#[test]
fn every_kind_is_about_as_likely_to_come_first() {
    let mut start = read(&json!({})).unwrap().start;
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..7000 {
        start.setup.seed = seed;
        *counts.entry(start.game().next_in_queue().unwrap().kind).or_insert(0) += 1;
    }
    assert!(counts.len() == 7 && counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn the_randomizer_starts_from_its_beginning_after_a_given_queue() {
    assert_eq!(dealt(9, "TTT", 17), format!("TTT{}", dealt(9, "", 14)));
}

#[test]
fn hold_swaps_once_a_piece_and_brings_it_back_upright() {
    let mut inputs = vec![json!([1, "clockwise", "tap"]), json!([2, "hold", "tap"]), json!([3, "hold", "tap"])];
    let result = simulate(json!({"queue": "TIOSZLJ", "inputs": inputs}));
    assert_eq!((&result["hold"], &result["piece"]["kind"]), (&json!("T"), &json!("I")));
    assert_eq!(result["queue"], json!(["O", "S", "Z", "L", "J"]));

    inputs.extend([json!([4, "hardDrop", "tap"]), json!([100, "hold", "tap"])]);
    let result = simulate(json!({"queue": "TIOSZLJ", "inputs": inputs}));
    assert_eq!(result["hold"], "O");
    assert_eq!(cells(&result), [(3, 19), (4, 19), (4, 20), (5, 19)]);
}

#[test]
fn the_slots_decide_previews_and_hold() {
    let variant = json!({"previewSlots": {"hold": null, "next3": null, "next4": null, "next5": null}});
    let result = simulate(json!({"variant": variant, "queue": "TIO", "inputs": [[1, "hold", "tap"]]}));
    assert_eq!(
        (&result["hold"], &result["piece"]["kind"], &result["queue"]),
        (&Value::Null, &json!("T"), &json!(["I", "O"]))
    );
}

#[test]
fn in_any_width_every_piece_spawns_inside_and_reaches_both_walls() {
    for columns in [4, 5, 15, 40] {
        for kind in "IOTSZJL".chars() {
            let run = |key: &str| {
                let variant = json!({"wellLayout": {"columns": columns}});
                cells(&simulate(json!({"variant": variant, "queue": kind, "inputs": [[0, key, "down"]], "ticks": 900})))
            };
            assert_eq!(run("left")[0].0, 0, "{kind} in {columns}");
            assert_eq!(run("right")[3].0, columns - 1, "{kind} in {columns}");
        }
        let row = format!("....{}", "X".repeat(columns as usize - 4));
        let inputs = json!([[0, "left", "down"], [900, "hardDrop", "tap"]]);
        let result = simulate(
            json!({"variant": {"wellLayout": {"columns": columns}}, "board": [row], "queue": "I", "inputs": inputs}),
        );
        assert_eq!(result["lines"], 1);
    }
}
