#!/bin/sh
# Runs each lesson as its page has it, in an empty folder, and compares the page's tables with the
# files that result. Prints the processor time that each took.
# check.sh PROGRAM PAGE [NUMBER]...
set -eu
program=$1 page=$2 here=$(dirname "$0")
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
ln -s "$program" "$scratch/bin/termarium"

# The lines under the heading with this number.
lesson() {
    awk -v number="$1." '$1 == ".Sh" { inside = $2 == number } inside' "$page"
}

# Those of a lesson's commands that need no terminal, a line each.
commands() {
    awk '$1 == ".Bd" { inside = 1; next }
        $1 == ".Ed" { inside = 0 }
        inside && sub(/\\e$/, "") { printf "%s", $0; next }
        inside' "$1" | grep -E '^termarium (run|sweep|plot) '
}

# Made-up counts stand in for the reader's.
field_counts() {
    awk 'BEGIN {
        print "year,hares,lynx"
        for (t = 0; t < 40; t++) print t "," int(50 + 30 * sin(t / 1.6)) "," int(20 + 9 * sin((t - 2) / 1.6))
    }'
}

# Runs a folder's commands, and leaves what `times` says of them in the file spent.
run_commands() (
    cd "$1" || exit
    PATH=$scratch/bin:$PATH HOME=$PWD sh -e commands >out 2>err || { cat err && exit 1; }
    times >spent
)

check() {
    folder=$scratch/$1
    mkdir "$folder"
    lesson "$1" >"$folder/text"
    field_counts >"$folder/field.csv"
    commands "$folder/text" >"$folder/commands" || { echo "no lesson has the number $1" && return 1; }
    run_commands "$folder" || return
    grep -qs '</svg>' "$folder"/*.svg || { echo "it draws no figure" && return 1; }
    awk -v folder="$folder" -f "$here/tables.awk" "$folder/text" || return
    awk -F '[ms ]+' 'NR == 2 { printf "%.1f s", 60 * ($1 + $3) + $2 + $4 }' "$folder/spent"
}

# shellcheck disable=SC2046 # a word for each number
[ $# -gt 0 ] || set -- $(sed -n 's/^\.Sh \([0-9]*\)\. .*/\1/p' "$page")
failed=0
for number in "${@:?the page has no lessons}"; do
    if report=$(check "$number"); then
        echo "ok    lesson $number: $report"
    else
        echo "FAILS lesson $number: $report"
        failed=1
    fi
done
exit $failed
