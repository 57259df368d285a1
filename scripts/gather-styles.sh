#!/bin/sh
# Joins the style sheets that lie beside the views, for index.html to inline.
# The shell's and the widgets' come first, so that a game's can override them.
set -eu
export LC_ALL=C
mkdir -p target
{
    find assets -name '*.css'
    find src -name '*.css' -path 'src/shell/*' | sort
    find src -name '*.css' -path 'src/previous/*' | sort
    find src -name '*.css' ! -path 'src/shell/*' ! -path 'src/previous/*' | sort
} | xargs cat >target/styles.css
