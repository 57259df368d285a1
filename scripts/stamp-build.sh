#!/bin/sh
# Names the build after its contents, and fills in the BUILD_ blanks of the page and the service worker.
set -eu
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"

build=$(find . -type f | sort | xargs cksum | cksum | cut -d' ' -f1)

# Trunk has inlined the sheets and the page's scripts.
mv assets/scripts/service-worker.js .
rm assets/icons.svg assets/base.css
(cd assets/scripts && rm check-browser.js boot.js watch-downloads.js offline.js)

# Only chat programs fetch the preview, and most of them need its whole address.
url=${PARLOUR_URL:-.}
files=$(find . -type f ! -name service-worker.js ! -name preview.jpg | sed 's|^\./||' | sort | xargs)
# For the progress bar of the engine's download. A server tells only a file's compressed size.
sizes=$(for file in assets/scripts/start-worker.js worker.js worker_bg.wasm assets/reversi/weights.bin; do
    echo "$file=$(($(wc -c <"$file")))"
done | xargs)

for file in index.html service-worker.js; do
    sed -e "s|BUILD_ID|$build|" -e "s|BUILD_PROFILE|$TRUNK_PROFILE|" -e "s|BUILD_URL|${url%/}|" \
        -e "s|BUILD_FILES|$files|" -e "s|BUILD_FILE=SIZE ...|$sizes|" "$file" >stamped
    mv stamped "$file"
done

# A cache would hide a developer's changes.
[ "$TRUNK_PROFILE" = release ] || rm service-worker.js
