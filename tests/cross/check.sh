#!/bin/sh
# The pinned runs that match a pattern must give their hashes with another build of the models.
# check.sh PROGRAM PATTERN COMMAND...
set -eu
program=$1 pattern=$2
shift 2

grep -v '^#' tests/samples/pinned.txt | grep -E "$pattern" | {
    passed=0
    while read -r model seconds hash _ arguments; do
        # shellcheck disable=SC2086 # a list of words
        got=$("$program" config $arguments | "$@" "$model" "$seconds")
        if [ "$got" != "$hash" ]; then
            echo "$*: $arguments gives $got, not $hash"
            exit 1
        fi
        passed=$((passed + 1))
    done
    echo "$*: $passed pinned runs hold"
    [ $passed -gt 0 ]
}
