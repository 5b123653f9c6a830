#!/bin/sh
# admesh must find one part and nothing to repair in the solids of the built-in genomes, of seeds 1
# to COUNT, and of the extreme genomes: all of those if COUNT is over 10, and otherwise one in four.
# check.sh PROGRAM COUNT
set -eu
program=$1 count=$2
command -v admesh >/dev/null || { echo 'make solids needs admesh' >&2; exit 1; }
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
passed=0 failed=0 extremes=0

# check TITLE ARGUMENT...
check() {
    title=$1
    shift
    "$program" creature "$@" -o "$folder/solid.stl"
    faults=$(admesh "$folder/solid.stl" | awk -F ' *: *' '
        /^Number of parts/ { seen++; if ($2 + 0 != 1) print }
        /^(Total disconnected|Degenerate|Edges fixed|Facets [ar]|Backwards|Normals fixed)/ {
            seen++; if ($2 + 0 != 0) print
        }
        END { if (seen != 9) print "admesh gave no full report" }')
    if [ -z "$faults" ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf '%s:\n%s\n' "$title" "$faults"
    fi
}

# extreme M N1 N2 N3 SEGMENTS LEVELS CHILDREN SCALE
extreme() {
    extremes=$((extremes + 1))
    [ "$count" -gt 10 ] || [ $((extremes % 4)) = 0 ] || return 0
    {
        for segment in 1 2 3; do
            printf '%s\n' "[lajfi_$segment]" "m1=$1" "m2=$1" "n1=$2" "n2=$3" "n3=$4" \
                "n1b=$2" "n2b=$3" "n3b=$4"
        done
        printf '%s\n' '[body]' "segments=$5" \
            '[fractal]' "fractal_levels=$6" "fractal_children=$7" "scale_factor=$8" \
            '[behaviour]' speed=1 red=1 green=1 blue=1 aggression=1
    } >"$folder/extreme.ini"
    check "extreme $*" "$folder/extreme.ini"
}

for genome in conf/genomes/*.ini; do
    check "$genome" "$genome"
done
for frame in '1 0 2 0.45' '3 3 2 0.45' '3 3 5 0.7'; do
    # shellcheck disable=SC2086 # lists of words
    for powers in '0.05 0.05' '0.05 100' '100 100'; do
        extreme 1 0.05 $powers $frame
        extreme 32 0.05 $powers $frame
        extreme 32 100 $powers $frame
    done
done
extreme 0 1 1 1 2 3 5 0.7
for seed in $(seq "$count"); do
    check "seed $seed" --seed "$seed"
done
echo "solids: $passed passed, $failed failed"
[ $failed = 0 ]
