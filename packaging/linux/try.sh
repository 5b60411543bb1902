#!/bin/sh
# Runs the tests that play the real binary on the Linux archive in dist: first in a system with no SDL, then on this
# machine's X11, Wayland and PulseAudio. Before that it runs the music's tests with the downloads' MP3 decoder.
set -eu

C_INCLUDE_PATH=$PWD/.tools/codecs-linux/include \
	go test -count=1 -tags drmp3 ./internal/device/decode ./internal/device/audio

archive=$(echo "$PWD"/dist/minofall-[0-9]*-linux-*.tar.gz)
work=$(mktemp -d)
system=$work/system
trap 'as_root rm -rf --one-file-system "$work"' EXIT

as_root() {
	if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

go test -c -o "$work/desktops.test" ./internal/dev/e2e/desktops
as_root sh packaging/linux/bare.sh "$system"
as_root "$work/desktops.test" -test.v -test.run NoSDL -archive "$archive" -system "$system"

tar -xzf "$archive" -C "$work"
game=$work/minofall/minofall
go test -count=1 ./internal/dev/e2e/desktops -game "$game"
go test -count=1 -short ./internal/dev/e2e -game "$game"
