use super::*;
use crystal_cascade::internals::app::editor::library::{Library, file_name, name_of};

#[test]
fn the_first_stored_format_opens() {
    let library = Library::from_json(&serde_json::from_str(include_str!("../formats/samples/library-1.json")).unwrap());
    let names: Vec<_> = library.variants().iter().map(|variant| name_of(variant.patch)).collect();
    assert_eq!(names, ["Half done", "No S"]);
    let draft = library.open(2).unwrap();
    assert_eq!(*draft.value(&Path::of("wellLayout.columns")), "wide");
    assert_eq!(in_force(&draft, "wellLayout.columns"), 12);
    assert_eq!(draft.entered().unread_text.as_deref(), Some("{\"wellLayout\": "));
}

#[test]
fn a_draft_with_faults_is_stored_whole() {
    let (mut draft, mut library) = (fresh(), Library::default());
    type_in(&mut draft, "wellLayout.columns", "7x");
    let id = library.keep(None, &draft);
    let again = Library::from_json(&library.into_json()).open(id).unwrap();
    assert_eq!((again.entered(), again.good()), (draft.entered(), draft.good()));
}

#[test]
fn entries_that_cannot_be_used_are_left_as_they_are() {
    let strange = json!([7, {"id": 1, "patch": "later format"}]);
    let mut library = Library::from_json(&json!({"version": 1, "variants": strange}));
    assert!(library.variants().is_empty() && library.open(1).is_none());
    assert_eq!(library.keep(None, &fresh()), 2);
    library.remove(2);
    assert_eq!(library.into_json()["variants"], strange);
}

#[test]
fn a_file_is_named_after_its_variant() {
    for (name, file) in [("Wide & wild!", "wide-wild.json"), ("../..", "variant.json"), ("", "untitled-variant.json")] {
        assert_eq!(file_name(&json!({"about": {"name": name}})), file);
    }
}
