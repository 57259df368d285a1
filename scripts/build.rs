//! Prepares the page for splitting when `./dev build` asks for it. See `scripts/split-page.sh`.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(split)");
    println!("cargo::rerun-if-changed=scripts/build.rs");
    let is_set = |name| std::env::var_os(name).is_some();
    // The worker is the same either way, so it is not compiled again.
    if !is_set("CARGO_FEATURE_SITE") {
        return;
    }
    println!("cargo::rerun-if-env-changed=PARLOUR_SPLIT");
    if is_set("PARLOUR_SPLIT") {
        println!("cargo::rustc-cfg=split");
        // The splitter learns from the relocations which code and data each part can reach.
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
