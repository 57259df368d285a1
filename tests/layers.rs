//! Imports run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use proc_macro2::{TokenStream, TokenTree};

/// The folders that may know the games. Any other that is no game is shared.
const TOP: [&str; 5] = ["bin", "cli", "lab", "shell", "worker"];
/// Where Yew and the web's APIs may be used, besides each game's `view`.
const WEB_SIDE: [&str; 9] = [
    "bin",
    "browser",
    "learn::pages",
    "saving",
    "settings::context",
    "shell",
    "stage::web",
    "widgets",
    "worker",
];
const WEB_CRATES: [&str; 7] = ["getrandom", "gloo", "js_sys", "stylist", "wasm_", "web_sys", "yew"];
/// What a game calls its rules.
const RULES: [&str; 2] = ["rules", "world"];

/// A path that the code names, or a macro that it calls.
#[derive(Debug)]
struct Mention {
    /// The module that it is in, such as `mines::view::board`.
    module: String,
    /// With `self`, `super` and groups resolved: `crate::common::Cell`, `yew::Html` or `lazy!`.
    path: String,
}

impl Mention {
    fn is_in(&self, module: &str) -> bool {
        is_within(&self.module, module)
    }

    fn reaches(&self, module: &str) -> bool {
        is_within(&self.path, &format!("crate::{module}"))
    }

    fn reaches_only(&self, modules: &[&str]) -> bool {
        !self.path.starts_with("crate::") || modules.iter().any(|module| self.reaches(module))
    }
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

static SOURCE: LazyLock<Vec<Mention>> = LazyLock::new(|| read_folder(&source_folder(), &[]));

/// A game is a folder with a `view` in it.
static GAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let folders = fs::read_dir(source_folder()).unwrap().map(Result::unwrap);
    let games = folders.filter(|folder| folder.path().join("view").is_dir());
    games.map(|folder| folder.file_name().into_string().unwrap()).collect()
});

fn source_folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn read_folder(folder: &Path, module: &[String]) -> Vec<Mention> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        match path.extension() {
            None => read_folder(&path, &inner),
            Some(kind) if kind == "rs" => {
                read_code(fs::read_to_string(&path).unwrap().parse().unwrap(), &inner)
            }
            Some(_) => Vec::new(),
        }
    };
    files.flat_map(read).collect()
}

/// It reads tokens and not a syntax tree, so that it sees into `html!` and other macros.
fn read_code(code: TokenStream, module: &[String]) -> Vec<Mention> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let mention = |path| Mention { module: module.join("::"), path };
    let mut mentions = Vec::new();
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [] => return mentions,
            [TokenTree::Ident(keyword), name, TokenTree::Group(body), rest @ ..]
                if keyword == "mod" =>
            {
                mentions.extend(read_code(body.stream(), &[module, &[name.to_string()]].concat()));
                rest
            }
            [TokenTree::Ident(_), ..] => {
                let (paths, rest) = read_paths(rest);
                if let [TokenTree::Punct(bang), TokenTree::Group(_), ..] = rest
                    && bang.as_char() == '!'
                {
                    mentions.extend(
                        paths.iter().filter_map(|path| Some(mention(format!("{}!", path.last()?)))),
                    );
                }
                let paths = paths.into_iter().filter(|path| path.len() > 1);
                mentions.extend(paths.map(|path| mention(resolve(&path, module))));
                rest
            }
            [TokenTree::Group(group), rest @ ..] => {
                mentions.extend(read_code(group.stream(), module));
                rest
            }
            [_, rest @ ..] => rest,
        };
    }
}

/// The paths that `a::{b, c::d}` at the start of `tokens` stands for, and the tokens after it.
fn read_paths(tokens: &[TokenTree]) -> (Vec<Vec<String>>, &[TokenTree]) {
    let is = |token: &TokenTree, mark| matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark);
    match tokens {
        [TokenTree::Ident(name), one, two, rest @ ..] if is(one, ':') && is(two, ':') => {
            let (mut paths, rest) = read_paths(rest);
            paths.iter_mut().for_each(|path| path.insert(0, name.to_string()));
            (paths, rest)
        }
        [TokenTree::Ident(name), rest @ ..] => (vec![vec![name.to_string()]], rest),
        [TokenTree::Group(group), rest @ ..] => {
            let inner: Vec<TokenTree> = group.stream().into_iter().collect();
            let items = inner.split(|token| is(token, ',')).filter(|item| !item.is_empty());
            (items.flat_map(|item| read_paths(item).0).collect(), rest)
        }
        _ => (vec![Vec::new()], tokens),
    }
}

