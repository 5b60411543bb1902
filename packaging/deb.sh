#!/bin/sh
# Builds dist/minofall_VERSION_ARCH.deb for this machine's distribution.
#
#   deb.sh VERSION
set -eu
umask 022

email=$(git config user.email || git log -1 --format=%ce) || {
	echo "deb.sh: the package needs a maintainer's address: set git config user.email" >&2
	exit 1
}
maintainer="The Minofall developers <$email>"
version=$(sh packaging/version.sh "$1")
architecture=$(dpkg --print-architecture)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/minofall

go build -trimpath -ldflags "-s -w -X main.version=$1" -o "$work/minofall" .
sh packaging/notices.sh >"$work/full-notices"
# Debian keeps one copy of the Apache licence, and its policy has packages refer to that.
awk '/^==== / { skipping = 0 }
	/^[ \t]*Apache License$/ {
		skipping = 1
		print "Licensed under the Apache License, Version 2.0: see /usr/share/common-licenses/Apache-2.0."
	}
	!skipping
	/END OF TERMS AND CONDITIONS/ { skipping = 0 }' "$work/full-notices" >"$work/notices"
DESTDIR=$root PREFIX=/usr sh packaging/install.sh install "$work/minofall" "$work/notices" >/dev/null

cat >"$root/usr/share/doc/minofall/changelog" <<END
minofall ($version) unstable; urgency=medium

  * Build from $1.

 -- $maintainer  $(git log -1 --format=%cD 2>/dev/null || date -R)
END
gzip -9n "$root/usr/share/doc/minofall/changelog" "$root/usr/share/man/man6/minofall.6"

mkdir -p "$root/DEBIAN" "$root/usr/share/lintian/overrides"
cat >"$root/usr/share/lintian/overrides/minofall" <<END
# Scripts call the subcommands, and /usr/games is often not on their PATH.
minofall: package-section-games-but-contains-no-game
END

# dpkg-shlibdeps runs only in what looks like a source package.
: >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O debian/minofall/usr/bin/minofall)

cat >"$root/DEBIAN/control" <<END
Package: minofall
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: games
Priority: optional
Description: falling-blocks game with lessons, reviews and online play
 Fit falling pieces together to clear lines, alone or against others, with a
 keyboard or a gamepad. Minofall has modern and classic rule sets, custom games
 and challenges, takes your own music and pictures, and keeps a replay of every
 game.
 .
 It teaches with lessons and puzzles, has a board editor and a perfect-clear
 solver, and grades each move of a finished game. Up to 16 people and bots can
 play online with no account, in a room that the game hosts or on a server run
 with "minofall serve".
END
(cd "$root" && find usr -type f -exec md5sum {} + | LC_ALL=C sort -k2 >DEBIAN/md5sums)

mkdir -p dist
rm -f dist/minofall_*.deb
dpkg-deb --root-owner-group --build "$root" "dist/minofall_${version}_$architecture.deb"
