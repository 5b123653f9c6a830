#!/bin/sh
# Stands in for the program. It runs the file $STATIC as root, with the working directory as the
# whole file system: no libraries, locales, terminfo, /dev or /proc.
set -eu
cp "$STATIC" .termarium
exec unshare $([ "$(id -u)" = 0 ] || echo --map-root-user) --root=. /.termarium "$@"
