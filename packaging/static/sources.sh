#!/bin/sh
# Unpacks Debian's source packages, with Debian's patches, into FOLDER/PACKAGE. They come from the mirrors that apt
# already uses, checked by the same keys. apt's own configuration and lists are left as they are.
#
#   sources.sh FOLDER PACKAGE...
set -eu

folder=$1
shift

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/parts" "$work/lists/partial" "$work/unpacked"
# Under root, apt downloads as a user of its own.
chmod 755 "$work"
[ "$(id -u)" -ne 0 ] || chown _apt "$work"

# Copy the machine's list of mirrors, in both of its formats, asking for sources in place of binaries.
list='' parts=''
eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
for file in "$list" "$parts"*.list "$parts"*.sources; do
	[ -f "$file" ] || continue
	sed -e '/^deb-src/d' -e 's/^deb\([[:space:]]\)/deb-src\1/' -e 's/^Types:.*/Types: deb-src/' \
		"$file" >"$work/parts/${file##*/}"
done

private_apt() {
	apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/parts" \
		-o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" "$@"
}

# One unreachable repository fails the update, though the rest may hold all we need.
private_apt update || echo "sources.sh: carrying on with the mirrors that answered" >&2

for package; do
	(cd "$work" && private_apt source --download-only --only-source "$package")
	# apt has checked the files already.
	dpkg-source -q --no-copy --no-check -x "$work/$package"_*.dsc "$work/unpacked/$package"
done
# The folder appears only when it is complete. The first move may be a slow copy from another file system.
rm -rf "$folder.part"
mv -T "$work/unpacked" "$folder.part"
mv -T "$folder.part" "$folder"
