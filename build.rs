//! Prepares the page for splitting when `./dev build` asks for it. See `src/widgets/lazy.rs`.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(split)");
    println!("cargo::rerun-if-env-changed=PARLOUR_SPLIT");
    let is_set = |name| std::env::var_os(name).is_some();
    if is_set("PARLOUR_SPLIT") && is_set("CARGO_FEATURE_SITE") {
        println!("cargo::rustc-cfg=split");
        // The splitter learns from the relocations which code and data each part can reach.
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
