#!/bin/sh
# Puts the game under $DESTDIR$PREFIX, or takes it away. It needs no Go.
#
#   install.sh install BINARY NOTICES
#   install.sh uninstall
set -eu

# Not every shell expands the tilde in PREFIX=~/.local, and the desktop entry needs a full path.
case $PREFIX in
/* | "") ;;
\~ | \~/*) PREFIX=$HOME${PREFIX#?} ;;
*) PREFIX=$PWD/$PREFIX ;;
esac
root=${DESTDIR-}$PREFIX

# each_file ACTION calls ACTION MODE SOURCE TARGET, so that both directions share one list.
each_file() {
	$1 755 "$binary" bin/minofall
	$1 644 packaging/minofall.desktop share/applications/minofall.desktop
	$1 644 packaging/minofall-link.desktop share/applications/minofall-link.desktop
	$1 644 packaging/minofall.metainfo.xml share/metainfo/local.minofall.Minofall.metainfo.xml
	$1 644 packaging/minofall.svg share/icons/hicolor/scalable/apps/minofall.svg
	$1 644 packaging/minofall.xml share/mime/packages/minofall.xml
	$1 644 packaging/minofall.6 share/man/man6/minofall.6
	$1 644 "$notices" share/doc/minofall/copyright
}

put() {
	mkdir -p "$root/${3%/*}"
	install -m "$1" "$2" "$root/$3"
}

remove() { rm -f "$root/$3"; }

# A launcher's PATH often lacks the prefix, so the entries name the binary in full.
point_entries_at_binary() {
	# An entry quotes as a shell does, then doubles each backslash and percent sign.
	program=$(printf '%s\n' "$PREFIX/bin/minofall" |
		sed -e 's/["`$\\]/\\&/g' -e 's/[\\%]/&&/g' -e '/[^A-Za-z0-9/._-]/s/.*/"&"/')
	# The first word may not hold =, and GLib looks for it before it reads %% as %. "nice -n 0" only runs the rest.
	case $program in *[%=]*) program="nice -n 0 $program" ;; esac
	for entry in minofall.desktop minofall-link.desktop; do
		PROGRAM=$program awk 'sub(/^Exec=minofall/, "") { $0 = "Exec=" ENVIRON["PROGRAM"] $0 } 1' \
			"packaging/$entry" >"$root/share/applications/$entry"
	done
}

# refresh FOLDER TOOL... rebuilds one of the desktop's caches, where it has that tool.
refresh() {
	folder=$root/share/$1
	shift
	if [ -d "$folder" ] && command -v "$1" >/dev/null 2>&1; then
		"$@" "$folder" || echo "install.sh: $1 failed; the desktop may be slow to notice" >&2
	fi
}

umask 022
binary=${2-} notices=${3-}
case ${1-}:$# in
install:3)
	each_file put
	point_entries_at_binary
	echo "Installed $root/bin/minofall"
	;;
uninstall:1)
	each_file remove
	rmdir "$root/share/doc/minofall" 2>/dev/null || true
	;;
*)
	echo "usage: install.sh install BINARY NOTICES | uninstall" >&2
	exit 2
	;;
esac

# With DESTDIR the files are staged for a package, and the package manager refreshes the caches.
if [ -z "${DESTDIR-}" ]; then
	refresh mime update-mime-database
	refresh applications update-desktop-database -q
	# Refresh an icon cache but never create one: it would go stale and hide icons installed later.
	[ ! -f "$root/share/icons/hicolor/icon-theme.cache" ] || refresh icons/hicolor gtk-update-icon-cache -qtf
fi
