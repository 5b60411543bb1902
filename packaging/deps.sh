#!/bin/sh
# Checks the version of Go, and installs the system packages that are missing for a goal. It is silent if all is well.
#
#   deps.sh go        no packages
#   deps.sh build     a C compiler, pkg-config, SDL2, SDL2_ttf and the decoders of Ogg Vorbis, FLAC and MP3
#   deps.sh test      those, and on Linux the desktop that the end-to-end tests drive, and its tools for entries
#   deps.sh desktops  those, a Wayland compositor and a sound server
#   deps.sh cluster   what a build needs, and Redis's server and nginx, which the tests start for themselves
#   deps.sh discovery ip and nft, which build the networks that rooms are looked for on
#   deps.sh homes     those, what a build needs, and in .tools/homes a router's port mapper and a STUN server
#   deps.sh bench     what test needs, and on Linux the two games that Minofall is measured beside
#   deps.sh deb       what a build needs, and Debian's packaging tools
#   deps.sh linux     the tools that build SDL from Debian's sources, and the headers of its drivers
#   deps.sh windows   those tools, a cross-compiler, and tools for the icon and the zip
#   deps.sh bare      debootstrap, which installs a system with no SDL to try the Linux download in
set -eu

have() { command -v "$1" >/dev/null 2>&1; }

fail() {
	echo "deps.sh: $*" >&2
	exit 1
}

# present NEED looks for the program or library itself, since it may not have come from a package.
present() {
	case $1 in
	cc) have "$(compiler)" ;;
	sdl2 | SDL2_ttf | vorbis | flac | libmpg123 | libpipewire-0.3) have pkg-config && pkg-config --exists "$1" ;;
	mesa) has_library libGL.so.1 && has_library libGLX_mesa.so ;;
	egl) has_library libEGL.so.1 && has_library libEGL_mesa.so && has_library libGLESv2.so ;;
	mingw) have x86_64-w64-mingw32-g++ ;;
	debootstrap) have "$1" || have "/usr/sbin/$1" ;;
	ltris | quadrapassel) have "$1" || have "/usr/games/$1" ;;
	nginx | ip | nft) have "$1" || have "/usr/sbin/$1" ;;
	*) have "$1" ;;
	esac
}

# check_go stops with advice unless Go is as new as go.mod asks, or can fetch a Go that is. An old Go's own error
# blames go.mod.
check_go() {
	while read -r word oldest; do
		[ "$word" != go ] || break
	done <go.mod
	advice="Minofall needs Go ${oldest%.0} or later."
	advice="$advice Install it from https://go.dev/doc/install, and put it first in PATH"
	have go || fail "Go is missing. $advice"
	# Go itself is the judge, since from 1.21 on it may download the version that go.mod names.
	complaint=$(go list -m 2>&1) && return
	found=$(GOTOOLCHAIN=local go env GOVERSION 2>/dev/null) || found=
	case $complaint in
	*"invalid go version"* | *"requires go >="* | *"download go$oldest"* | *"downloading go$oldest"* | \
		*"\"go$oldest\""*)
		fail "${found:-this Go} is too old. $advice"
		;;
	*) fail "$complaint" ;;
	esac
}

# compiler prints the program that cgo will call, less any flags.
compiler() {
	cc=$(go env CC)
	echo "${cc%% *}"
}

has_library() {
	case $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) in
	*"$1"*) return 0 ;;
	*) return 1 ;;
	esac
}

# missing prints each of $needs that is absent, after a space.
missing() {
	for need in $needs; do
		present "$need" || printf ' %s' "$need"
	done
}

