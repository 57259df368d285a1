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
