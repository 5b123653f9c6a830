#!/bin/sh
# Every pinned run must give its hash with each compiler, optimisation and processor.
# check.sh PROGRAM FOLDER FLAGS SOURCE...
set -eu
program=$1 folder=$2 flags=$3
shift 3
sources=$*
passed=0 failed=0
mkdir -p "$folder"

check() {
    runner=$1
    shift
    # shellcheck disable=SC2086 # lists of words
    "$@" $flags -o "$folder/hash" $sources -lm
    while read -r model seconds hash _ arguments; do
        case $model in '#'* | '') continue ;; esac
        # shellcheck disable=SC2086
        got=$("$program" config $arguments | $runner "$folder/hash" "$model" "$seconds")
        if [ "$got" = "$hash" ]; then
            passed=$((passed + 1))
        else
            failed=$((failed + 1))
            echo "$* $runner: $arguments gives $got, not $hash"
        fi
    done <tests/samples/pinned.txt
}

for compiler in gcc clang; do
    check '' $compiler -O0
    check '' $compiler -O3 -march=native
done
check qemu-aarch64 aarch64-linux-gnu-gcc -O2 -static
if [ "$(uname -m)" = x86_64 ]; then
    check 'qemu-x86_64 -cpu Opteron_G1' gcc -O2 # the first x86-64, with no more than SSE2
fi
echo "pinned runs: $passed passed, $failed failed"
[ $failed = 0 ]
