#!/bin/sh
# Replaces the page's wasm with a small first file and parts that are fetched when they are needed.
# src/widgets/parts.rs says where the cuts are.
set -eu
[ -n "${PARLOUR_SPLIT:-}" ] || exit 0

built=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/page/app.wasm
# Trunk's name for the page has a hash of its contents, so it serves for the parts too.
name=$(basename "$TRUNK_STAGING_DIR"/app*.js .js)
parts=$TRUNK_STAGING_DIR/$name

rm "$parts.js" "${parts}_bg.wasm"
mkdir "$parts"
wasm-split-cli --out-name "$name" "$built" "$parts" >/dev/null
wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir "$parts" "$parts/$name.wasm"
rm "$parts/$name.wasm"

for file in "$parts"/*.wasm; do
    wasm-opt -Oz --converge --quiet --strip-debug --strip-producers --strip-target-features --enable-bulk-memory --enable-simd \
        --enable-nontrapping-float-to-int "$file" -o "$file"
done

# The page has already named the first files.
for file in "$name.js" "${name}_bg.wasm" ; do
    sed -i "s|\./$file|./$name/$file|g" "$TRUNK_STAGING_DIR/index.html"
done
