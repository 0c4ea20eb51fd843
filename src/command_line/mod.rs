//! The `cascade` command: its arguments, and one file for each job.

mod input;
mod simulate;

use crate::tuning::Faults;
use clap::{Arg, ArgMatches, Command};
use serde_json::Value;
use std::io::Write;
use std::process::ExitCode;

const VARIANT: &str = "A JSON file (- for standard input), a built-in variant's id, a share code or a link";

fn command() -> Command {
    let variant = || Arg::new("VARIANT").help(VARIANT);
    Command::new("cascade")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Crystal Cascade's engine and tables, on the command line")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(
            Command::new("simulate")
                .about("Print the result of a scenario, or of each in an array")
                .arg(Arg::new("FILE").required(true).help("The scenario as JSON; - for standard input")),
        )
        .subcommand(Command::new("tables").about("Print all the tables, with a variant laid over them").arg(variant()))
}

fn run(name: &str, arguments: &ArgMatches) -> Result<String, Faults> {
    let optional = |name: &str| arguments.get_one::<String>(name).map(String::as_str);
    let required = |name: &str| optional(name).unwrap_or_default();
    match name {
        "simulate" => simulate::simulate(required("FILE")).map(|result| result.to_string()),
        "tables" => input::read_variant(optional("VARIANT")).map(|document| pretty(document.json())),
        _ => Err(Faults::one(name, "is not a command")),
    }
}

fn pretty(json: &Value) -> String {
    format!("{json:#}")
}

/// Runs `cascade` with the process's arguments.
pub fn run_command_line() -> ExitCode {
    let outcome = match command().try_get_matches() {
        Ok(matches) => {
            let (name, arguments) = matches.subcommand().unwrap_or(("", &matches));
            run(name, arguments).map_err(|faults| faults.to_string())
        }
        Err(error) if error.use_stderr() => Err(error.to_string()),
        Err(help) => Ok(help.to_string()),
    };
    let failure = outcome.and_then(|text| match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        // A reader such as `head` has what it wanted.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(format!("Cannot write the result: {error}"))
        }
        _ => Ok(()),
    });
    match failure {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            // With standard error closed too, the exit status is all that is left to tell.
            let _ = writeln!(std::io::stderr(), "{}", message.trim_end());
            ExitCode::FAILURE
        }
    }
}
