package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minofall/internal/base/disk"
	"minofall/internal/scene"
)

// Skin is the result of looking up a skin by its name.
type Skin struct {
	// Name is spelt as in [SkinFolder.Names], if it is there.
	Name string
	// Skin is the default unless the name is that of a built-in skin.
	Skin  scene.Skin
	Sheet *scene.Sheet
	// Err says why the name cannot be used.
	Err error
}

// SkinFolder is the player's skins folder. It keeps the latest choice, so asking for that again costs nothing.
type SkinFolder struct {
	path   string
	asked  string
	latest Skin
}

// OpenSkins returns the folder, without reading it. It need not exist.
func OpenSkins(dirs disk.Dirs) *SkinFolder { return &SkinFolder{path: dirs.Skins()} }

// Names returns the built-in skins and then the pictures in the folder, wrong ones included.
func (f *SkinFolder) Names() (names []string) {
	for _, builtin := range scene.Skins() {
		names = append(names, string(builtin))
	}
	for _, file := range f.files() {
		names = append(names, skinName(file))
	}
	return names
}

// Named returns the skin of a name, in any letter case. The name is only compared, never opened as a path.
func (f *SkinFolder) Named(name string) Skin {
	if f.latest.Skin == "" || name != f.asked {
		f.asked, f.latest = name, f.find(name)
	}
	return f.latest
}

// Forget makes Named read its picture again.
func (f *SkinFolder) Forget() { f.latest = Skin{} }

func (f *SkinFolder) find(name string) Skin {
	if skin, ok := builtinSkin(name); ok {
		return Skin{Name: string(skin), Skin: skin}
	}
	files := f.files()
	at := slices.IndexFunc(files, func(file string) bool { return skinName(file) == name })
	if at < 0 {
		at = slices.IndexFunc(files, func(file string) bool {
			return strings.EqualFold(skinName(file), name) || strings.EqualFold(file, name)
		})
	}
	if at < 0 {
		err := fmt.Errorf("there is no skin named %.60q in the skins folder", name)
		return Skin{Name: name, Skin: scene.JoinedSkin, Err: err}
	}
	sheet, err := readSheet(filepath.Join(f.path, files[at]))
	if err != nil {
		err = disk.FileError(disk.ValidUTF8(files[at]), err)
	}
	return Skin{Name: skinName(files[at]), Skin: scene.JoinedSkin, Sheet: sheet, Err: err}
}

func (f *SkinFolder) files() []string { return disk.List(f.path, ".png") }

func builtinSkin(name string) (scene.Skin, bool) {
	for _, skin := range scene.Skins() {
		if strings.EqualFold(string(skin), name) {
			return skin, true
		}
	}
	return "", false
}

// skinName returns a file's name without its extension, unless a built-in skin has that name.
func skinName(file string) string {
	name := strings.TrimSuffix(file, filepath.Ext(file))
	if _, taken := builtinSkin(name); taken {
		name = file
	}
	return disk.ValidUTF8(name)
}

func readSheet(path string) (*scene.Sheet, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, disk.Cause(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, disk.Cause(err)
	}
	return decodeSheet(file, info.Size())
}
