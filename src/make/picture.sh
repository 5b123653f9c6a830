#!/usr/bin/env bash
# Turns a cast into a GIF, a frame for each event: picture.sh CAST GIF
# Needs xvfb, xterm, jq, ImageMagick, gifsicle and the DejaVu fonts.
set -euo pipefail
export LC_ALL=C.UTF-8

# Inside xterm. Its answer to a status query shows that it has taken in the frame.
if [ "$1" = --inside ]; then
    cast=$2 frames=$3 number=10000
    stty -echo
    while IFS= read -r -d '' output <&3; do
        printf '%s\33[?25l\33[5n' "$output"
        read -r -d n _
        sleep 0.03
        import -silent -window "$WINDOWID" +dither "$frames/$((number++)).gif"
    done 3< <(jq -j 'arrays | select(.[1] == "o") | .[2] + "\u0000"' "$cast")
    exit
fi

cast=$1 gif=$2
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
xvfb-run -a -s '-screen 0 1600x1200x24' xterm -fa 'DejaVu Sans Mono' -fs 10 -b 8 \
    -bg '#101216' -fg '#d8dee9' -geometry "$(jq -r 'objects | "\(.width)x\(.height)"' "$cast")" \
    -e bash "$0" --inside "$cast" "$frames"

mapfile -t delays < <(jq -s '[.[] | arrays | select(.[1] == "o") | .[0] * 100 | round] |
    [., .[1:] + [.[-1] + 100]] | transpose[] | .[1] - .[0]' "$cast")
inputs=()
for frame in "$frames"/*.gif; do
    inputs+=("-d${delays[${#inputs[@]} / 2]}" "$frame")
done
# One small palette for all frames lets gifsicle keep only what changes.
gifsicle --no-warnings --loopcount --colors 160 -O3 --lossy=60 "${inputs[@]}" -o "$gif"
