//! Codes, links and pasted text.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/apps.rs"]
mod apps;
mod backup;
mod codes;
#[path = "../support/command.rs"]
mod command;
mod commands;
mod following;
mod pasted;
#[path = "../support/scenarios.rs"]
mod scenarios;

use crystal_cascade::internals::share::variant::code_of;
use scenarios::document;
use serde_json::{Value, json};

/// A named variant that changes two numbers and removes a kind.
fn narrow() -> Value {
    json!({
        "about": {"name": "Narrow Escape", "author": "Robin Okafor"},
        "wellLayout": {"columns": 6},
        "logic": {"pieceGravity": {"lockResetLimit": 3}},
        "pieceKinds": {"S": null}
    })
}

fn code(patch: &Value) -> String {
    code_of(&document(patch))
}
