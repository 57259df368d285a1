//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

const GAMES: [&str; 4] = ["ikura", "mines", "pairs", "reversi"];
const WEB: [&str; 9] = [
    "browser",
    "gloo_events",
    "gloo_timers",
    "js_sys",
    "stylist",
    "wasm_bindgen",
    "web_sys",
    "widgets",
    "yew",
];

/// Each Rust file under a folder of `src`, with its code but not its comments.
fn sources(folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    let mut files = Vec::new();
    for entry in entries.unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(sources(&path));
        } else if path.ends_with(".rs") {
            let text = fs::read_to_string(entry.path()).unwrap();
            files
                .push((path, text.lines().filter(|line| !line.trim().starts_with("//")).collect()));
        }
    }
    assert!(!files.is_empty(), "{folder} has no source");
    files
}

fn assert_no_use_of(files: &[(String, String)], modules: &[&str]) {
    for (path, code) in files {
        for module in modules {
            let used =
                [format!("crate::{module}"), format!("use {module}::"), format!(" {module}::")];
            assert!(!used.iter().any(|name| code.contains(name)), "{path} uses {module}");
        }
    }
}

#[test]
fn no_game_imports_another_or_the_shell() {
    for game in GAMES {
        let others: Vec<&str> =
            GAMES.into_iter().filter(|&other| other != game).chain(["shell"]).collect();
        assert_no_use_of(&sources(game), &others);
    }
}

#[test]
fn what_is_shared_knows_no_game() {
    for folder in ["browser", "common", "settings", "stage", "text", "widgets"] {
        assert_no_use_of(&sources(folder), &GAMES);
    }
}

#[test]
fn only_a_games_view_imports_yew_or_a_web_api() {
    for folder in GAMES.into_iter().chain(["cli", "common", "text"]) {
        let mut files = sources(folder);
        files.retain(|(path, _)| !path.contains("/view/"));
        assert_no_use_of(&files, &WEB);
    }
}
