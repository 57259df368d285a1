//! The command line.

fn main() -> std::process::ExitCode {
    parlour::run_cli()
}
