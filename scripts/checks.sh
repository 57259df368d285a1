# shellcheck shell=bash
# What `./dev test` runs.

# Runs a command, and says how long it took.
step() {
    local began=$SECONDS
    printf '\n== %s\n' "$*"
    "$@" || exit
    printf '== %d s: %s\n' $((SECONDS - began)) "$*"
}

lint_scripts() {
    step cargo fmt --check
    step shellcheck --external-sources dev .ci/run scripts/*.sh
    if has actionlint; then step actionlint; fi
    # Biome takes its settings from the folder that it runs in.
    (cd tests/browser && step biome ci --error-on-warnings . ../../assets/scripts ../../assets/*.css)
    step tsc --project tests/browser
    step tsc --project tests/browser/tsconfig.workers.json
}

lint_rust() {
    step cargo clippy --locked --all-features --all-targets -- -D warnings
    step cargo clippy --locked --target wasm32-unknown-unknown --features site --bin app --bin worker -- -D warnings
}

test_rust() {
    step cargo test --locked --features lab "$@"
}

test_in_browser() {
    step playwright test --config tests/browser "$@"
}

test_everything() {
    need_linters
    need_browser
    need_release_tools
    lint_scripts

    # A release build mostly uses one core, so it runs beside clippy and cargo test. Job control
    # gives it a process group, which ends with this script.
    mkdir -p target
    say "building the release site meanwhile, with its output in target/release-site.log"
    set -m
    step ./dev build </dev/null >target/release-site.log 2>&1 &
    builds=$!
    set +m
    trap 'kill -- "-$builds" 2>/dev/null || true' EXIT

    lint_rust
    test_rust

    say "waiting for the release site"
    local status=0
    wait "$builds" || status=$?
    trap - EXIT
    cat target/release-site.log
    [ "$status" = 0 ] || fail "The release build failed."

    # Plain Trunk's site would compile the page once more, so it is left to the area "release".
    test_in_browser --grep-invert "the site of trunk build" "$@"
    printf '\n== %d s in all\n' "$SECONDS"
}

# The tests whose files are named after a game, or after the site, on a development build.
test_on_development_build() {
    local area=$1
    shift
    need_site_tools
    need_browser
    if [ -d "src/$area" ]; then
        test_rust --lib "$area::"
        if compgen -G "tests/*$area*" >/dev/null; then test_rust --test "*$area*"; fi
    fi
    step trunk build --dist target/dev-dist
    PARLOUR_DIST=target/dev-dist test_in_browser "/$area-[^/]*\.spec\.js" --grep-invert @release "$@"
}

test_area() {
    local area=$1
    shift
    case $area in
    lint)
        need_linters
        lint_scripts
        lint_rust
        ;;
    rust)
        has cargo || need_rust
        test_rust "$@"
        ;;
    release)
        need_browser
        need_release_tools
        step trunk build --release --dist target/plain-dist
        step ./dev build
        test_in_browser --grep @release "$@"
        ;;
    *)
        compgen -G "tests/browser/$area-*.spec.js" >/dev/null ||
            fail "Name an area: $(basename -a tests/browser/*.spec.js | cut -d- -f1 | uniq | xargs) release rust lint."
        test_on_development_build "$area" "$@"
        ;;
    esac
}
