//go:build !windows

package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"minofall/internal/base/disk"
)

// mimeapps.list holds the user's choice of programs, in lines of "TYPE=FIRST.desktop;SECOND.desktop;". It is edited
// here because xdg-mime forgets the choice that it replaces, and has no way to remove one.
const defaultsGroup = "[Default Applications]\n"

// editDefaults changes the user's mimeapps.list.
func editDefaults(edit func(list string) string) error {
	path := filepath.Join(xdg.ConfigHome, "mimeapps.list")
	old, err := os.ReadFile(path)
	if err != nil && !disk.IsMissing(path, err) {
		return disk.FileError(path, err)
	}
	list := edit(string(old))
	if list == string(old) {
		return nil
	}
	if err := disk.Replace(path, []byte(list)); err != nil {
		return disk.FileError(path, err)
	}
	return nil
}

// withDefault puts an entry first for a type. An earlier choice stays behind it, and so returns when it is removed.
func withDefault(list, mimeType, id string) string {
	if list != "" && !strings.HasSuffix(list, "\n") {
		list += "\n"
	}
	lines := slices.Collect(strings.Lines(list))
	group := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line)+"\n" == defaultsGroup })
	choice := mimeType + "=" + id + ";"
	if group < 0 {
		return list + defaultsGroup + choice + "\n"
	}
	for i := group + 1; i < len(lines) && !strings.HasPrefix(lines[i], "["); i++ {
		if key, others, _ := strings.Cut(lines[i], "="); strings.TrimSpace(key) == mimeType {
			lines[i] = choice + strings.TrimLeft(others, " ")
			return strings.Join(lines, "")
		}
	}
	return strings.Join(slices.Insert(lines, group+1, choice+"\n"), "")
}

// withoutEntries takes the game's entries out of every choice. Other lines stay byte for byte.
func withoutEntries(list string) string {
	isOurs := func(id string) bool { return id == entryID || id == linkEntryID }
	var kept strings.Builder
	for line := range strings.Lines(list) {
		key, value, _ := strings.Cut(line, "=")
		all := strings.Split(strings.TrimSpace(value), ";")
		others := slices.DeleteFunc(slices.Clone(all), isOurs)
		switch {
		case len(others) == len(all) || strings.HasPrefix(line, "#"):
			kept.WriteString(line)
		case strings.Join(others, "") != "":
			kept.WriteString(key + "=" + strings.Join(others, ";") + "\n")
		}
	}
	if kept.Len() == len(list) {
		return list
	}
	return strings.TrimSuffix(kept.String(), defaultsGroup) // if withDefault added the group, it is last and empty
}
