#!/bin/sh
# Replaces the page's wasm with a small first file and parts that are fetched when they are needed.
# src/widgets/parts.rs says where the cuts are.
set -eu
[ -n "${PARLOUR_SPLIT:-}" ] || exit 0

built=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/wasm32-unknown-unknown/page/app.wasm
cd "$TRUNK_STAGING_DIR"

# Trunk's name for the page has a hash of its contents, so a folder of that name versions the parts.
name=$(basename app*.js .js)
rm "$name.js" "${name}_bg.wasm"
mkdir "$name"
sed "s|\./$name|./$name/$name|g" index.html >moved
mv moved index.html

cd "$name"
wasm-split-cli --out-name "$name" "$built" . >/dev/null
wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir . "$name.wasm"
rm "$name.wasm"

for file in *.wasm; do
    wasm-opt -Oz --converge --quiet --strip-debug --strip-producers --strip-target-features \
        --enable-bulk-memory --enable-nontrapping-float-to-int --enable-simd "$file" -o "$file" 2>/dev/null ||
        { echo "wasm-opt failed on $file" >&2 && exit 1; }
done

# Tell the page each part's files, so that a link to a game can ask for them along with the first.
parts=$(awk -v folder="$name" '
    /^export const __wasm_split_load_/ { part = $3; sub(/.*_load_/, "", part) }
    part && /^, \[/ {
        gsub(/[][,);]/, "")
        printf "<meta name=part-%s content=\"%s/split_%s.wasm", part, folder, part
        for (i = 1; i <= NF; i++) printf " %s/%s.wasm", folder, substr($i, 3)
        printf "\">"
    }' __wasm_split.js)
[ -n "$parts" ] || { echo "The splitter's loader has changed its shape." >&2 && exit 1; }
sed "s|<title>|<link rel=modulepreload href=$name/__wasm_split.js crossorigin>$parts<title>|" ../index.html >moved
mv moved ../index.html
