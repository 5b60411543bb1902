#!/bin/sh
# Cross-builds dist/minofall-VERSION-windows-amd64.zip: one exe, a read-me and the licence notices.
#
#   zip.sh VERSION
set -eu

tools=x86_64-w64-mingw32
version=$(sh packaging/version.sh "$1")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for size in 16 24 32 48 64 256; do
	rsvg-convert -w $size -h $size -o "$work/$size.png" packaging/minofall.svg
done
icotool -c -o "$work/minofall.ico" --raw="$work/256.png" "$work"/??.png

# Windows wants a version as four numbers too.
numbers=$(echo "${version%%[!0-9.]*}.0.0.0" | tr -s . | cut -d. -f1-4 | tr . ,)
sed -e "s/@NUMBERS@/$numbers/" -e "s/@VERSION@/$version/" packaging/windows/minofall.rc >"$work/minofall.rc"
$tools-windres -I "$work" -I packaging/windows -o "$work/resources.o" "$work/minofall.rc"

# The resources go straight to the linker, which keeps a .syso file out of the source tree.
sh packaging/static/build.sh windows "$work/minofall.exe" "$work/notices" \
	"-H windowsgui -X main.version=$1 -extldflags '\"$work/resources.o\"'"

windows_lines() { awk '{ sub(/\r$/, ""); printf "%s\r\n", $0 }'; }
windows_lines <"$work/notices" >"$work/LICENCES.txt"
sed "s/@VERSION@/$version/" packaging/windows/README.txt | windows_lines >"$work/README.txt"

mkdir -p dist
rm -f dist/minofall-*-windows-amd64.zip
archive=dist/minofall-$version-windows-amd64.zip
zip -9jqX "$archive" "$work/minofall.exe" "$work/README.txt" "$work/LICENCES.txt"
echo "Wrote $archive"
