pub fn run_command_line() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
