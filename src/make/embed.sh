#!/bin/sh
# Prints files as a C array of Inputs: embed.sh ARRAY FILE...
set -eu
array=$1
shift
echo '#include "formats/builtin.h"'
echo "const Input ${array}[] = {"
for file in "$@"; do
    name=${file##*/}
    echo "{.name = \"${name%.*}\", .size = $(wc -c <"$file"), .bytes = (const uint8_t[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '}},'
done
echo '{0}};'
