#!/bin/sh
# Prints src/base/letters.def from the Unicode Character Database, which Debian's unicode-data has:
# letters.sh /usr/share/unicode
set -eu
cd "$1"
echo "/* Made by src/make/letters.sh from $(sed -n '1s/.*-\(.*\)\.txt/Unicode \1/p' EastAsianWidth.txt). */"
awk -F ' *[;#] *' '
    function number(hex,    i, n) {
        for (i = 1; i <= length(hex); i++) n = 16 * n + index("123456789ABCDEF", substr(hex, i, 1))
        return n
    }
    function fill(table, range, value,    ends, last, code) {
        last = number(ends[split(range, ends, /\.\./)])
        for (code = number(ends[1]); code <= last; code++) table[code] = value
    }
    function width(code) {
        if (category[code] ~ /C[cs]|Z[lp]/) return -1
        if (category[code] ~ /M[ne]|Cf/ && !(code in spacing) || code in joining) return 0
        return 1 + (code in wide)
    }

    !/^[0-9A-F]/ { next }
    FILENAME ~ /Category/ && $2 != "Cn" { fill(category, $1, $2) }
    FILENAME ~ /Width/ && $2 ~ /^[WF]$/ { fill(wide, $1) }
    FILENAME ~ /Hangul/ && $2 ~ /^[VT]$/ { fill(joining, $1) }
    FILENAME ~ /Decomposition/ && $2 == "Nobreak" { fill(unbroken, $1) }
    $2 == "Prepended_Concatenation_Mark" { fill(spacing, $1) }
    $2 == "Alphabetic" { fill(alphabetic, $1) }

    END {
        fill(spacing, "AD")  # terminals show the soft hyphen,
        fill(wide, "3248..324F"); fill(wide, "4DC0..4DFF")  # and take these for wide
        previous = -1
        for (code = 0; code < 1114112; code++) {
            if (!(code in category)) continue  # so an unassigned one is like the one before
            letter = code in alphabetic || category[code] == "Nd" && code > 127
            blank = category[code] == "Zs" && !(code in unbroken)
            traits = width(code) + 1 + 4 * letter + 8 * blank
            if (traits != previous) printf "0x%05x%x,%s", code, traits, ++runs % 9 ? " " : "\n"
            previous = traits
        }
        print ""
    }' extracted/DerivedGeneralCategory.txt extracted/DerivedDecompositionType.txt \
    EastAsianWidth.txt HangulSyllableType.txt PropList.txt DerivedCoreProperties.txt | sed 's/ $//'
