//! The web worker, where the engines and coaches think.

fn main() {
    parlour::run_worker();
}
