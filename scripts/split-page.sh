#!/bin/sh
# Replaces the page's wasm with a small first file and parts that are fetched when they are needed.
# Only `./dev build` asks for this. The two files that index.html loads keep their names.
set -eu
[ -n "${PARLOUR_SPLIT:-}" ] || exit 0

built=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/wasm32-unknown-unknown/page/app.wasm
cd "$TRUNK_STAGING_DIR"

# Trunk's name for the page has a hash of its contents, so a folder of that name versions the parts.
name=$(basename app*.js .js)
mkdir "$name"
wasm-split-cli --out-name app "$built" "$name" >/dev/null
wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir "$name" "$name/app.wasm"
rm "$name/app.wasm"

# Sorting by name puts the copies of a generic function side by side, where gzip sees them.
status=0
messages=$(find "$name" -name '*.wasm' -print0 | xargs -0 -P 4 -I FILE \
    wasm-opt -Oz --reorder-functions-by-name --quiet --strip-debug --strip-producers --strip-target-features \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-simd FILE -o FILE 2>&1) || status=$?
# It warns about each file's debugging names, which it is about to strip. All else is shown.
printf '%s' "$messages" | grep -v '^warning: unknown name subsection' >&2 || true
[ "$status" = 0 ] || { echo "wasm-opt failed." >&2 && exit 1; }

mv "$name/app_bg.wasm" "${name}_bg.wasm"
# app.js imports the parts' loader too. Naming it here fetches the two at once.
cat >"$name.js" <<END
export * from "./$name/app.js";
export { default } from "./$name/app.js";
import "./$name/__wasm_split.js";
END
