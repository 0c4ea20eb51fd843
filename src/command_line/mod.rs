//! The `cascade` command: its arguments, and one file for each job.

mod bot;
mod input;
mod json_schema;
mod reference;
mod simulate;
mod variant;
mod verify;

use crate::tuning::Faults;
use clap::{Arg, ArgMatches, Command};
use serde_json::Value;
use std::io::Write;
use std::process::ExitCode;
use variant::{Variant, read_variant};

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
        .subcommand(
            Command::new("verify")
                .about("Play a replay again and print its result, unless it ends otherwise than it claims")
                .arg(Arg::new("REPLAY").required(true).help("A file (- for standard input), a code or a link")),
        )
        .subcommand(bot::bot_command())
        .subcommand(bot::perft_command())
        .subcommand(Command::new("tables").about("Print all the tables, with a variant laid over them").arg(variant()))
        .subcommand(
            Command::new("check")
                .about("Say what a variant changes, or all that is wrong with it")
                .arg(variant().required(true)),
        )
        .subcommand(
            Command::new("link")
                .about("Print a variant's share link")
                .arg(variant().required(true))
                .arg(Arg::new("home").long("home").value_name("URL").help("The address of the game that opens it")),
        )
        .subcommand(Command::new("show").about("Print a variant's patch as JSON").arg(variant().required(true)))
        .subcommand(Command::new("schema").about("Print the JSON Schema of variants, for text editors"))
        .subcommand(Command::new("reference").about("Print the reference page of every key, as Markdown"))
}

fn run(name: &str, arguments: &ArgMatches) -> Result<String, Faults> {
    let optional = |name: &str| arguments.get_one::<String>(name).map(String::as_str);
    let required = |name: &str| optional(name).unwrap_or_default();
    match name {
        "simulate" => simulate::simulate(required("FILE")).map(|result| result.to_string()),
        "tables" => read_variant(optional("VARIANT")).map(|document| pretty(document.json())),
        "check" => Variant::read(required("VARIANT")).map(|variant| variant.check()),
        "link" => Variant::read(required("VARIANT")).map(|variant| variant.link(required("home"))),
        "show" => Variant::read(required("VARIANT")).map(|variant| pretty(&variant.patch)),
        "schema" => Ok(pretty(&json_schema::json_schema())),
        "reference" => Ok(reference::reference()),
        "bot" => bot::play(arguments).map(|result| result.to_string()),
        "perft" => bot::perft(required("QUEUE")).map(|count| count.to_string()),
        "verify" => verify::verify(required("REPLAY")).map(|result| result.to_string()),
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
