//go:build unix

package packaging_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// machine describes a computer for deps.sh to set up. The script's PATH holds
// only stubs, so it can install nothing for real.
type machine struct {
	tools   string // Package managers, and sudo.
	lacks   string // Programs and libraries that are absent until something is installed.
	root    bool
	macOS   bool
	goError string // What Go says of go.mod, if it cannot use it.
	manager string // Shell code that a package manager runs before it succeeds.
}

// outcome is what a run of deps.sh did.
type outcome struct {
	calls          []string // To sudo and the package managers, in order.
	stdout, stderr string
	status         int
}

// stubs returns a shell script for every program that the machine has, or will have.
func (m machine) stubs() map[string]string {
	scripts := map[string]string{
		"go": "echo gcc -m64", "id": "echo 1000", "uname": "echo Linux",
		"env":        `shift; "$@"`,
		"pkg-config": `command -v "$2" >/dev/null`,
		"ldconfig": `if command -v mesa >/dev/null; then echo libGL.so.1 libGLX_mesa.so.0 ` +
			`libEGL.so.1 libEGL_mesa.so.0 libGLESv2.so.2; fi`,
		"gcc": "", "sdl2": "", "SDL2_ttf": "", "Xvfb": "", "openbox": "", "setxkbmap": "", "mesa": "",
		"vorbis": "", "flac": "", "libmpg123": "",
		"appstreamcli": "", "desktop-file-validate": "", "update-mime-database": "", "xdg-open": "", "gio": "",
		"dpkg-shlibdeps": "", "x86_64-w64-mingw32-g++": "", "rsvg-convert": "", "icotool": "", "zip": "",
		"g++": "", "cmake": "", "ninja": "", "dpkg-source": "", "libpipewire-0.3": "",
		"sway": "", "grim": "", "wtype": "", "pulseaudio": "", "parec": "", "redis-server": "", "nginx": "",
	}
	if m.goError != "" {
		scripts["go"] = `[ "$1" != env ] || { echo go1.19.8; exit; }; echo '` + m.goError + `' >&2; exit 1`
	}
	if m.root {
		scripts["id"] = "echo 0"
	}
	if m.macOS {
		scripts["uname"] = "echo Darwin"
	}
	for tool := range strings.FieldsSeq(m.tools) {
		scripts[tool] = `echo "` + tool + ` $*" >>calls; ` + m.manager + "\n" +
			`[ "$1" = update ] || /bin/mv uninstalled/* bin`
		if tool == "sudo" {
			scripts[tool] = `printf 'sudo ' >>calls; "$@"`
		}
	}
	return scripts
}

func (m machine) run(t *testing.T, goal string) outcome {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, "calls"), nil, 0o600))
	check(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module minofall\n\ngo 1.26.0\n"), 0o600))
	for name, script := range m.stubs() {
		folder := filepath.Join(dir, "bin")
		if slices.Contains(strings.Fields(m.lacks), name) {
			folder = filepath.Join(dir, "uninstalled")
		}
		check(os.MkdirAll(folder, 0o700))
		check(os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	}

	// Reading the script here also tells Go's test cache that the result depends on it.
	script, err := os.ReadFile("deps.sh")
	check(err)
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "/bin/sh", "-c", string(script), "deps.sh", goal)
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + filepath.Join(dir, "bin")}
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}

	calls, err := os.ReadFile(filepath.Join(dir, "calls"))
	check(err)
	return outcome{
		calls:  strings.FieldsFunc(string(calls), func(r rune) bool { return r == '\n' }),
		stdout: stdout.String(),
		stderr: stderr.String(),
		status: cmd.ProcessState.ExitCode(),
	}
}

const (
	everything = "gcc pkg-config sdl2 SDL2_ttf Xvfb openbox setxkbmap mesa"
	desktop    = "Xvfb openbox setxkbmap mesa"
	aptInstall = "apt-get install -y --no-install-recommends "
)

