//go:build linux

package desktop_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"minofall/internal/base/disk"
	"minofall/internal/files/desktop"
)

const awkward = "my \"games\" 100% $HOME `id` it's 方块=\\;"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o700))
}

func read(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

// newUser makes a home with no desktop session, whose data folder has a name. The system's is home/usr/share.
func newUser(t *testing.T, data string) (home string) {
	home = t.TempDir()
	t.Cleanup(xdg.Reload)
	for name, value := range map[string]string{
		"HOME": home, "XDG_DATA_HOME": filepath.Join(home, data), "XDG_DATA_DIRS": home + "/usr/share",
		"XDG_CONFIG_HOME": home + "/config", "XDG_CONFIG_DIRS": home + "/etc", "XDG_CURRENT_DESKTOP": "X-Generic",
		"XDG_RUNTIME_DIR": home, "DBUS_SESSION_BUS_ADDRESS": "disabled:", "BROWSER": "false",
		"DISPLAY": "", "WAYLAND_DISPLAY": "none", // xdg-open wants a display's name, but never opens it.
		"PKGSYSTEM_ENABLE_FSYNC": "0",
	} {
		t.Setenv(name, value)
	}
	xdg.Reload()
	return home
}

// standIn puts a game in a folder. It writes its own folder and its arguments to ~/ran, one a line.
func standIn(t *testing.T, folder string) desktop.Desktop {
	path := filepath.Join(folder, "minofall")
	write(t, path, `#!/bin/sh
printf '%s\n' "$(readlink -f "$0")" "$@" >~/ran.new && mv ~/ran.new ~/ran`)
	return desktop.Desktop{Executable: func() (string, error) { return path, nil }}
}

func expect(t *testing.T, d desktop.Desktop, want desktop.State) {
	t.Helper()
	got, err := d.State()
	if got != want || err != nil {
		t.Fatalf("the state is %d (%v), want %d", got, err, want)
	}
}

func need(t *testing.T, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing; make test installs it", tool)
		}
	}
}

func TestLinksAndReplaysRunTheGame(t *testing.T) {
	need(t, "gio", "xdg-open", "update-mime-database", "update-desktop-database")
	for _, test := range []struct{ opener, data string }{
		{"xdg-open", "data"}, {"gio open", "data"}, {"gio open", awkward},
		{"gio open", strings.NewReplacer("%", "", "=", "").Replace(awkward)},
	} {
		home := newUser(t, test.data)
		folder := filepath.Join(home, awkward+"2")
		must(t, standIn(t, folder).Register())
		const link = "minofall://AbC-d_e/f?g=1&h=%20"
		own, tetrio := home+"/a 方块 50%.mfr", home+"/a match.ttrm"
		write(t, own, "MFR\x1a")
		write(t, tetrio, "{}")
		opened := map[string]string{link: "--link\n" + link}
		if test.opener != "xdg-open" { // With no desktop it asks file(1), which reads no MIME database.
			opened[own], opened[tetrio], opened["file://"+home+"/a%20match.ttrm"] = own, tetrio, tetrio
		}
		for target, arguments := range opened {
			command := append(strings.Fields(test.opener), target)
			output, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput()
			if err != nil {
				t.Fatalf("%q with data in %s: %v\n%s", command, test.data, err, output)
			}
			deadline := time.Now().Add(30 * time.Second)
			for !disk.Exists(home+"/ran") && time.Now().Before(deadline) {
				time.Sleep(time.Millisecond)
			}
			if got, want := read(home+"/ran"), folder+"/minofall\n"+arguments+"\n"; got != want {
				t.Fatalf("%q ran %q, want %q", command, got, want)
			}
			must(t, os.Remove(home+"/ran"))
		}
	}
}

