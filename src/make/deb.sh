#!/bin/sh
# Makes a Debian package of the files installed in WORK/debian/termarium:
#   deb.sh WORK VERSION FOLDER CHANGES_PAGE
# The layout under WORK is the one that dpkg-shlibdeps expects.
set -eu
umask 022
version=$2
folder=$(cd "$3" && pwd)
released=$(date -R -u -d "$(sed -n 's/^\.Dd //p' "$4")")
maintainer="${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>"
cd "$1"
root=debian/termarium

strip --remove-section=.comment --remove-section=.note $root/usr/bin/termarium
gzip -9n $root/usr/share/man/man*/*
mkdir -p $root/DEBIAN $root/usr/share/doc/termarium
gzip -9n >$root/usr/share/doc/termarium/changelog.gz <<END
termarium ($version) unstable; urgency=medium

  * Release $version. termarium-changes(7) says what breaks on an upgrade, and
    what to do about it.

 -- $maintainer  $released
END
echo 'Source: termarium' >debian/control
depends=$(dpkg-shlibdeps -O $root/usr/bin/termarium)

cat >$root/DEBIAN/control <<END
Package: termarium
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size $root/usr | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Section: education
Priority: optional
Description: living ecosystem in the terminal
 Prey flock, feed and flee, predators hunt them, and a chart follows both.
 Build your own worlds, film them and analyse them. A seed gives the same run
 on every machine.
END
(cd $root && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build $root "$folder"