# packages_for NEED prints the names that $manager knows it by, and fails if there are none.
packages_for() {
	case $manager:$1 in
	apt-get:cc) echo gcc libc6-dev ;;
	apt-get:pkg-config) echo pkg-config ;;
	apt-get:sdl2) echo libsdl2-dev ;;
	apt-get:SDL2_ttf) echo libsdl2-ttf-dev ;;
	apt-get:vorbis) echo libvorbis-dev ;;
	apt-get:flac) echo libflac-dev ;;
	apt-get:libmpg123) echo libmpg123-dev ;;
	apt-get:Xvfb) echo xvfb ;;
	apt-get:openbox) echo openbox ;;
	apt-get:setxkbmap) echo x11-xkb-utils ;;
	apt-get:mesa) echo libgl1 libglx-mesa0 libgl1-mesa-dri ;;
	apt-get:egl) echo libegl1 libegl-mesa0 libgles2 ;;
	apt-get:parec) echo pulseaudio-utils ;;
	apt-get:ltris | apt-get:quadrapassel) echo "$1" ;;
	apt-get:redis-server) echo redis-server ;;
	apt-get:dpkg-shlibdeps | apt-get:dpkg-source) echo dpkg-dev ;;
	apt-get:g++ | apt-get:cmake | apt-get:debootstrap | apt-get:zip) echo "$1" ;;
	apt-get:ninja) echo ninja-build ;;
	apt-get:libpipewire-0.3) echo libpipewire-0.3-dev ;;
	apt-get:mingw) echo g++-mingw-w64-x86-64-win32 ;;
	apt-get:icotool) echo icoutils ;;
	apt-get:rsvg-convert) echo librsvg2-bin ;;

	dnf:cc) echo gcc ;;
	dnf:pkg-config) echo pkgconf-pkg-config ;;
	dnf:sdl2) echo SDL2-devel ;;
	dnf:SDL2_ttf) echo SDL2_ttf-devel ;;
	dnf:vorbis) echo libvorbis-devel ;;
	dnf:flac) echo flac-devel ;;
	dnf:libmpg123) echo mpg123-devel ;;
	dnf:Xvfb) echo xorg-x11-server-Xvfb ;;
	dnf:openbox) echo openbox ;;
	dnf:setxkbmap) echo setxkbmap ;;
	dnf:mesa) echo mesa-libGL mesa-dri-drivers ;;
	dnf:egl) echo mesa-libEGL libglvnd-gles ;;
	dnf:parec) echo pulseaudio-utils ;;
	dnf:redis-server) echo valkey-compat-redis ;;

	pacman:cc) echo gcc ;;
	pacman:pkg-config) echo pkgconf ;;
	pacman:sdl2) echo sdl2-compat ;;
	pacman:SDL2_ttf) echo sdl2_ttf ;;
	pacman:Xvfb) echo xorg-server-xvfb ;;
	pacman:openbox) echo openbox ;;
	pacman:setxkbmap) echo xorg-setxkbmap ;;
	pacman:mesa | pacman:egl) echo mesa ;;
	pacman:parec) echo libpulse ;;
	pacman:redis-server) echo valkey ;;

	# Homebrew cannot be installed without a C compiler.
	brew:pkg-config) echo pkgconf ;;
	brew:sdl2) echo sdl2 ;;
	brew:SDL2_ttf) echo sdl2_ttf ;;

	dnf:ip) echo iproute ;;
	*:ip) echo iproute2 ;;
	*:vorbis) echo libvorbis ;;
	*:flac) echo flac ;;
	*:libmpg123) echo mpg123 ;;
	*:nft) echo nftables ;;
	*:appstreamcli) echo appstream ;;
	*:desktop-file-validate) echo desktop-file-utils ;;
	*:update-mime-database) echo shared-mime-info ;;
	*:xdg-open) echo xdg-utils ;;
	apt-get:gio) echo libglib2.0-bin ;;
	*:gio) echo glib2 ;;
	*:sway | *:grim | *:wtype | *:pulseaudio | *:nginx) echo "$1" ;;

	*) return 1 ;;
	esac
}

find_manager() {
	for candidate in apt-get dnf pacman brew; do
		have "$candidate" && echo "$candidate" && return
	done
	return 1
}

as_root() {
	if [ "$(id -u)" -eq 0 ]; then
		"$@"
	elif have sudo; then
		sudo "$@"
	else
		fail "sudo is missing: install those packages as root, then try again"
	fi
}

install_packages() {
	case $manager in
	apt-get)
		# One unreachable repository fails the update, though the rest may hold all we need.
		as_root apt-get update || echo "deps.sh: carrying on with the package lists at hand" >&2
		as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
		;;
	dnf) as_root dnf install -y "$@" ;;
	# No -y: refreshing Arch's lists without upgrading everything can break the system.
	pacman) as_root pacman -S --needed --noconfirm "$@" ;;
	# Homebrew refuses to run as root.
	brew) brew install "$@" ;;
	esac
}

