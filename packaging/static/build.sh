#!/bin/sh
# Builds the game with SDL and the music decoders linked in, and writes the licences of all that it contains.
# LDFLAGS are for Go's linker.
#
#   build.sh linux|windows BINARY NOTICES LDFLAGS
set -eu

sh packaging/static/sdl.sh "$1"
sh packaging/static/codecs.sh "$1"
cache=$(cd .tools && pwd -P)
prefix=$cache/sdl-$1
codecs=$cache/codecs-$1

case $1 in
linux)
	# Exported, SDL's functions can be reached by a preloaded library, as they can when SDL is a shared one. That is
	# how the tests plug in their pads.
	system_flags="-lm -ldl -lpthread -Wl,--as-needed -Wl,--export-dynamic-symbol=SDL_*"
	;;
windows)
	export GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
	system_flags="-static -luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -ladvapi32 -lsetupapi"
	system_flags="$system_flags -lshell32 -ldinput8"
	;;
esac

# Go's cache does not watch C headers outside a package. With their checksum among the flags, it notices new ones.
headers=$(cat "$prefix"/include/SDL2/*.h "$codecs/recipe" | cksum | cut -d' ' -f1)
# go-sdl2 asks pkg-config for the system's SDL, and `true` answers with nothing. Its `static` tag is no use here: that
# brings an older SDL of its own.
export GOOS="$1" CGO_ENABLED=1 PKG_CONFIG=true
export CGO_CFLAGS="-O2 -DSDL_DISABLE_IMMINTRIN_H -DSDL_HEADERS=$headers '-I$prefix/include' '-I$prefix/include/SDL2'"
CGO_CFLAGS="$CGO_CFLAGS '-I$codecs/include'"
decoders="'-L$codecs/lib' -lvorbis -lFLAC -logg"
export CGO_LDFLAGS="'-L$prefix/lib' $decoders -lSDL2_ttf -lharfbuzz -lfreetype -lSDL2 $system_flags -Wl,--gc-sections"

go build -tags drmp3 -trimpath -ldflags "-s -w $4" -o "$2" .
sh packaging/notices.sh >"$3"
sh packaging/static/notices.sh "$1" >>"$3"
