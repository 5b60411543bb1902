#!/bin/sh
# Packs what `make server` built as dist/minofall-server-VERSION-linux-ARCH.tar.gz.
#
#   server.sh VERSION
set -eu
umask 022

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=$work/minofall-server
mkdir "$folder"

install -m 755 dist/minofall-server "$folder/"
install -m 644 dist/minofall-server.service "$folder/"
install -m 644 dist/minofall-server-licences.txt "$folder/LICENCES.txt"
install -m 644 packaging/linux/README-server.txt "$folder/README.txt"
sh packaging/linux/tar.sh "$folder" "$(sh packaging/version.sh "$1")"
