#!/bin/sh
# Unpacks the Debian package and the source archive elsewhere, and runs the program of each:
# packages.sh BUILD VERSION
set -eu
build=$1
version=$2
source=$PWD
deb=$build/termarium_${version}_$(dpkg --print-architecture).deb
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

must() { "$@" || { echo "packages: failed: $*" >&2; exit 1; }; }
runs_alike() {
    must [ "$("$1" --version)" = "termarium $version" ]
    must [ "$("$1" run "$2" --seed 1 --for 10 --hash)" = "$expected" ]
}
expected=$("$build/termarium" run ants --seed 1 --for 10 --hash)

dpkg-deb --extract "$deb" root
runs_alike root/usr/bin/termarium root/usr/share/termarium/ants.ini
dpkg-deb --field "$deb" Depends >depends
for library in libc6 libinih libncursesw libtermkey zlib1g; do must grep -q $library depends; done
for page in "$source"/man/*.[1-9]; do
    gzip -dc "root/usr/share/man/man${page##*.}/${page##*/}.gz" | must cmp - "$page"
done
must [ -s root/usr/share/doc/termarium/changelog.gz ]
must [ -s root/usr/share/bash-completion/completions/termarium ]
must [ -s root/usr/share/zsh/vendor-completions/_termarium ]

# Unoptimised, to be quick. The archive must also be able to make itself.
tar -xzf "$build/termarium-$version.tar.gz"
cd "termarium-$version"
must [ ! -e .git ]
must diff -r "$source/tests" tests
${MAKE:-make} all dist BUILD=build CFLAGS=-O0 >/dev/null
runs_alike build/termarium ants
