//go:build !windows

package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"minofall/internal/base/disk"
	"minofall/packaging"
)

// The desktop's names for the entries and the types.
const (
	entryID     = "minofall.desktop"
	linkEntryID = "minofall-link.desktop"
	linkType    = "x-scheme-handler/minofall"
	replayType  = "application/x-minofall-replay"
	tetrioType  = "application/x-tetrio-replay"
)

// What register makes, under the user's data folder.
const (
	entryFile     = "applications/" + entryID
	linkEntryFile = "applications/" + linkEntryID
	typesFile     = "mime/packages/minofall.xml"
	iconFile      = "icons/hicolor/scalable/apps/minofall.svg"
	// launcherFile is a symbolic link to the game, which the entries run. Its path is nearly always plain, and the
	// game's may not be: outside the large desktops, xdg-open cannot run a path that needs quotes.
	launcherFile = "minofall/registered/minofall"
)

// mark is the line that tells register's entry from one that was installed, or that the user wrote.
const mark = "X-Minofall-Registered=true\n"

func userFile(name string) string { return filepath.Join(xdg.DataHome, name) }

func dataDirs() []string { return append([]string{xdg.DataHome}, xdg.DataDirs...) }

func hasOwnEntry() bool {
	entry, err := disk.ReadText(userFile(entryFile))
	return err == nil && strings.Contains(string(entry.UTF8), mark)
}

// isPackaged reports whether the game is PREFIX/bin/minofall, with an installed entry in PREFIX/share.
func isPackaged(program string) bool {
	return slices.ContainsFunc(dataDirs(), func(share string) bool {
		if share == xdg.DataHome && hasOwnEntry() {
			return false
		}
		return disk.IsRegular(filepath.Join(share, entryFile)) &&
			sameFile(filepath.Join(share, "../bin/minofall"), program)
	})
}

func state(program string) State {
	own := hasOwnEntry()
	switch {
	case own && sameFile(userFile(launcherFile), program) && disk.IsRegular(userFile(linkEntryFile)):
		return Registered
	case own:
		return Moved
	case isPackaged(program):
		return Packaged
	default:
		return Absent
	}
}

func register(program string) error {
	if isPackaged(program) {
		return unregister() // The entries of an earlier download would hide the package's.
	}
	if path := userFile(entryFile); disk.Exists(path) && !hasOwnEntry() {
		return fmt.Errorf("%s was installed or written by hand, and is left as it is: remove it first", path)
	}
	launcher := userFile(launcherFile)
	entry := withProgram(packaging.Entry, launcher) + mark
	if othersOpen(tetrioType) {
		// The user's entries come before the system's, so merely listing the type could take it over.
		entry = strings.Replace(entry, tetrioType+";", "", 1)
	}
	// The marked entry is first and the launcher last, so that a failure can be undone and never looks like success.
	for _, file := range []struct{ name, text string }{
		{entryFile, entry},
		{linkEntryFile, withProgram(packaging.LinkEntry, launcher)},
		{typesFile, packaging.FileTypes},
		{iconFile, packaging.Icon},
	} {
		path := userFile(file.name)
		if err := disk.Replace(path, []byte(file.text)); err != nil {
			return disk.FileError(path, err)
		}
	}
	err := editDefaults(func(list string) string {
		return withDefault(withDefault(withoutEntries(list), replayType, entryID), linkType, linkEntryID)
	})
	if err != nil {
		return err
	}
	if err := relink(launcher, program); err != nil {
		return disk.FileError(launcher, err)
	}
	return refreshCaches()
}

func unregister() error {
	if !hasOwnEntry() {
		return nil
	}
	if err := editDefaults(withoutEntries); err != nil {
		return err
	}
	// The marked entry is last, so that a failure can be tried again.
	made := []string{launcherFile, filepath.Dir(launcherFile), iconFile, typesFile, linkEntryFile, entryFile}
	for _, name := range made {
		path := userFile(name)
		if err := os.Remove(path); err != nil && !disk.IsMissing(path, err) {
			return disk.FileError(path, err)
		}
	}
	return refreshCaches()
}

func relink(link, target string) error {
	if err := os.MkdirAll(filepath.Dir(link), 0o755); err != nil {
		return err
	}
	_ = os.Remove(link) // If it is there and stays, Symlink says so.
	return os.Symlink(target, link)
}

// withProgram returns an entry that runs the program at a path, in place of the one on PATH.
func withProgram(entry, path string) string {
	return strings.Replace(entry, "\nExec=minofall ", "\nExec="+command(path)+" ", 1)
}

// command writes a program's path as the Desktop Entry specification asks: quoted as for a shell, and then with
// backslashes, line breaks and percent signs escaped. install.sh does the same.
func command(path string) string {
	const plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-"
	if !strings.ContainsFunc(path, func(r rune) bool { return r < 0x80 && !strings.ContainsRune(plain, r) }) {
		return path
	}
	quoted := `"` + strings.NewReplacer(`"`, `\"`, "`", "\\`", `$`, `\$`, `\`, `\\`).Replace(path) + `"`
	escaped := strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`, "\t", `\t`, "%", "%%").Replace(quoted)
	// The first word may not hold =, and GLib looks for it before it reads %% as %. "nice -n 0" only runs the rest.
	if strings.ContainsAny(path, "%=") {
		return "nice -n 0 " + escaped
	}
	return escaped
}

// othersOpen reports whether another program's entry lists a type.
func othersOpen(mimeType string) bool {
	for _, share := range dataDirs() {
		cache, _ := os.ReadFile(filepath.Join(share, "applications/mimeinfo.cache")) // Without one, nothing is listed.
		if strings.Contains(withoutEntries(string(cache)), "\n"+mimeType+"=") {
			return true
		}
	}
	return false
}

// refreshCaches runs those of the desktop's tools that it has.
func refreshCaches() error {
	// Programs that are running read the icons again when their folder's time changes.
	icons := userFile("icons/hicolor")
	_ = os.Chtimes(icons, time.Time{}, time.Now())

	err := errors.Join(
		runTool("update-mime-database", userFile("mime")),
		runTool("update-desktop-database", "-q", userFile("applications")),
	)
	// An icon cache is never created, since it would go stale and hide icons that are added later.
	if disk.Exists(filepath.Join(icons, "icon-theme.cache")) {
		err = errors.Join(err, runTool("gtk-update-icon-cache", "-qtf", icons))
	}
	return err
}

// runTool runs a program, if it is installed.
func runTool(name string, args ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	err := exec.CommandContext(ctx, name, args...).Run()
	if err == nil || errors.Is(err, exec.ErrNotFound) {
		return nil
	}
	return fmt.Errorf("%s failed, so the desktop may not notice the change: %w", name, err)
}
