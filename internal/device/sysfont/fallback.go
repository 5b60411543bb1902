// Package sysfont finds system fonts for the characters that the embedded ones lack, as in a player's name.
package sysfont

import (
	"context"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"

	"minofall/fonts"
	"minofall/internal/base/job"
)

// Face is one face of a font file.
type Face struct {
	Path  string
	Index int
}

// glyph is a character in one of the embedded faces.
type glyph struct {
	face fonts.Face
	char rune
}

// Fallback remembers which font draws each character. It reads no file until a character is missing, and then
// in the background. A nil Fallback finds no fonts.
type Fallback struct {
	folders []string

	embedded [fonts.TraditionalBold + 1]*sfnt.Font // each is parsed on first use
	// chosen holds every glyph that was asked about, with nil for those that the embedded face draws.
	chosen  map[glyph]*Face
	missing []glyph                  // not yet searched for
	search  *job.Job[map[glyph]Face] // nil unless one is running
	// faces keeps one pointer for each face, so that comparing pointers compares faces.
	faces map[Face]*Face
}

// NewFallback returns a Fallback that searches the fonts under some folders.
func NewFallback(folders []string) *Fallback {
	return &Fallback{folders: folders, chosen: map[glyph]*Face{}, faces: map[Face]*Face{}}
}

// FaceFor returns the system font that draws a character in place of an embedded face. It is nil if none is
// needed, or none has been found yet.
func (f *Fallback) FaceFor(embedded fonts.Face, char rune) *Face {
	if f == nil || char < utf8.RuneSelf {
		return nil
	}
	g := glyph{embedded, char}
	face, known := f.chosen[g]
	if !known {
		f.chosen[g] = nil
		if unicode.IsGraphic(char) && !f.isEmbedded(g) {
			f.missing = append(f.missing, g)
		}
	}
	return face
}

func (f *Fallback) isEmbedded(g glyph) bool {
	if f.embedded[g.face] == nil {
		font, err := sfnt.Parse(g.face.TTF())
		if err != nil {
			return false
		}
		f.embedded[g.face] = font
	}
	index, err := f.embedded[g.face].GlyphIndex(nil, g.char)
	return err == nil && index != 0
}

// Search takes the result of a finished search, or starts one for the missing characters. It never waits, and
// reports whether a later frame may look different.
func (f *Fallback) Search() bool {
	switch {
	case f == nil:
		return false
	case f.search != nil:
		if found, ok := f.search.Take(); ok {
			f.search = nil
			f.adopt(found.Value)
		}
		return true
	case len(f.missing) > 0:
		missing := f.missing
		f.missing = nil
		f.search = job.Start(nil, func(context.Context) (map[glyph]Face, error) {
			return findFaces(f.folders, missing), nil
		})
		return true
	default:
		return false
	}
}

func (f *Fallback) adopt(found map[glyph]Face) {
	for g, face := range found {
		if f.faces[face] == nil {
			f.faces[face] = &face
		}
		f.chosen[g] = f.faces[face]
	}
}
