//! What comes from a broker and from other members of a room.

use crate::codes::{sealed, stored_block, with_changed_deflate_data};
use crate::network::{Network, Weather};
use crate::peers::{Peer, brawl, invitation};
use crate::tables::is_explained;
use crate::{fuzz, mutation::Mutator};
use crystal_cascade::internals::model::Action::{HardDrop, Left};
use crystal_cascade::internals::net::wire::{self, Chain, Cipher};
use crystal_cascade::internals::net::{
    Emote, Incoming, Invitation, Keepsake, LogPart, Packet, Room, Standing, Visitor,
};
use crystal_cascade::internals::share::invitation::FORMAT;
use crystal_cascade::internals::share::{link, read_pasted};
use serde_json::Value;

/// A host and a guest in a round, and the text of all that they have said.
struct Scene {
    network: Network,
    peers: [Peer; 2],
    now: f64,
    said: Vec<Vec<u8>>,
}

fn cipher() -> Cipher {
    Cipher::new(invitation(1).secret)
}

impl Scene {
    fn new() -> Scene {
        let network = Network::new(1, Weather::default());
        network.state().published = Some(Vec::new());
        let peer = |seed| Peer::new(network.transport(network.add_line()), invitation(1), seed, "Opal", Value::Null);
        let mut scene = Scene { peers: [peer(1).hosting(&brawl()), peer(2)], network, now: 0.0, said: Vec::new() };
        for peer in &mut scene.peers {
            (peer.room.is_ready, peer.keys) = (true, &[HardDrop, Left]);
            peer.room.show_emote(Emote::Hello);
        }
        (0..45).for_each(|_| scene.step(100.0));
        let published = scene.network.state().published.take().unwrap();
        scene.said = published.iter().map(|(_, payload)| cipher().decrypt(payload).unwrap()).collect();
        scene
    }

    fn step(&mut self, milliseconds: f64) {
        self.now += milliseconds;
        self.network.state().now = self.now;
        self.peers.iter_mut().for_each(|peer| peer.step(self.now));
    }

    /// Signs a packet again as its author would, so that it reaches the code behind the signature.
    fn signed(&self, packet: Packet) -> Packet {
        match packet {
            Packet::Said { author, message, .. } => {
                Packet::said(&self.peers[usize::from(author != self.peers[0].room.id())].identity, message)
            }
            Packet::Log(part) => {
                let (seat, lineup) = (usize::from(part.seat) % 2, self.peers[0].room.round().unwrap().lineup());
                let entries = [&self.peers[1 - seat].played().seats()[seat].log().entries[..], &part.entries].concat();
                let promise = part.seal.promise.max(self.peers[seat].played().game().tick() + 1);
                let seal = Chain::new(&lineup.tag(), seat).append(&self.peers[seat].identity, &entries, promise, 0);
                Packet::Log(LogPart { entries, seal, ..part })
            }
        }
    }
}

fn mutations_of(samples: &[Vec<u8>]) -> impl FnMut(&mut Mutator) -> Vec<u8> {
    move |mutator| {
        let sample = mutator.pick(samples);
        mutator.bytes(sample)
    }
}

#[test]
fn packets() {
    let (cipher, samples) = (cipher(), Scene::new().said);
    fuzz("packets", mutations_of(&samples), |text| {
        assert!(wire::read(&cipher, text).is_err(), "nothing is read without the secret");
        let packet = wire::read(&cipher, &cipher.encrypt(text));
        packet.inspect(|packet| assert!(wire::read(&cipher, &wire::write(&cipher, packet)).is_ok())).is_ok()
    });
}

#[test]
fn packets_that_a_member_has_signed() {
    let (mut scene, mut heard) = (Scene::new(), 0);
    let (cipher, samples) = (cipher(), scene.said.clone());
    fuzz("signed packets", mutations_of(&samples), |text| {
        let Ok(packet) = wire::read(&cipher, &cipher.encrypt(text)) else { return false };
        heard += 1;
        // By then the room is too broken for much to reach its round.
        if heard % 40 == 0 {
            scene = Scene::new();
        }
        let payload = wire::write(&cipher, &scene.signed(packet));
        scene.network.state().publish(&cipher.topic(), &payload);
        scene.step(60.0);
        true
    });
}

#[test]
fn a_brokers_stream() {
    let (topic, host) = (cipher().topic(), Scene::new().said);
    let publish = [&[0x30, 29, 0, topic.len() as u8], topic.as_bytes(), &host[0][..8]].concat();
    let stream = [&[0x20, 2, 0, 0, 0x90, 3, 0, 1, 0][..], &publish, &publish].concat();
    let network = Network::new(1, Weather::default());
    let line = network.add_line();
    let room = Peer::new(network.transport(line), invitation(1), 1, "Opal", Value::Null);
    let identity = room.identity;
    network.state().manner = crate::network::Manner::Hangs;
    fuzz("a broker's stream", mutations_of(&[stream]), |bytes| {
        let visitor = Visitor { identity: identity.clone(), name: "Opal".into(), handling: Value::Null };
        let mut room = Room::join(network.transport(line), invitation(1), visitor);
        room.poll(0.0, None);
        network.state().deliver(line, 0, Incoming::Bytes(bytes.to_vec()));
        room.poll(0.0, None);
        network.line(line).opened.clear();
        !matches!(room.standing(), Standing::Failed(_))
    });
}

#[test]
fn invitations() {
    let code = invitation(1).code();
    let content = FORMAT.unpack(&code).unwrap();
    let make = |mutator: &mut Mutator| match mutator.below(4) {
        0 => mutator.bytes(link("https://example.org/", &code).as_bytes()),
        1 => with_changed_deflate_data(&code, mutator),
        _ => sealed(&code[..2], &stored_block(&mutator.bytes(&content))).into(),
    };
    fuzz("invitations", make, |input| {
        let opened = read_pasted(input).and_then(|address| Invitation::open(&address.invitation.unwrap_or_default()));
        let opened = opened.inspect_err(|faults| assert!(is_explained(faults)));
        opened.inspect(|opened| assert_eq!(Invitation::open(&opened.code()).as_ref(), Ok(opened))).is_ok()
    });
}

#[test]
fn what_is_kept_over_a_reload() {
    let mut scene = Scene::new();
    fuzz("keepsakes", mutations_of(&[scene.peers[1].room.suspend()]), |bytes| {
        let Some((invitation, kept)) = Keepsake::read(bytes).and_then(|kept| Some((kept.invitation()?, kept))) else {
            return false;
        };
        Room::resume(scene.network.transport(1), invitation, kept, 0.0).poll(0.0, None);
        true
    });
}
