#!/bin/sh
# libraries.sh check NAME...     fails, naming the packages, if a pkg-config library is missing
# libraries.sh install NAME...   installs the missing ones with the system's package manager
set -eu
mode=$1
shift
: "${PKG_CONFIG:=pkg-config}"

have() { command -v "$1" >/dev/null 2>&1; }

# Prints the package that holds $1: for apt if $2 is 1, dnf if 2, Homebrew if 3.
package() {
    case $1 in
    pkg-config) echo pkg-config pkgconf-pkg-config pkgconf ;;
    ncursesw) echo libncurses-dev ncurses-devel ncurses ;;
    termkey) echo libtermkey-dev libtermkey-devel libtermkey ;;
    inih) echo libinih-dev inih-devel inih ;;
    zlib) echo zlib1g-dev zlib-devel zlib ;;
    unibilium) echo libunibilium-dev unibilium-devel unibilium ;;
    cmocka) echo libcmocka-dev libcmocka-devel cmocka ;;
    vterm) echo libvterm-dev libvterm-devel libvterm ;;
    esac | cut -d ' ' -f "$2"
}

packages() {
    for name in $missing; do printf ' %s' "$(package "$name" "$1")"; done
}

give_up() {
    cat >&2 <<END
Missing:$missing
$1
  apt-get install$(packages 1)
  dnf install$(packages 2)
  brew install$(packages 3)
END
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        give_up "There is no sudo here. As root, run one of:"
    fi
}

missing=
have "$PKG_CONFIG" || missing=" pkg-config"
for name in "$@"; do
    "$PKG_CONFIG" --exists "$name" 2>/dev/null || missing="$missing $name"
done

# shellcheck disable=SC2046 # one word for each package
if [ -z "$missing" ]; then
    exit 0
elif [ "$mode" = check ]; then
    case $missing in *unibilium*) goals='deps static' ;; *) goals=deps ;; esac
    give_up "Run 'make $goals', or one of:"
elif have apt-get; then
    as_root apt-get update -qq || echo "Going on with the package lists that are here." >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        $(packages 1)
elif have dnf; then
    as_root dnf install -y $(packages 2)
elif have brew; then
    brew install $(packages 3)
else
    give_up "No known package manager is here. Install the equivalent of:"
fi
