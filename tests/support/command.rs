//! Runs the built `cascade` command.
// Each test binary uses its own part of this.
#![allow(dead_code)]

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub fn output_of(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cascade"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command stops reading at its limit, which may close the pipe early.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// Standard output, or else standard error after a refusal with status 1.
pub fn cascade(arguments: &[&str], input: &[u8]) -> Result<String, String> {
    let output = output_of(arguments, input);
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap().trim_end().to_owned();
    match output.status.code() {
        Some(0) if output.stderr.is_empty() => Ok(text(output.stdout)),
        Some(1) if output.stdout.is_empty() => Err(text(output.stderr)),
        _ => panic!("{output:?}"),
    }
}
