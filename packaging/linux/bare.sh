#!/bin/sh
# Installs the smallest Debian into a folder, with the X client libraries and no SDL. It needs root.
#
#   bare.sh FOLDER
set -eu

# shellcheck source=/dev/null
. /etc/os-release
# shellcheck disable=SC2016 # apt fills in the field.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' "Release: $VERSION_CODENAME" | head -n 1)
if [ -z "$mirror" ]; then
	echo "bare.sh: apt knows no mirror of $VERSION_CODENAME: run apt-get update" >&2
	exit 1
fi

echo "Installing a bare $VERSION_CODENAME."
PATH=$PATH:/usr/sbin debootstrap --variant=minbase --include=libx11-6,libxext6 \
	"$VERSION_CODENAME" "$1" "$mirror" >"$1.log" || {
	tail "$1.log" >&2
	exit 1
}
