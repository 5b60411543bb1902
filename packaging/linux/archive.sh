#!/bin/sh
# Builds dist/minofall-VERSION-linux-ARCH.tar.gz: the game with SDL linked in, a read-me and the licence notices.
#
#   archive.sh VERSION
set -eu
umask 022

version=$(sh packaging/version.sh "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# The folder's name has no version, so that a newer download unpacks over it and the menu entry still works.
folder=$work/minofall
mkdir "$folder"

sh packaging/static/build.sh linux "$folder/minofall" "$folder/LICENCES.txt" "-X main.version=$1"

objdump -p "$folder/minofall" >"$work/headers"
others=$(awk '$1 == "NEEDED" && $2 !~ /^(lib(c|m|dl|pthread|resolv)\.so|ld-)/ { print $2 }' "$work/headers")
if [ -n "$others" ]; then
	echo "archive.sh: the game should need only glibc, but also needs: $others" >&2
	exit 1
fi
glibc=$(sed -n 's/.* GLIBC_\([0-9]\)/\1/p' "$work/headers" | sort -V | tail -n 1)
sed -e "s/@VERSION@/$version/" -e "s/@GLIBC@/$glibc/" packaging/linux/README.txt >"$folder/README.txt"

sh packaging/linux/tar.sh "$folder" "$version"
echo "It needs glibc $glibc or later."
