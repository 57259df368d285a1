# shellcheck shell=bash
# Finds the tools that ./dev needs. The machine's own are used where they serve, and the rest are
# installed into .tools/ and tests/browser/node_modules/, which git ignores.

TOOLS=$PWD/.tools
TOOL_PATH=$TOOLS/bin:$TOOLS/conda/bin:$PWD/tests/browser/node_modules/.bin
export PATH=$TOOL_PATH:$PATH

# Trunk is not run with --offline, which it would pass on to Cargo. With its tools on PATH and this
# set, it makes no request of its own.
export TRUNK_SKIP_VERSION_CHECK=true

# It must suit the version of wasm_split_helpers in Cargo.toml.
SPLITTER_VERSION=0.2.4

say() {
    echo "dev: $*" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Installs packages from conda-forge. It fails if there is no micromamba.
from_conda() {
    has micromamba || return 1
    say "installing $* into .tools/"
    local verb=create
    [ -d "$TOOLS/conda/conda-meta" ] && verb=install
    micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge "$@" >&2 && hash -r
}

# A terminal gets Cargo's progress bar, and a log is spared its list of crates.
from_cargo() {
    say "building $1 into .tools/, which takes a few minutes"
    local began=$SECONDS quiet=true
    [ -t 2 ] && quiet=false
    CARGO_TERM_QUIET=$quiet cargo install --force --root "$TOOLS" "$@" >&2 || return 1
    hash -r
    say "built $1 in $((SECONDS - began)) s"
}

# Whether the first version is the second or later.
at_least() {
    [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]
}

rust_serves() {
    local least
    least=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has cargo && at_least "$(rustc --version | cut -d' ' -f2)" "$least" &&
        [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
    rust_serves ||
        from_conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
        fail "Install Rust 1.95 or later and run 'rustup target add wasm32-unknown-unknown', or install micromamba."

    # Trunk would fetch these too, but without a word.
    cargo fetch --offline 2>/dev/null ||
        { say "fetching the crates" && cargo fetch --quiet; } ||
        fail "The crates could not be fetched."
}

need_site_tools() {
    need_rust

    { has trunk && at_least "$(trunk --version | cut -d' ' -f2)" 0.21.14; } ||
        from_conda trunk=0.21.14 ||
        from_cargo trunk --version 0.21.14 --locked ||
        fail "Install Trunk 0.21.14 or later, or install micromamba."

    # The tool and the crate must be of one version. It runs on every rebuild, so the crates that
    # do its work are optimised a little. The others only serve its test runner.
    local bindgen crate optimised=()
    for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
        optimised+=(--config "profile.release.package.$crate.opt-level=1")
    done
    bindgen=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$bindgen" ] ||
        CARGO_PROFILE_RELEASE_OPT_LEVEL=0 from_cargo wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen "${optimised[@]}" ||
        fail "Install wasm-bindgen-cli $bindgen; building it needs a C compiler."
}

need_wasm_opt() {
    { has wasm-opt && at_least "$(wasm-opt --version | cut -d' ' -f3)" 121; } ||
        from_conda binaryen=121 ||
        { has npm && say "installing binaryen into .tools/" && npm install --silent --global --prefix "$TOOLS" binaryen@121; } ||
        fail "Install wasm-opt, from Binaryen 121 or later, or install micromamba."
}

# The splitter has no --version, so this asks Cargo what it installed there.
splitter_version() {
    has wasm-split-cli || return 0
    cargo install --list --root "$(dirname "$(command -v wasm-split-cli)")/.." 2>/dev/null |
        sed -n 's/^wasm_split_cli_support v\(.*\):$/\1/p'
}

need_release_tools() {
    need_site_tools
    need_wasm_opt
    [ "$(splitter_version)" = "$SPLITTER_VERSION" ] ||
        CARGO_PROFILE_DEV_DEBUG=false from_cargo wasm_split_cli_support --version "$SPLITTER_VERSION" \
            --features build-binary --debug ||
        fail "Install wasm_split_cli_support $SPLITTER_VERSION, with its feature build-binary."
}

need_node() {
    { has npm && at_least "$(node --version | tr -d v)" 20; } ||
        from_conda 'nodejs>=20' ||
        fail "Install Node.js 20 or later, or install micromamba."
    [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] ||
        { say "installing the npm packages" && (cd tests/browser && npm ci --loglevel error --no-audit --no-fund >&2); } ||
        fail "The npm packages could not be installed."
}

need_linters() {
    need_rust
    need_node
    { cargo clippy --version && cargo fmt --version; } >/dev/null ||
        fail "Install clippy and rustfmt: 'rustup component add clippy rustfmt'."
    has shellcheck || from_conda shellcheck || fail "Install ShellCheck, or install micromamba."
}

# tests/browser/support/browser.js decides which browser that is.
need_browser() {
    need_node
    [ -z "$(node tests/browser/support/browser.js)" ] || return 0
    export PLAYWRIGHT_BROWSERS_PATH=$TOOLS/browsers
    playwright install --only-shell chromium >&2 ||
        fail "Install Chromium or Chrome (on Debian, 'apt-get install chromium'), or set CHROMIUM to its path."
}