has_daemons() {
	linked=$(ldd .tools/homes/usr/sbin/miniupnpd .tools/homes/usr/bin/turnserver 2>/dev/null) || return
	case $linked in *"not found"*) return 1 ;; esac
}

# unpack_daemons installs only the libraries of miniupnpd and coturn. Installing the packages themselves could start
# their services, and change this machine's firewall.
unpack_daemons() {
	echo "Unpacking into .tools/homes: miniupnpd-nftables coturn"
	mkdir -p .tools/homes/debs
	as_root apt-get update || echo "deps.sh: carrying on with the package lists at hand" >&2
	(cd .tools/homes/debs && apt-get download miniupnpd-nftables coturn) ||
		fail "apt-get could not download miniupnpd-nftables and coturn"
	libraries=
	for deb in .tools/homes/debs/*.deb; do
		dpkg-deb -x "$deb" .tools/homes
		for word in $(dpkg-deb -f "$deb" Depends); do
			case $word in lib*) libraries="$libraries ${word%,}" ;; esac
		done
	done
	rm -r .tools/homes/debs
	# shellcheck disable=SC2086 # Each package is a word of its own.
	has_daemons || as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get install -y --no-install-recommends --no-upgrade $libraries ||
		fail "apt-get could not install:$libraries"
	has_daemons || fail "miniupnpd or turnserver in .tools/homes still lacks a library"
}

needs="cc pkg-config sdl2 SDL2_ttf vorbis flac libmpg123"
desktop="Xvfb openbox setxkbmap mesa"
entries="appstreamcli desktop-file-validate update-mime-database xdg-open gio"
case ${1-} in
go) needs= ;;
build) ;;
test) [ "$(uname -s)" != Linux ] || needs="$needs $desktop $entries" ;;
desktops)
	[ "$(uname -s)" = Linux ] || fail "the tests on Wayland and PulseAudio run only on Linux"
	needs="$needs $desktop egl sway grim wtype pulseaudio parec"
	;;
cluster)
	[ "$(uname -s)" = Linux ] || fail "the tests of several servers run only on Linux"
	needs="$needs redis-server nginx"
	;;
discovery)
	[ "$(uname -s)" = Linux ] || fail "the tests in network namespaces run only on Linux"
	needs="ip nft"
	;;
homes)
	have apt-get || fail "the tests between two homes use Debian's miniupnpd and coturn, so they need Debian's apt"
	needs="$needs ip nft"
	has_daemons || unpack_daemons
	;;
bench) [ "$(uname -s)" != Linux ] || needs="$needs $desktop ltris quadrapassel" ;;
deb) needs="$needs dpkg-shlibdeps" ;;
linux | windows | bare)
	have apt-get || fail "the downloads are built from Debian's source packages, so they need Debian's apt"
	case $1 in
	# Debian's package of SDL's headers brings those of all its drivers but PipeWire.
	linux) needs="cc g++ pkg-config sdl2 libpipewire-0.3 cmake ninja dpkg-source" ;;
	windows) needs="mingw cmake ninja dpkg-source rsvg-convert icotool zip" ;;
	bare) needs=debootstrap ;;
	esac
	;;
*)
	echo "usage: deps.sh go|build|test|desktops|cluster|discovery|homes|bench|deb|linux|windows|bare" >&2
	exit 2
	;;
esac

check_go
absent=$(missing)
[ -n "$absent" ] || exit 0

manager=$(find_manager) || fail "found none of apt-get, dnf, pacman and brew; please install:$absent"
packages=
for need in $absent; do
	packages="$packages $(packages_for "$need")" || fail "$manager has no package for $need; please install it"
done

echo "Missing:$absent"
echo "Installing with $manager:$packages"
# shellcheck disable=SC2086 # Each package is a word of its own.
install_packages $packages || fail "$manager could not install:$packages"

absent=$(missing)
[ -z "$absent" ] || fail "still missing after the installation:$absent"
