// Package media lists the player's own tunes and pictures, and finds those that a setting chooses. It opens none.
package media

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
)

// These are the choices that are not one file. No file is called so, since its name has an extension.
const (
	GameMusic = "game"
	Scenery   = "scenery"
	Shuffle   = "shuffle"
)

// File is a tune or a picture, or only named like one.
type File struct {
	// Name can be shown and stored. It is only compared, never opened as a path.
	Name string
	Path string
}

// Folder holds files of one kind. It need not exist, and is read anew at each call.
type Folder struct {
	Path string
	// builtin is the choice of what the game has itself.
	builtin    string
	extensions []string
}

// Tunes returns a folder of music.
func Tunes(path string) Folder {
	return Folder{path, GameMusic, []string{".ogg", ".oga", ".mp3", ".flac"}}
}

// Pictures returns a folder of backdrops.
func Pictures(path string) Folder {
	return Folder{path, Scenery, []string{".png", ".jpg", ".jpeg", ".webp"}}
}

func (f Folder) files() (files []File) {
	for _, name := range disk.List(f.Path, f.extensions...) {
		files = append(files, File{Name: disk.Printable(name), Path: filepath.Join(f.Path, name)})
	}
	return files
}

// Choices lists what the setting can be: the game's own, each file, and Shuffle if there is any.
func (f Folder) Choices() []string {
	choices := []string{f.builtin}
	for _, file := range f.files() {
		choices = append(choices, file.Name)
	}
	if len(choices) > 1 {
		choices = append(choices, Shuffle)
	}
	return choices
}

// Chosen returns every file in a new order for Shuffle. For a name it returns the file of that name, or else those
// that have it in another letter case or without the extension. It fails if there are none.
func (f Folder) Chosen(choice string) ([]File, error) {
	files, folder := f.files(), filepath.Base(f.Path)
	if choice == Shuffle {
		if len(files) == 0 {
			return nil, &i18n.Error{Message: "there is nothing to shuffle in the {{.}} folder", Data: folder}
		}
		rand.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
		return files, nil
	}
	if at := slices.IndexFunc(files, func(file File) bool { return file.Name == choice }); at >= 0 {
		return files[at : at+1], nil
	}
	files = slices.DeleteFunc(files, func(file File) bool {
		stem := strings.TrimSuffix(file.Name, filepath.Ext(file.Name))
		return !strings.EqualFold(file.Name, choice) && !strings.EqualFold(stem, choice)
	})
	if len(files) == 0 {
		missing := &i18n.Error{Message: "it is not in the {{.}} folder", Data: folder}
		return nil, fmt.Errorf("%.100s: %w", disk.Printable(choice), missing)
	}
	return files, nil
}
