#!/bin/sh
# Turns the output of `git describe` into a package version that sorts in order of release.
#
#   v1.2.0-rc1          1.2.0~rc1
#   v1.2.0-3-g1a2b3c4   1.2.0+3.g1a2b3c4
#   1a2b3c4             0~git57.1a2b3c4, with no tag and 57 commits
set -eu

case $1 in
v[0-9]* | [0-9]*.*) version=${1#v} ;;
*) version=0~git$(git rev-list --count HEAD 2>/dev/null || echo 0).$1 ;;
esac
printf '%s\n' "$version" |
	sed -e 's/-dirty$/+dirty/' -e 's/-\([0-9][0-9]*\)-g/+\1.g/' -e 's/-/~/g' -e 's/[^A-Za-z0-9.+~]/./g'