func TestInstallsWhatIsMissing(t *testing.T) {
	for _, test := range []struct {
		name    string
		machine machine
		goal    string
		calls   []string
	}{
		{
			"the decoders", machine{tools: "apt-get", lacks: "vorbis flac libmpg123", root: true}, "build",
			[]string{"apt-get update", aptInstall + "libvorbis-dev libflac-dev libmpg123-dev"},
		},
		{
			"apt as root", machine{tools: "apt-get sudo", lacks: everything, root: true}, "build",
			[]string{"apt-get update", aptInstall + "gcc libc6-dev pkg-config libsdl2-dev libsdl2-ttf-dev " +
				"libvorbis-dev libflac-dev libmpg123-dev"},
		},
		{
			"apt as a user", machine{tools: "apt-get brew sudo", lacks: desktop}, "test",
			[]string{
				"sudo apt-get update",
				"sudo " + aptInstall + "xvfb openbox x11-xkb-utils libgl1 libglx-mesa0 libgl1-mesa-dri",
			},
		},
		{
			"apt with a failing update",
			machine{tools: "apt-get", lacks: "SDL2_ttf", root: true, manager: `[ "$1" != update ] || exit 100`}, "test",
			[]string{"apt-get update", aptInstall + "libsdl2-ttf-dev"},
		},
		{
			"apt for the desktops",
			machine{tools: "apt-get", lacks: "mesa sway grim wtype pulseaudio parec", root: true}, "desktops",
			[]string{
				"apt-get update", aptInstall + "libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0 libgles2 " +
					"sway grim wtype pulseaudio pulseaudio-utils",
			},
		},
		{
			"apt for the cluster", machine{tools: "apt-get", lacks: "redis-server " + desktop, root: true}, "cluster",
			[]string{"apt-get update", aptInstall + "redis-server"},
		},
		{
			"apt for a Debian package", machine{tools: "apt-get", lacks: "dpkg-shlibdeps " + desktop, root: true},
			"deb",
			[]string{"apt-get update", aptInstall + "dpkg-dev"},
		},
		{
			"apt for the Linux download",
			machine{tools: "apt-get", lacks: "g++ libpipewire-0.3 cmake ninja dpkg-source", root: true}, "linux",
			[]string{"apt-get update", aptInstall + "g++ libpipewire-0.3-dev cmake ninja-build dpkg-dev"},
		},
		{
			"apt for Windows, with no native SDL",
			machine{
				tools: "apt-get", lacks: everything + " x86_64-w64-mingw32-g++ rsvg-convert icotool zip", root: true,
			}, "windows",
			[]string{"apt-get update", aptInstall + "g++-mingw-w64-x86-64-win32 librsvg2-bin icoutils zip"},
		},
		{
			"dnf", machine{tools: "dnf sudo", lacks: everything}, "test",
			[]string{"sudo dnf install -y gcc pkgconf-pkg-config SDL2-devel SDL2_ttf-devel " +
				"libvorbis-devel flac-devel mpg123-devel " +
				"xorg-x11-server-Xvfb openbox setxkbmap mesa-libGL mesa-dri-drivers"},
		},
		{
			"pacman", machine{tools: "pacman sudo", lacks: everything}, "test",
			[]string{"sudo pacman -S --needed --noconfirm gcc pkgconf sdl2-compat sdl2_ttf libvorbis flac mpg123 " +
				"xorg-server-xvfb openbox xorg-setxkbmap mesa"},
		},
		{
			"brew, with no sudo and no X server",
			machine{tools: "brew sudo", lacks: "pkg-config sdl2 SDL2_ttf " + desktop, macOS: true}, "test",
			[]string{"brew install pkgconf sdl2 sdl2_ttf libvorbis flac mpg123"},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := test.machine.run(t, test.goal)
			if got.status != 0 {
				t.Errorf("status %d: %s", got.status, got.stderr)
			}
			if diff := cmp.Diff(test.calls, got.calls); diff != "" {
				t.Errorf("calls (-want +got):\n%s", diff)
			}
		})
	}
}

func TestSaysWhatItWillInstall(t *testing.T) {
	got := machine{tools: "dnf sudo", lacks: "sdl2 Xvfb", manager: "echo working"}.run(t, "test")
	const want = "Missing: sdl2 Xvfb\nInstalling with dnf: SDL2-devel xorg-x11-server-Xvfb\nworking\n"
	if got.stdout != want {
		t.Errorf("printed %q, want %q", got.stdout, want)
	}
}

func TestDoesNothingWhenAllIsThere(t *testing.T) {
	for goal, lacks := range map[string]string{"test": "", "build": desktop, "go": everything} {
		got := machine{tools: "apt-get sudo", lacks: lacks}.run(t, goal)
		if got.status != 0 || len(got.calls) > 0 || got.stdout+got.stderr != "" {
			t.Errorf("%s: %+v", goal, got)
		}
	}
}

func TestFailsWithOneLineThatNamesTheCause(t *testing.T) {
	const tooOld = "go1.19.8 is too old. Minofall needs Go 1.26 or later. Install it from https://go.dev/"
	for _, test := range []struct {
		machine machine
		goal    string
		status  int
		cause   string
	}{
		{machine{}, "everything", 2, "usage"},
		{machine{tools: "dnf"}, "windows", 1, "need Debian's apt"},
		{machine{lacks: "go"}, "build", 1, "Go is missing"},
		{machine{goError: `go.mod:3: invalid go version "1.26.0": must match format 1.23`}, "go", 1, tooOld},
		{
			machine{goError: "go: go.mod requires go >= 1.26.0 (running go 1.25.1; GOTOOLCHAIN=local)"}, "build",
			1, tooOld,
		},
		{machine{goError: "go: download go1.26.0 for linux/amd64: toolchain not available"}, "deb", 1, tooOld},
		{machine{goError: "go.mod:7: unknown directive: requier"}, "build", 1, "unknown directive"},
		{machine{macOS: true}, "desktops", 1, "only on Linux"},
		{machine{macOS: true}, "cluster", 1, "only on Linux"},
		{machine{tools: "dnf sudo"}, "homes", 1, "need Debian's apt"},
		{machine{lacks: "gcc sdl2"}, "build", 1, "please install: cc sdl2"},
		{machine{tools: "apt-get", lacks: "sdl2"}, "build", 1, "sudo is missing"},
		{machine{tools: "brew", lacks: "openbox"}, "test", 1, "brew has no package for openbox"},
		{machine{tools: "dnf sudo", lacks: "sdl2", manager: "exit 1"}, "build", 1, "dnf could not install: SDL2-devel"},
		{
			machine{tools: "dnf sudo", lacks: "sdl2", manager: "exit 0"}, "build",
			1, "still missing after the installation: sdl2",
		},
	} {
		t.Run(test.cause, func(t *testing.T) {
			got := test.machine.run(t, test.goal)
			if got.status != test.status || !strings.Contains(got.stderr, test.cause) ||
				strings.Count(got.stderr, "\n") != 1 {
				t.Errorf("status %d, want %d; printed %q", got.status, test.status, got.stderr)
			}
		})
	}
}
