//! The game's entry point in the browser.

#[cfg(target_arch = "wasm32")]
fn main() {
    crystal_cascade::start_game();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Crystal Cascade runs in a browser: start it with scripts/play. The command-line tool is `cascade`.");
    std::process::ExitCode::FAILURE
}
