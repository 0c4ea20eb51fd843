//! The `cascade` command: its arguments, and one file for each job.

mod bot;
mod input;
mod json_schema;
mod output;
mod outside_bot;
mod package;
mod reference;
mod simulate;
mod variant;
mod verify;
mod versus;

use crate::tuning::Faults;
use clap::{Args, Parser};
use serde_json::Value;
use std::io::Write;
use std::process::ExitCode;
use variant::{Variant, read_variant};

const VARIANT: &str = "A JSON file (- for standard input), a built-in variant's id, a share code or a link";

/// Crystal Cascade's engine and tables, on the command line
#[derive(Parser)]
#[command(name = "cascade", version)]
enum Job {
    /// Print the result of a scenario, or of each in an array
    Simulate {
        /// The scenario as JSON; - for standard input
        file: String,
    },
    /// Play a replay again and print its result, unless it ends otherwise than it claims
    Verify {
        /// A file (- for standard input), a code or a link
        replay: String,
        /// Print only a checksum of each game's last state, which is the same on every machine
        #[arg(long)]
        digest: bool,
    },
    /// Print the result of a game that the bot plays
    Bot(bot::Options),
    /// Print the result of one round between bots
    Match(versus::Options),
    /// Count the ways to place a queue of pieces in an empty well
    Perft {
        /// The kinds, a letter each, such as IOL
        queue: String,
    },
    /// Print all the tables, with a variant laid over them
    Tables {
        #[arg(help = VARIANT)]
        variant: Option<String>,
    },
    /// Say what a variant changes, or all that is wrong with it
    Check(GivenVariant),
    /// Print a variant's share link
    Link {
        #[command(flatten)]
        variant: GivenVariant,
        /// The address of the game that opens it
        #[arg(long, value_name = "URL")]
        home: Option<String>,
    },
    /// Print a variant's patch as JSON
    Show(GivenVariant),
    /// Pack a built site as a game of your own, in a folder and a zip
    Package(Box<package::Options>),
    /// Print the JSON Schema of variants, for text editors
    Schema,
    /// Print the reference page of every key, as Markdown
    Reference,
}

#[derive(Args)]
struct GivenVariant {
    #[arg(help = VARIANT)]
    variant: String,
}

impl GivenVariant {
    fn read(&self) -> Result<Variant, Faults> {
        Variant::read(&self.variant)
    }
}

fn run(job: Job) -> Result<String, Faults> {
    Ok(match job {
        Job::Simulate { file } => simulate::simulate(&file)?,
        Job::Verify { replay, digest: false } => verify::verify(&replay)?.to_string(),
        Job::Verify { replay, digest: true } => verify::digests(&replay)?,
        Job::Bot(options) => bot::play(&options)?.to_string(),
        Job::Match(options) => versus::play(&options)?.to_string(),
        Job::Perft { queue } => bot::perft(&queue)?.to_string(),
        Job::Tables { variant } => pretty(read_variant(variant.as_deref())?.json()),
        Job::Check(variant) => variant.read()?.check(),
        Job::Link { variant, home } => variant.read()?.link(&home.unwrap_or_default()),
        Job::Show(variant) => pretty(&variant.read()?.patch),
        Job::Package(options) => package::package(&options)?,
        Job::Schema => pretty(&json_schema::json_schema()),
        Job::Reference => reference::reference(),
    })
}

fn pretty(json: &Value) -> String {
    format!("{json:#}")
}

/// Runs `cascade` with the process's arguments.
pub fn run_command_line() -> ExitCode {
    let outcome = match Job::try_parse() {
        Ok(job) => run(job).map_err(|faults| faults.to_string()),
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
            output::note(message.trim_end());
            ExitCode::FAILURE
        }
    }
}
