#!/bin/sh
# Builds the static libraries that decode the player's music, from Debian's source packages, into .tools/codecs-SYSTEM.
# It does nothing if they are there already, and were built by this version of the script.
#
#   codecs.sh linux|windows
set -eu

mkdir -p .tools
cache=$(cd .tools && pwd -P)
sources=$cache/codec-sources
prefix=$cache/codecs-$1
recipe=$(cksum <"$0")
[ "$(cat "$prefix/recipe" 2>/dev/null)" != "$recipe" ] || exit 0

cross=
if [ "$1" = windows ]; then
	tools=x86_64-w64-mingw32
	cross="-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DCMAKE_C_COMPILER=$tools-gcc
		-DCMAKE_CXX_COMPILER=$tools-g++ -DCMAKE_RC_COMPILER=$tools-windres"
fi

# build FOLDER OPTION... shows what CMake prints only if it fails.
build() {
	folder=$1
	shift
	# shellcheck disable=SC2086 # Each option is a word of its own.
	{
		cmake -G Ninja -S "$sources/$folder" -B "$prefix/work/$folder" $cross -DCMAKE_BUILD_TYPE=None \
			-DCMAKE_C_FLAGS="-O2 -DNDEBUG -fPIC -ffunction-sections -fdata-sections" -DBUILD_SHARED_LIBS=OFF \
			-DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@" &&
			cmake --build "$prefix/work/$folder" --target install
	} >"$prefix/log" 2>&1 || {
		tail -n 40 "$prefix/log" >&2
		exit 1
	}
}

[ -d "$sources" ] || sh packaging/static/sources.sh "$sources" libogg libvorbis flac libsdl2-mixer
echo "Building the music decoders for $1 into .tools, once."
rm -rf "$prefix"
mkdir -p "$prefix"
build libogg -DINSTALL_DOCS=OFF
build libvorbis -DOGG_INCLUDE_DIR="$prefix/include" -DOGG_LIBRARY="$prefix/lib/libogg.a"
build flac -DBUILD_CXXLIBS=OFF -DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOCS=OFF -DINSTALL_MANPAGES=OFF \
	-DWITH_OGG=OFF -DWITH_ASM=OFF -DWITH_FORTIFY_SOURCE=OFF -DWITH_STACK_PROTECTOR=OFF
# dr_mp3 is one header, which Debian has only inside SDL_mixer's source.
cp "$sources/libsdl2-mixer/src/codecs/dr_libs/dr_mp3.h" "$prefix/include/"
rm -rf "$prefix/work" "$prefix/log"
echo "$recipe" >"$prefix/recipe"
