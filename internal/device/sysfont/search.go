package sysfont

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"minofall/fonts"
)

// fontSearch holds the best face so far for each glyph that is wanted.
type fontSearch struct {
	wanted []glyph
	found  map[glyph]Face
	scores map[glyph]int
	buffer sfnt.Buffer
}

// findFaces looks through the fonts under some folders. Whatever cannot be read is passed over.
func findFaces(folders []string, wanted []glyph) map[glyph]Face {
	s := fontSearch{wanted: wanted, found: map[glyph]Face{}, scores: map[glyph]int{}}
	for _, folder := range folders {
		// The separator makes the walk follow a folder that is a link. The callback returns no errors.
		_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
			if slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(path))) {
				s.tryFile(path)
			}
			return nil
		})
	}
	return s.found
}

func (s *fontSearch) tryFile(path string) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return
	}
	for index := range collection.NumFonts() {
		if font, err := collection.Font(index); err == nil {
			s.tryFace(font, Face{path, index})
		}
	}
}

func (s *fontSearch) tryFace(font *sfnt.Font, face Face) {
	name, _ := font.Name(&s.buffer, sfnt.NameIDPostScript) // a face with no name only scores less
	for _, g := range s.wanted {
		score := likeness(name, g.face)
		if best, ok := s.scores[g]; (!ok || score > best) && s.hasOutline(font, g.char) {
			s.found[g], s.scores[g] = face, score
		}
	}
}

// hasOutline is false for a colour emoji, which is a picture of one fixed size.
func (s *fontSearch) hasOutline(font *sfnt.Font, char rune) bool {
	index, err := font.GlyphIndex(&s.buffer, char)
	if err != nil || index == 0 {
		return false
	}
	outline, err := font.LoadGlyph(&s.buffer, index, fixed.I(16), nil)
	return err == nil && (len(outline) > 0 || unicode.IsSpace(char))
}

// likeness scores a face, by its PostScript name, for how well it goes with an embedded one: being upright
// counts most, then being sans-serif, then the weight, then the region's forms of Chinese characters.
func likeness(name string, to fonts.Face) (score int) {
	name = strings.ToLower(name)
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	bold := to == fonts.Bold || to == fonts.SimplifiedBold || to == fonts.TraditionalBold
	region := []string{"sc-", "yahei"}
	if to == fonts.Traditional || to == fonts.TraditionalBold {
		region = []string{"tc-", "jhenghei"}
	}
	for _, matches := range []bool{
		!has("lastresort"), // it has a placeholder for every character
		!has("italic", "oblique", "mono", "condensed", "thin", "light", "black"),
		has("sans", "gothic", "hei", "pingfang", "segoe"),
		has("bold") == bold,
		has(region...),
	} {
		score *= 2
		if matches {
			score++
		}
	}
	return score
}
