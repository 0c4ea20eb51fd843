use crate::{code, narrow};
use crystal_cascade::internals::share::envelope::Format;
use crystal_cascade::internals::share::variant::FORMAT;
use crystal_cascade::internals::share::{Address, VariantSource, link, read_pasted};
use crystal_cascade::internals::tuning::built_in;

const HOME: &str = "https://example.org/V2/game/?from=chat&v=3";

fn read(text: &str) -> Address {
    read_pasted(text.as_bytes()).unwrap_or_else(|faults| panic!("{text}: {faults}"))
}

fn refusal(text: &str) -> String {
    read_pasted(text.as_bytes()).expect_err(text).to_string()
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(joint)
}

#[test]
fn a_link_or_code_opens_however_a_chat_dressed_it() {
    let code = code(&narrow());
    #[rustfmt::skip]
    let dressings = [
        "@", "  @\t\r\n", "<@>", "(@)", "[@]", "{@}", "\"@\"", "“@”", "`@`", "**@**", "_@_", "@.", "(@).", "@!?", "@==",
        "@,", "@。", "Try this: @ and tell me", "My #1 pick: @", "@\nSent from my phone", "[narrow](@)", "[@](@)",
        "\u{feff}@\u{200b}", "```\n@\n```",
    ];
    for plain in [link(HOME, &code), link("", &code), format!("v={code}"), code.clone()] {
        let mut texts: Vec<String> = dressings.iter().map(|dressing| dressing.replace('@', &plain)).collect();
        for joint in ["\n", "\r\n", " ", "\n> ", "\n    ", "\u{ad}", "\u{200b}"] {
            texts.extend((1..80).map(|width| wrapped(&plain, width, joint)));
        }
        for text in texts {
            assert_eq!(read(&text).variant, Some(VariantSource::Code(narrow())), "{text}");
        }
    }
}

#[test]
fn an_escaped_link_opens() {
    let code = code(&narrow());
    let escaped = format!("https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23v%3D{code}%26seed%3D5&data=1");
    assert_eq!(read(&escaped).variant, Some(VariantSource::Code(narrow())));
    let in_the_bar = format!("#v={}%29.", wrapped(&code, 20, "%20"));
    assert_eq!(Address::read(&in_the_bar).unwrap().variant, Some(VariantSource::Code(narrow())));
}

#[test]
fn mode_and_seed_are_read_in_any_order() {
    let code = code(&narrow());
    let expected = Address {
        variant: Some(VariantSource::Code(narrow())),
        mode: Some("zen".into()),
        seed: Some(9_007_199_254_740_991),
        ..Address::default()
    };
    for text in [
        format!("#v={code}&mode=zen&seed=9007199254740991"),
        format!("({HOME}#seed=9007199254740991&other=1&v={code}&mode=zen)."),
        format!("#mode=zen&amp;v={code}&amp;seed=9007199254740991. Beat that!"),
        wrapped(&format!("{HOME}#v={code}&mode=zen&seed=9007199254740991."), 3, "\r\n"),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
    assert_eq!(read("#mode=dig%20%26%20run").mode.unwrap(), "dig & run");
    for seed in ["-1", "1.5", "9007199254740992", "lucky"] {
        assert!(refusal(&format!("#seed={seed}")).contains("from 0 to 9007199254740991"));
    }
    assert_eq!(Address::read("#top").unwrap(), Address::default());
}

#[test]
fn replay_and_position_codes_are_handed_on_whole() {
    let [replay, position] = [b'R', b'P'].map(|letter| Format { letter, ..FORMAT }.pack(b"some game"));
    assert_eq!(read(&format!("<{}>", wrapped(&link(HOME, &replay), 9, "\n"))).replay.unwrap(), replay);
    assert_eq!(read(&format!("{replay}.")).replay.unwrap(), replay);
    assert_eq!(read(&link(HOME, &position)).position.unwrap(), position);
    assert_eq!(read(&position).position.unwrap(), position);
}

#[test]
fn every_built_in_id_is_read() {
    for id in built_in::IDS {
        for text in [id.to_string(), format!(" {}\n", id.to_uppercase()), format!("({HOME}#v={id}).")] {
            assert_eq!(read(&text).variant, Some(VariantSource::BuiltIn(id)));
        }
    }
    assert!(refusal("nonesuch").contains("\"nonesuch\" is not a share code or a built-in variant"));
}

#[test]
fn json_is_a_patch_even_when_it_mentions_a_link() {
    let mut patch = narrow();
    patch["about"]["description"] = link(HOME, &code(&narrow())).into();
    for text in [format!("{patch}"), format!("// mine\n{patch:#}"), format!("```json\n{patch:#}\n```")] {
        assert_eq!(read(&text).variant, Some(VariantSource::Patch(patch.clone())));
    }
    assert!(refusal("{\"wellLayout\": {").contains("ends too early"));
    assert!(refusal("{wellLayout: {columns: 6}}").contains("line 1, column 2"));
}

#[test]
fn what_holds_nothing_says_so() {
    assert!(refusal(" \n").contains("empty"));
    assert!(refusal("https://example.org/game/").contains("holds no variant"));
    assert!(refusal("https://example.org/game/#v=").contains("cut short"));
}
