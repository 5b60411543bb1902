package disk

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// List returns the names of a folder's files that end in one of some extensions, such as ".png", in any letter
// case. It leaves out hidden files, and anything that is not an ordinary file.
func List(dir string, extensions ...string) (files []string) {
	entries, _ := os.ReadDir(dir) // no folder means no files
	for _, entry := range entries {
		file := entry.Name()
		wanted := slices.Contains(extensions, strings.ToLower(filepath.Ext(file))) && file[0] != '.'
		if wanted && (entry.Type().IsRegular() || IsRegular(filepath.Join(dir, file))) { // the second is for links
			files = append(files, file)
		}
	}
	return files
}
