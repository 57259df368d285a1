#!/bin/sh
# Names the build after its contents, and writes that name into the page and the service worker.
set -eu
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"

build=$(find . -type f | sort | xargs cksum | cksum | cut -d' ' -f1)

# Trunk has inlined these.
rm assets/icons.svg assets/scripts/boot.js assets/scripts/offline.js
template=$(cat assets/scripts/service-worker.js)
rm assets/scripts/service-worker.js

stamp="s/BUILD_ID/$build/"
if [ "$TRUNK_PROFILE" = release ]; then
    files=$(find . -type f | sed 's|^\./||' | sort | xargs)
    printf '%s\n' "$template" | sed -e "$stamp" -e "s|BUILD_FILES|$files|" >service-worker.js
else
    # A cache would hide a developer's changes.
    stamp="$stamp; s/ data-offline\(=\"\"\)\{0,1\}//"
fi
sed "$stamp" index.html >stamped
mv stamped index.html
