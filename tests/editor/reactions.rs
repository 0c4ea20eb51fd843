//! Triggers, counters, lists, stages and the attack table, through the form alone.

use super::*;

fn pick(app: &mut App, name: &str, value: &str) {
    screens::type_into(app, name, value);
    screens::send(app, name, On::Change, &Event::typed(value));
}

#[test]
fn a_trigger_is_put_together_from_choices_and_makes_the_counter_that_it_needs() {
    let mut app = new_editor();
    press(&mut app, &["Triggers", "Add a trigger"]);
    pick(&mut app, "Trigger 1: when", "lock");
    pick(&mut app, "Trigger 1: condition", "lines >= 4");
    pick(&mut app, "Trigger 1: action 1", "add");
    press(&mut app, &["Trigger 1: add an action"]);
    pick(&mut app, "Trigger 1: action 2", "receive");
    fill(&mut app, "Trigger 1: action 2: value", "count * 2");
    assert_eq!(draft(&app).faults(), []);
    let trigger = in_force(draft(&app), "triggers.Trigger 1");
    assert_eq!((&trigger["when"], &trigger["if"]), (&json!("lock"), &json!("lines >= 4")));
    assert_eq!((&trigger["then"][0]["counter"], &trigger["then"][1]["value"]), (&json!("count"), &json!("count * 2")));
}

#[test]
fn a_formulas_fault_is_named_as_it_is_typed() {
    let mut app = new_editor();
    press(&mut app, &["Triggers", "Add a trigger"]);
    screens::type_into(&mut app, "Trigger 1: if", "chain > 1 and lnies");
    let words = screens::words(&app);
    assert!(
        words.contains("The condition") && words.contains("character 15") && words.contains("did you mean"),
        "{words}"
    );
    screens::type_into(&mut app, "Trigger 1: if", "chain > 1 and lines");
    assert_eq!(draft(&app).faults(), []);
}

#[test]
fn a_counters_new_name_is_followed_in_formulas_and_call_outs() {
    let then = json!([{"do": "add", "counter": "gem", "value": "gem+gems"}, {"do": "say", "text": "gem {gem}"}]);
    let mut draft = Draft::new(json!({"counters": {"gem": {}, "gems": {}}, "triggers": {"A": {"then": then}}}));
    draft.rename_entry(&Path::of("counters.gem"), "ruby").unwrap();
    let then = in_force(&draft, "triggers.A.then");
    assert_eq!([&then[0]["counter"], &then[0]["value"], &then[1]["text"]], ["ruby", "ruby+gems", "gem {ruby}"]);
}

#[test]
fn lists_and_names_are_typed_on_one_line() {
    let mut app = new_editor();
    press(&mut app, &["Counters", "Add to Counters", "Add to Lists"]);
    fill(&mut app, "Names", "Low, Very high");
    fill(&mut app, "Lists 1", "0, 8 16");
    assert_eq!(in_force(draft(&app), "counters.counter1.names"), json!(["Low", "Very high"]));
    assert_eq!(in_force(draft(&app), "lists.list1"), json!([0, 8, 16]));
}

#[test]
fn a_stages_own_tables_are_edited_in_the_form() {
    let mut app = new_editor();
    press(&mut app, &["Stages", "Add to Stages", "Edit its own tables"]);
    fill(&mut app, "Fall time", "2");
    let overrides = json!({"logic": {"pieceGravity": {"rowSeconds": 2}}});
    assert_eq!(*patch(draft(&app)), json!({"stages": {"stage1": {"overrides": overrides}}}));
}

#[test]
fn the_attack_table_is_a_grid() {
    let mut app = new_editor();
    press(&mut app, &["Attack"]);
    fill(&mut app, "Full twist, 4 cleared: lines sent", "9");
    assert_eq!(in_force(draft(&app), "attack.full"), json!({"1": 2, "2": 4, "3": 6, "4": 9}));
}

#[test]
fn another_action_does_not_inherit_the_example_of_a_new_one() {
    let mut app = new_editor();
    press(&mut app, &["Triggers", "Add a trigger", "Trigger 1: add an action"]);
    pick(&mut app, "Trigger 1: action 1", "lose");
    pick(&mut app, "Trigger 1: action 2", "receive");
    let then = in_force(draft(&app), "triggers.Trigger 1.then");
    assert_eq!([&then[0]["text"], &then[1]["value"]], ["", "1"]);
}