func TestUnregisterLeavesTheUsersChoicesAsTheyWere(t *testing.T) {
	for _, list := range []string{
		"",
		"[Added Associations]\ntext/plain=editor.desktop;\n",
		"# mine\n[Default Applications]\napplication/x-minofall-replay=hex.desktop\n" +
			"application/x-tetrio-replay=tetrio.desktop;\n\n[Removed Associations]\nimage/png=paint.desktop;\n",
	} {
		home := newUser(t, "data")
		path, other := home+"/config/mimeapps.list", home+"/data/applications/other.desktop"
		write(t, path, list)
		write(t, other, "[Desktop Entry]\n")
		game := standIn(t, home)
		must(t, game.Register())
		must(t, game.Register())
		for line, want := range map[string]int{
			"\napplication/x-minofall-replay=minofall.desktop;":  1,
			"\nx-scheme-handler/minofall=minofall-link.desktop;": 1,
			".desktop": strings.Count(list, ".desktop") + 2,
		} {
			if strings.Count(read(path), line) != want {
				t.Errorf("want %q %d times in:\n%s", line, want, read(path))
			}
		}

		must(t, game.Unregister())
		expect(t, game, desktop.Absent)
		if read(path) != list || !disk.Exists(other) {
			t.Errorf("%q became %q, or the other entry went", list, read(path))
		}
		for _, pattern := range []string{"*/*minofall*", "*/*/*minofall*", "icons/*/*/*/*", "minofall/*"} {
			if left, _ := filepath.Glob(home + "/data/" + pattern); len(left) > 0 {
				t.Errorf("left behind: %q", left)
			}
		}
	}
}

func TestAnotherProgramKeepsTetrioReplays(t *testing.T) {
	home := newUser(t, "data")
	write(t, home+"/usr/share/applications/mimeinfo.cache",
		"[MIME Cache]\napplication/x-tetrio-replay=tetrio.desktop;\n")
	must(t, standIn(t, home).Register())
	if entry := read(home + "/data/applications/minofall.desktop"); strings.Contains(entry, "tetrio") {
		t.Errorf("the entry claims them:\n%s", entry)
	}
}

func TestAMoveIsNoticedAndMended(t *testing.T) {
	home := newUser(t, "data")
	t.Setenv("PATH", "") // None of the desktop's tools is needed.
	game := standIn(t, home+"/old")
	expect(t, game, desktop.Absent)
	must(t, game.Register())
	expect(t, game, desktop.Registered)
	must(t, os.RemoveAll(home+"/old"))
	game = standIn(t, home+"/new")
	expect(t, game, desktop.Moved)
	must(t, game.Register())
	expect(t, game, desktop.Registered)
}

func TestAnInstalledEntryIsLeftAlone(t *testing.T) {
	for _, prefix := range []string{"/usr", "/.local"} {
		home := newUser(t, ".local/share")
		entry := home + prefix + "/share/applications/minofall.desktop"
		write(t, entry, "installed")
		installed, download := standIn(t, home+prefix+"/bin"), standIn(t, home+"/download")
		expect(t, installed, desktop.Packaged)
		expect(t, download, desktop.Absent)
		// A download's entry may hide the system's, but may not overwrite the user's.
		if err := download.Register(); (err != nil) != (prefix == "/.local") {
			t.Errorf("beside an entry in %s: %v", prefix, err)
		}
		must(t, installed.Register())
		expect(t, installed, desktop.Packaged)
		must(t, installed.Unregister())
		if read(entry) != "installed" {
			t.Errorf("the entry in %s became %q", prefix, read(entry))
		}
	}
}

func TestAFailureNamesTheFileAndCanBeUndone(t *testing.T) {
	home := newUser(t, "data")
	write(t, home+"/data/icons", "a file in a folder's place")
	game := standIn(t, home)
	if err := game.Register(); err == nil || !strings.Contains(err.Error(), "minofall.svg: not a directory") {
		t.Fatalf("got %v", err)
	}
	expect(t, game, desktop.Moved)
	must(t, game.Unregister())
	expect(t, game, desktop.Absent)
}
