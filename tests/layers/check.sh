#!/bin/sh
# Checks the shape of the source: check.sh OBJECT...
# No include points up, no folder is a heap, and no files call each other in a circle.
set -eu
rows='base formula sim,body models formats gfx,stats plot play ui term,lab cli'
most_sources=16

grep -r '^#include "[a-z]*/' include src | awk -F'[/"]' -v rows="$rows" '
    BEGIN {
        for (row = split(rows, names, " "); row > 0; row--)
            for (i = split(names[row], folders, ","); i > 0; i--) height[folders[i]] = row
        height["sim"] += 0.5  # genetics describes bodies
    }
    {
        split($0, quoted, "\""); split(quoted[2], target, "/")
        if (target[1] != $2 && height[target[1]] >= height[$2]) { print "points up: " $0; bad = 1 }
    }
    END { exit bad }'

find src -name '*.c' | sed 's,/[^/]*$,,' | sort | uniq -c | awk -v most=$most_sources '
    $1 > most { print $2 " has " $1 " sources; split it"; bad = 1 }
    END { exit bad }'

nm -A -g -P "$@" | awk '
    $3 == "U" { uses[$1 " " $2] }
    $3 != "U" { home[$2] = $1 }
    END { for (use in uses) { split(use, u, " "); if (u[2] in home) print u[1], home[u[2]] } }' |
    tsort >/dev/null
