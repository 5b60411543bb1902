#!/bin/sh
# Prints the licences of the C libraries that build.sh links in, from the sources that sdl.sh and codecs.sh built.
#
#   notices.sh linux|windows
set -eu

sources=.tools/sdl-sources

# library TITLE PACKAGE FILE... prints the files, and then Debian's record of who holds the rights to each source file.
library() {
	folder=$sources/$2
	printf '\n==== %s %s ====\n' "$1" "$(dpkg-parsechangelog -l "$folder/debian/changelog" -S Version)"
	shift 2
	for file in "$@" debian/copyright; do
		echo
		cat "$folder/$file"
	done
}

cat <<'END'

==== The C libraries ====

These are built from Debian's source packages, with Debian's changes. Each notice ends with Debian's list of the
package's files, which also covers tests and tools that are not in this program.

Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
END
library SDL libsdl2 LICENSE.txt src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE
library SDL_ttf libsdl2-ttf LICENSE.txt
library FreeType freetype docs/FTL.TXT
library HarfBuzz harfbuzz COPYING
sources=.tools/codec-sources
library libogg libogg COPYING
library libvorbis libvorbis COPYING
library libFLAC flac COPYING.Xiph
library "dr_mp3, from SDL_mixer" libsdl2-mixer src/codecs/dr_libs/LICENSE

if [ "$1" = windows ]; then
	printf '\n==== The MinGW-w64 runtime ====\n\n'
	cat /usr/share/doc/mingw-w64-common/copyright
fi
