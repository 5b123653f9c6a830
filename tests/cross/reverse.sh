#!/bin/sh
# Copies src to a folder, with the rows of each table of keys in the opposite order: reverse.sh FOLDER
set -eu
rm -rf "$1"
cp -R src "$1"
for table in src/models/*/*keys.def src/models/*/settings.def; do
    awk '/^(KEY|SETTING)\(/ { n++ } { rows[n + 0] = rows[n + 0] $0 "\n" }
        END { for (; n > 0; n--) printf "%s", rows[n] }' "$table" >"$1/${table#src/}"
done
