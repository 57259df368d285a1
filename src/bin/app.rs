//! The page.

fn main() {
    parlour::run_app();
}
