//! Invitations and brokers' addresses, as people type and paste them.

use crate::peers::invitation;
use crystal_cascade::internals::net::{Broker, Invitation};
use crystal_cascade::internals::share::{link, read_pasted};

fn opened(pasted: &str) -> Result<Invitation, String> {
    let address = read_pasted(pasted.as_bytes()).map_err(|faults| faults.to_string())?;
    Invitation::open(&address.invitation.ok_or("no invitation")?).map_err(|faults| faults.to_string())
}

#[test]
fn an_invitation_opens_as_a_link_as_a_code_and_from_a_chat() {
    let code = invitation(1).code();
    let (link, (start, end)) = (link("https://example.org/game/", &code), code.split_at(30));
    assert!(link.starts_with("https://example.org/game/#j=J1") && code.len() < 90);
    for pasted in [link.clone(), code.clone(), format!("Join me: <{link}>!"), format!("code: \"{start}\r\n> {end}\".")]
    {
        assert_eq!(opened(&pasted), Ok(invitation(1)), "{pasted}");
    }
    assert_eq!(opened(include_str!("../formats/samples/invitation-1.txt")), Ok(invitation(1)));
}

#[test]
fn a_cut_invitation_or_a_wrong_secret_says_so() {
    let code = invitation(1).code();
    assert!(opened(&code[..40]).unwrap_err().contains("cut short"));
    for place in 10..code.len() {
        let wrong = if &code[place..=place] == "A" { "B" } else { "A" };
        let refusal = opened(&format!("{}{wrong}{}", &code[..place], &code[place + 1..])).unwrap_err();
        assert!(refusal.contains("This invitation code has been altered"), "{place}: {refusal}");
    }
}

#[test]
fn a_brokers_address_is_read_as_it_is_usually_written() {
    let read = |text| Broker::parse(text).map(|broker| broker.socket_address());
    for (typed, address) in [
        (" WSS://Broker.Example.org:8884/mqtt\n", "wss://broker.example.org:8884/mqtt"),
        ("broker.example.org/mqtt", "wss://broker.example.org/mqtt"),
        ("http://192.168.1.20:8080", "ws://192.168.1.20:8080/"),
        ("ws://[::1]:9001?key=1", "ws://[::1]:9001/?key=1"),
        ("wss://trusted.example.org@other.example.org/", "wss://other.example.org/"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(address));
    }
    assert!(read("mqtt://broker.example.org:1883").unwrap_err().contains("WebSocket"));
    for typed in ["", "wss://", "ws://a b/", "ws://host:99999", "ws://hоst/", "ws://a\\b/", "ws://host/#x", "/mqtt"] {
        assert!(read(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_sites_broker_may_be_a_path_on_its_own_origin() {
    let read = |setting| Broker::of_site(setting, "https://example.org:8443/game/index.html?x=/#v=1").unwrap();
    assert_eq!(read("/mqtt").socket_address(), "wss://example.org:8443/mqtt");
    assert_eq!(read("./mqtt").socket_address(), "wss://example.org:8443/game/mqtt");
    assert_eq!(read("ws://127.0.0.1:9001/").socket_address(), "ws://127.0.0.1:9001/");
}
