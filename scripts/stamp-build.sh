#!/bin/sh
# Names the build after its contents, and writes that name into the page.
set -eu
export LC_ALL=C
cd "$TRUNK_STAGING_DIR"
build=$(find . -type f | sort | xargs cksum | cksum | cut -d' ' -f1)
sed "s/BUILD_ID/$build/" index.html >stamped && mv stamped index.html