fn resolve(path: &[String], module: &[String]) -> String {
    let is_relative = path[0] == "self" || path[0] == "super";
    let mut resolved: Vec<&str> = Vec::new();
    if is_relative {
        resolved.push("crate");
        resolved.extend(module.iter().map(String::as_str));
    }
    for name in path {
        match name.as_str() {
            "self" => {}
            "super" => resolved.truncate(resolved.len() - 1),
            name => resolved.push(name),
        }
    }
    resolved.join("::")
}

#[track_caller]
fn assert_none(is_wrong: impl Fn(&Mention) -> bool) {
    let wrong: Vec<&Mention> = SOURCE.iter().filter(|mention| is_wrong(mention)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn reaches_a_game(mention: &Mention) -> bool {
    GAMES.iter().any(|game| mention.reaches(game))
}

#[test]
fn the_reader_resolves_every_way_to_write_a_path() {
    let code = r#"
        use crate::{common::Cell, pairs::{self, rules::*}};
        use super::super::view; // crate::comment
        fn draw() { html! { <yew::Suspense text="crate::string">{ widgets::lazy!(part) }</> } }
        mod tests { use super::Field; }
    "#;
    let module = ["mines", "rules", "field"].map(String::from);
    let paths: Vec<String> =
        read_code(code.parse().unwrap(), &module).into_iter().map(|mention| mention.path).collect();
    let expected = "crate::common::Cell crate::pairs crate::pairs::rules crate::mines::view html! \
        yew::Suspense lazy! widgets::lazy crate::mines::rules::field::Field";
    assert_eq!(paths.join(" "), expected);
}

#[test]
fn the_games_are_those_that_the_shell_lists() {
    let shell = fs::read_to_string(source_folder().join("shell/games.rs")).unwrap();
    let list =
        shell.lines().find_map(|line| line.strip_prefix("games!(")?.strip_suffix(");")).unwrap();
    let (mut listed, mut found): (Vec<&str>, _) = (list.split(", ").collect(), GAMES.clone());
    listed.sort_unstable();
    found.sort_unstable();
    assert_eq!(found, listed);
}

#[test]
fn the_shell_knows_a_game_only_by_its_entry() {
    let is_entry =
        |mention: &Mention| GAMES.iter().any(|game| mention.reaches(&format!("{game}::ENTRY")));
    assert_none(|mention| mention.is_in("shell") && reaches_a_game(mention) && !is_entry(mention));
}

#[test]
fn no_game_imports_another_and_what_is_shared_knows_no_game() {
    for game in GAMES.iter() {
        assert_none(|mention| {
            mention.reaches(game)
                && !mention.is_in(game)
                && !TOP.iter().any(|top| mention.is_in(top))
        });
    }
}

#[test]
fn nothing_imports_the_shell_or_a_binarys_folder() {
    assert_none(|mention| {
        TOP.iter().any(|top| mention.reaches(top)) && !TOP.iter().any(|top| mention.is_in(top))
    });
}

#[test]
fn rules_import_only_common() {
    for game in GAMES.iter() {
        let folders = RULES.map(|rules| format!("{game}::{rules}"));
        let rules = folders.iter().find(|rules| SOURCE.iter().any(|mention| mention.is_in(rules)));
        let rules = rules.unwrap_or_else(|| panic!("{game} has no rules"));
        assert_none(|mention| mention.is_in(rules) && !mention.reaches_only(&[rules, "common"]));
    }
}

#[test]
fn common_imports_no_other_folder() {
    assert_none(|mention| mention.is_in("common") && !mention.reaches_only(&["common"]));
}

/// So a reducer, an engine, a coach or a notation reaches neither a view, nor Yew, nor the web.
#[test]
fn only_the_web_side_imports_a_view_or_a_web_api() {
    let views = GAMES.iter().map(|game| format!("{game}::view"));
    let web_side: Vec<String> = views.chain(WEB_SIDE.map(String::from)).collect();
    assert_none(|mention| {
        let is_web = WEB_CRATES.iter().any(|name| mention.path.starts_with(name))
            || web_side.iter().any(|module| mention.reaches(module));
        // A game's `mod.rs` passes on its view's `ENTRY`.
        let is_entry = GAMES.contains(&mention.module) && mention.path.ends_with("::ENTRY");
        is_web && !is_entry && !web_side.iter().any(|module| mention.is_in(module))
    });
}

#[test]
fn the_wasm_is_cut_only_where_a_route_is_chosen() {
    let views = GAMES.iter().map(|game| format!("{game}::view"));
    // The home page fetches the reviewer of finished games, and `parts` is the macro itself.
    let others = ["shell::app", "shell::games", "shell::home::learning", "widgets::parts"];
    let routers: Vec<String> = views.chain(others.map(String::from)).collect();
    assert_none(|mention| mention.path == "lazy!" && !routers.contains(&mention.module));
}
