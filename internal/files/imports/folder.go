package imports

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"minofall/internal/base/disk"
)

// Folder is what a folder offers to import.
type Folder struct {
	Path string
	// Replays and Folders are names, sorted. Hidden ones are left out.
	Replays, Folders []string
	// Drives is the other drives, at the top of one on Windows.
	Drives []string
}

// ReadFolder lists a folder.
func ReadFolder(path string) (Folder, error) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return Folder{}, disk.FileError(path, err)
	}
	f := Folder{Path: path}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || (entry.Type() == os.ModeSymlink && IsFolder(filepath.Join(path, name))):
			f.Folders = append(f.Folders, name)
		case IsImportable(name):
			f.Replays = append(f.Replays, name)
		}
	}
	if runtime.GOOS == "windows" && filepath.Dir(path) == path {
		for letter := 'A'; letter <= 'Z'; letter++ {
			if drive := string(letter) + `:\`; drive != path && IsFolder(drive) {
				f.Drives = append(f.Drives, drive)
			}
		}
	}
	return f, nil
}

// FirstFolder lists the folder that was last used, or failing that the player's downloads, their home or the root.
func FirstFolder(last string) (Folder, error) {
	home, _ := os.UserHomeDir()
	root, _ := filepath.Abs(string(filepath.Separator))
	for _, path := range [...]string{last, filepath.Join(home, "Downloads"), home} {
		if f, err := ReadFolder(path); err == nil && filepath.IsAbs(path) {
			return f, nil
		}
	}
	return ReadFolder(root)
}

// IsFolder reports whether a path is a folder, or a link to one.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
