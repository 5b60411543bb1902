package config

import (
	"path/filepath"
	"strings"
	"unicode"

	"minofall/internal/base/disk"
)

// These stand in Sound.Tune in place of a tune's name. No tune is called so, since its name has an extension.
const (
	GameMusic = "game"
	Shuffle   = "shuffle"
)

// Tune is a file in the player's music folder.
type Tune struct {
	// Name is the file's, in a form that can be shown and stored. It is only compared, never opened as a path.
	Name string
	Path string
}

// Tunes lists a music folder, wrong files included. It opens none of them.
func Tunes(folder string) (tunes []Tune) {
	for _, file := range disk.List(folder, ".ogg", ".oga", ".mp3", ".flac") {
		name := strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return unicode.ReplacementChar
			}
			return r
		}, disk.ValidUTF8(file))
		tunes = append(tunes, Tune{Name: name, Path: filepath.Join(folder, file)})
	}
	return tunes
}
