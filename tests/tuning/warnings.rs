use crate::scenarios::{Value, json, patch};
use crystal_cascade::internals::tuning::{Document, built_in, warnings};

fn warned(patch: &Value) -> Vec<String> {
    warnings(&Document::stock(), patch, &crate::patched(patch)).iter().map(ToString::to_string).collect()
}

fn gravity(keys: Value) -> Value {
    json!({"logic": {"pieceGravity": keys}})
}

#[test]
fn what_is_surely_not_meant_gets_one_warning_that_names_its_key() {
    let sprint = |keys: Value| json!({"modes": {"sprint": keys}});
    let saying = |text: &str| json!({"triggers": {"a": {"then": [{"do": "say", "text": text}]}}});
    for (patch, expected) in [
        (
            json!({"modes": {"marathon": {"goalLevel": 50}}}),
            "modes.marathon.goalLevel is 50, which cannot be reached: logic.countLevel.lastLevel is 20",
        ),
        (sprint(json!({"goalLevel": 5})), "modes.sprint.goalLevel is 5, which cannot be reached: levelClimbs is false"),
        (
            sprint(json!({"goalGarbage": 5})),
            "modes.sprint.goalGarbage is 5, which cannot be reached: the well gets 0 rows",
        ),
        (
            sprint(json!({"overrides": {"queue": {"fixed": "II", "afterFixed": "end"}}})),
            "modes.sprint.goalLines is 40, which cannot be reached: queue.fixed ends",
        ),
        (
            json!({"logic": {"countLevel": {"firstLevel": 0}}}),
            "logic.countLevel.firstLevel is 0, so clears score nothing below level 1",
        ),
        (json!({"handling": {"dasCut": 17}}), "handling.dasCut is 17, which counts as seconds; write \"17 ms\""),
        (
            gravity(json!({"lockDelaySeconds": {"1": 0.5, "10": 300}})),
            "logic.pieceGravity.lockDelaySeconds.10 is 300, which counts as seconds",
        ),
        (
            sprint(json!({"overrides": {"handling": {"dropGuard": 50}}})),
            "modes.sprint.overrides.handling.dropGuard is 50, which",
        ),
        (
            json!({"pieceKinds": {"s": null}}),
            "pieceKinds.s is null, but there is no such entry to remove; did you mean \"S\"?",
        ),
        (
            json!({"modes": {"sprnt": null}}),
            "modes.sprnt is null, but there is no such entry to remove; did you mean \"sprint\"?",
        ),
        (
            gravity(json!({"rowSeconds": 1, "rowsPer256Frames": 9})),
            "logic.pieceGravity.rowsPer256Frames has no effect, because logic.pieceGravity.rowSeconds",
        ),
        (
            gravity(json!({"rowSeconds": 1, "curveStartSeconds": 0.5})),
            "logic.pieceGravity.curveStartSeconds has no effect",
        ),
        (
            json!({"modes": {"zen": {"overrides": gravity(json!({"rowSeconds": 1}))}}}),
            "modes.zen.overrides.logic.pieceGravity.rowSeconds has no effect, because modes.zen.fallSeconds",
        ),
        (json!({"kicks": {"long": {"up-left": [[1, 0]]}}}), "kicks.long.up-left has no [0,0]"),
        (json!({"pieceKinds": {"I": {"canTwist": true}}}), "pieceKinds.I.canTwist is true, but twistCorners do not"),
        (json!({"counters": {"idle": {}}}), "counters.idle never changes"),
        (json!({"stages": {"two": {}}}), "stages.two never begins"),
        (
            saying("LEVEL {levle}"),
            "triggers.a.then[0].text shows {levle} as it stands, since no counter has that name; did you mean \"level\"?",
        ),
    ] {
        let found = warned(&patch);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{patch}: {found:#?}");
    }
}

#[test]
fn a_counter_that_the_panel_has_no_room_for_is_named() {
    let keys = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
    let then = keys.map(|key| json!({"do": "add", "counter": key}));
    let mut patch =
        json!({"counters": Value::from_iter(keys.map(|key| (key, json!({})))), "triggers": {"a": {"then": then}}});
    patch["counters"]["c"]["order"] = 1.into();
    assert_eq!(warned(&patch), ["counters.c.show has no effect: the panel has room for 8 counters, so hide one"]);
    patch["counters"]["a"]["show"] = "hidden".into();
    assert_eq!(warned(&patch), [""; 0]);
}

#[test]
fn what_is_meant_gets_none() {
    let meant = [
        json!({"handling": {"dasCut": "17 s"}, "pieceKinds": {"S": null}, "modes": {"ultra": {"timeLimit": 600}}}),
        json!({"logic": {"countLevel": {"firstLevel": 0}, "scorePoints": {"multiplierBonus": 1}}}),
        json!({"pieceKinds": {"I": {"canTwist": true}}, "twistRule": "immobile"}),
        json!({"pieceKinds": {"L": {"canTwist": true}}, "kicks": {"long": {"up-left": [], "up-right": [[1, 0], [0, 0]]}}}),
        gravity(json!({"rowSeconds": {"1": 1, "10": 0}, "rowsPer256Frames": 512})),
    ];
    for patch in meant.into_iter().chain(built_in::IDS.iter().map(|id| patch(id))) {
        assert_eq!(warned(&patch), [""; 0], "{}", patch.get("about").unwrap_or(&patch));
    }
}

#[test]
fn each_hint_holds_a_patch_that_works() {
    for key in [
        "hold",
        "width",
        "height",
        "gravity",
        "next",
        "ghost",
        "das",
        "arr",
        "lockDelay",
        "pieces",
        "score",
        "goal",
        "level",
    ] {
        let refusal = Document::stock().patched(&json!({key: 0})).unwrap_err().to_string();
        let example: Value =
            serde_json::from_str(&refusal[refusal.find('{').expect(&refusal)..=refusal.rfind('}').unwrap()]).unwrap();
        assert_eq!(warned(&example), [""; 0], "{refusal}");
    }
}
