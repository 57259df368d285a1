//! Benchmarks, simulations and training, for developers.

fn main() -> std::process::ExitCode {
    parlour::run_lab()
}
