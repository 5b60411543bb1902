#!/bin/sh
# Builds static SDL, SDL_ttf, FreeType and HarfBuzz from Debian's source packages, into .tools/sdl-SYSTEM.
# It does nothing if they are there already, and were built by this version of the script.
#
#   sdl.sh linux|windows
set -eu

case ${1-} in
linux) system=Linux tools= ;;
windows) system=Windows tools=x86_64-w64-mingw32- ;;
*)
	echo "usage: sdl.sh linux|windows" >&2
	exit 2
	;;
esac

mkdir -p .tools
cache=$(cd .tools && pwd -P)
sources=$cache/sdl-sources
prefix=$cache/sdl-$1
work=$prefix/work
# Each function in a section of its own lets the linker drop those that are never called.
cflags="-DNDEBUG -fPIC -ffunction-sections -fdata-sections"

# quietly COMMAND... shows the command's output only if it fails.
quietly() {
	"$@" >"$work/log" 2>&1 || {
		tail -n 40 "$work/log" >&2
		exit 1
	}
}

# library NAME ARGUMENT... compiles the source files among the arguments into libNAME.a.
library() {
	name=$1
	shift
	mkdir -p "$work/$name"
	# shellcheck disable=SC2086 # Each flag is a word of its own.
	(cd "$work/$name" && quietly "${tools}gcc" -c $cflags "$@")
	"${tools}ar" rcs "$prefix/lib/lib$name.a" "$work/$name"/*.o
}

build_SDL2() {
	set -- -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="-O2 $cflags" -DCMAKE_INSTALL_PREFIX="$prefix" \
		-DCMAKE_INSTALL_LIBDIR=lib -DSDL_STATIC=ON -DSDL_ASSERTIONS=disabled -DSDL2_DISABLE_SDL2MAIN=ON
	for unused in SHARED TEST RPATH HAPTIC POWER SENSOR LOCALE FILESYSTEM VULKAN KMSDRM RPI VIVANTE WAYLAND_QT_TOUCH \
		OSS JACK ESD ARTS NAS SNDIO LIBSAMPLERATE; do
		set -- "$@" "-DSDL_$unused=OFF"
	done
	if [ $system = Windows ]; then
		set -- "$@" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DSDL_OPENGLES=OFF \
			-DCMAKE_C_COMPILER="${tools}gcc" -DCMAKE_CXX_COMPILER="${tools}g++" -DCMAKE_RC_COMPILER="${tools}windres"
	fi
	quietly cmake -G Ninja -S "$sources/libsdl2" -B "$work/SDL2" "$@"
	check_drivers "$work"/SDL2/include-config-*/SDL_config.h
	quietly cmake --build "$work/SDL2" --target install
}

# check_drivers CONFIG is needed because SDL silently leaves out a driver whose headers are missing. DYNAMIC means that
# the driver's library is loaded at run time, so that the game starts without it.
check_drivers() {
	case $system in
	Linux)
		wanted="SDL_VIDEO_DRIVER_X11_DYNAMIC SDL_VIDEO_DRIVER_X11_DYNAMIC_XCURSOR SDL_VIDEO_DRIVER_X11_DYNAMIC_XRANDR
			SDL_VIDEO_DRIVER_X11_DYNAMIC_XINPUT2 SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC
			SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC_LIBDECOR SDL_VIDEO_OPENGL_GLX SDL_VIDEO_OPENGL_EGL SDL_VIDEO_RENDER_OGL
			SDL_VIDEO_RENDER_OGL_ES2 SDL_AUDIO_DRIVER_PULSEAUDIO_DYNAMIC SDL_AUDIO_DRIVER_PIPEWIRE_DYNAMIC
			SDL_AUDIO_DRIVER_ALSA_DYNAMIC SDL_JOYSTICK_LINUX SDL_JOYSTICK_HIDAPI HAVE_LIBUDEV_H HAVE_DBUS_DBUS_H
			HAVE_IBUS_IBUS_H HAVE_FCITX"
		;;
	Windows)
		wanted="SDL_VIDEO_RENDER_D3D SDL_VIDEO_RENDER_D3D11 SDL_VIDEO_RENDER_OGL SDL_AUDIO_DRIVER_WASAPI
			SDL_JOYSTICK_XINPUT SDL_JOYSTICK_DINPUT SDL_JOYSTICK_HIDAPI"
		;;
	esac
	for driver in $wanted; do
		grep -q "^#define $driver " "$1" || {
			echo "sdl.sh: SDL would be built without $driver: its headers are missing" >&2
			exit 1
		}
	done
}

# The game reads only TrueType and OpenType fonts, and none that is compressed.
build_freetype() {
	src=$sources/freetype/src
	cp -RT "$sources/freetype/include" "$prefix/include/freetype2"
	config=$prefix/include/freetype2/freetype/config
	sed -i -E '/ (t1|t1cid|pfr|t42|winfnt|pcf|bdf)_driver_class|(sdf|svg)_renderer_class/d' "$config/ftmodule.h"
	sed -i -E '/^#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|SVG|MAC_FONTS)$/d' "$config/ftoption.h"
	set --
	for part in system init debug base bbox bitmap glyph mm stroke synth; do
		set -- "$@" "$src/base/ft$part.c"
	done
	for module in truetype cff sfnt psaux psnames pshinter autofit smooth raster; do
		set -- "$@" "$src/$module/$module.c"
	done
	library freetype -O2 -DFT2_BUILD_LIBRARY -I"$prefix/include/freetype2" "$@"
}

# The game needs HarfBuzz: Inter keeps its kerning in a table that FreeType does not read, and a player's name may be in
# a script whose letters join. Built this way, HarfBuzz needs no C++ library.
build_harfbuzz() {
	library harfbuzz -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_FREETYPE -DHB_LEAN -DHB_NO_AAT \
		-DHB_NO_MT -DHB_NO_OT_FONT -I"$prefix/include/freetype2" "$sources/harfbuzz/src/harfbuzz.cc"
}

build_SDL2_ttf() {
	cp "$sources/libsdl2-ttf/SDL_ttf.h" "$prefix/include/SDL2/"
	library SDL2_ttf -O2 -DTTF_USE_HARFBUZZ=1 -I"$prefix/include/SDL2" -I"$prefix/include/freetype2" \
		-I"$sources/harfbuzz/src" "$sources/libsdl2-ttf/SDL_ttf.c"
}

recipe=$(cksum <"$0")
if [ "$(cat "$prefix/recipe" 2>/dev/null)" != "$recipe" ]; then
	rm -rf "$prefix"
	mkdir -p "$prefix/lib" "$prefix/include"
	echo "$recipe" >"$prefix/recipe"
fi

# An interrupted build carries on from the library that it had reached.
for name in SDL2 freetype harfbuzz SDL2_ttf; do
	[ ! -f "$prefix/$name.built" ] || continue
	[ -d "$sources" ] || sh packaging/static/sources.sh "$sources" libsdl2 libsdl2-ttf freetype harfbuzz
	echo "Building $name for $system into .tools, once."
	mkdir -p "$work"
	"build_$name"
	: >"$prefix/$name.built"
done
rm -rf "$work"
