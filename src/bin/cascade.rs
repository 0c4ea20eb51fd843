//! The `cascade` command.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    crystal_cascade::run_command_line()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
