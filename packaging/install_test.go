//go:build unix

package packaging_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return string(output)
}

// builtCheckout looks as a checkout does after make, but has no Go code: a rebuild would fail.
func builtCheckout(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	makefile, err := os.ReadFile("../Makefile")
	must(t, err)
	must(t, os.CopyFS(filepath.Join(dir, "packaging"), os.DirFS(".")))
	must(t, os.Mkdir(filepath.Join(dir, "dist"), 0o700))
	for name, content := range map[string][]byte{"Makefile": makefile, "minofall": nil, "dist/notices.txt": nil} {
		must(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	return dir
}

// files returns the permissions of each file under root, by its path from there.
func files(t *testing.T, root string) map[string]fs.FileMode {
	t.Helper()
	modes := map[string]fs.FileMode{}
	must(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			modes[path] = info.Mode()
		}
		return err
	}))
	return modes
}

func TestInstallAndUninstall(t *testing.T) {
	for prefix, launcher := range map[string]string{
		"/usr":            `Exec=/usr/bin/minofall`,
		"/opt/100% games": `Exec=nice -n 0 "/opt/100%% games/bin/minofall"`,
	} {
		checkout, stage := builtCheckout(t), t.TempDir()
		run(t, checkout, "make", "install", "DESTDIR="+stage, "PREFIX="+prefix)
		want := map[string]fs.FileMode{
			"bin/minofall":                                        0o755,
			"share/applications/minofall.desktop":                 0o644,
			"share/applications/minofall-link.desktop":            0o644,
			"share/metainfo/local.minofall.Minofall.metainfo.xml": 0o644,
			"share/doc/minofall/copyright":                        0o644,
			"share/icons/hicolor/scalable/apps/minofall.svg":      0o644,
			"share/man/man6/minofall.6":                           0o644,
			"share/mime/packages/minofall.xml":                    0o644,
		}
		if diff := cmp.Diff(want, files(t, stage+prefix)); diff != "" {
			t.Errorf("installed (-want +got):\n%s", diff)
		}
		for name, arguments := range map[string]string{
			"minofall.desktop": " %f", "minofall-link.desktop": " --link %u",
		} {
			entry, err := os.ReadFile(stage + prefix + "/share/applications/" + name)
			must(t, err)
			if line := launcher + arguments; !strings.Contains(string(entry), "\n"+line+"\n") {
				t.Errorf("no line %s in:\n%s", line, entry)
			}
		}

		run(t, checkout, "make", "uninstall", "DESTDIR="+stage, "PREFIX="+prefix)
		if left := files(t, stage); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	notices := run(t, "..", "sh", "packaging/notices.sh")
	for _, want := range []string{
		"The Minofall developers", "SIL OPEN FONT LICENSE", "The Go Authors", "==== github.com/veandco/go-sdl2 v",
	} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(notices, "go-cmp") {
		t.Error("the notices include a module that only tests use")
	}
}

func TestTheServersNoticesAreItsOwn(t *testing.T) {
	notices := run(t, "..", "sh", "packaging/notices.sh", "./internal/online/serve/minofall-server")
	for text, want := range map[string]bool{
		"coder/websocket v": true, "gomodule/redigo v": true, "go-sdl2": false, "SIL OPEN FONT": false,
	} {
		if strings.Contains(notices, text) != want {
			t.Errorf("the notices have %q: %v, want %v", text, !want, want)
		}
	}
}

func TestPackageVersions(t *testing.T) {
	checkout := builtCheckout(t) // It has no commits to count.
	for described, want := range map[string]string{
		"v1.2.0":                  "1.2.0",
		"1.2.0-rc1":               "1.2.0~rc1",
		"v1.2.0-3-g1a2b3c4-dirty": "1.2.0+3.g1a2b3c4+dirty",
		"1a2b3c4":                 "0~git0.1a2b3c4",
		"dev":                     "0~git0.dev",
	} {
		if got := run(t, checkout, "sh", "packaging/version.sh", described); got != want+"\n" {
			t.Errorf("%s became %q, want %q", described, got, want)
		}
	}
}
