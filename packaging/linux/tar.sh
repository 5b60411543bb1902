#!/bin/sh
# Packs a folder called NAME as dist/NAME-VERSION-linux-ARCH.tar.gz, in place of any other version.
#
#   tar.sh FOLDER VERSION
set -eu

name=${1##*/}
ending=linux-$(go env GOARCH).tar.gz
mkdir -p dist
rm -f "dist/$name"-[0-9]*-"$ending"
tar -czf "dist/$name-$2-$ending" --sort=name --owner=0 --group=0 --numeric-owner -C "${1%/*}" "$name"
echo "Wrote dist/$name-$2-$ending"
