package fonts_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"minofall/fonts"
)

// face measures a parsed font in its own units, where nothing is rounded.
type face struct {
	*sfnt.Font
	t *testing.T
}

func forEachFace(t *testing.T, test func(*testing.T, face)) {
	t.Helper()
	for name, f := range map[string]fonts.Face{"Medium": fonts.Medium, "Bold": fonts.Bold} {
		t.Run(name, func(t *testing.T) {
			parsed, err := sfnt.Parse(f.TTF())
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := parsed.Name(nil, sfnt.NameIDPostScript); got != "Inter-"+name {
				t.Fatalf("the face calls itself %q", got)
			}
			test(t, face{parsed, t})
		})
	}
}

func (f face) em() fixed.Int26_6 { return fixed.Int26_6(f.UnitsPerEm()) }

func (f face) glyph(r rune) sfnt.GlyphIndex {
	glyph, err := f.GlyphIndex(nil, r)
	if err != nil {
		f.t.Fatal(err)
	}
	return glyph
}

func (f face) advance(r rune) int {
	advance, err := f.GlyphAdvance(nil, f.glyph(r), f.em(), font.HintingNone)
	if err != nil {
		f.t.Fatal(err)
	}
	return int(advance)
}

func (f face) kerning(left, right rune) int {
	kerning, err := f.Kern(nil, f.glyph(left), f.glyph(right), f.em(), font.HintingNone)
	if err != nil && !errors.Is(err, sfnt.ErrNotFound) {
		f.t.Fatal(err)
	}
	return int(kerning)
}

func TestDigitsAreTabular(t *testing.T) {
	const digits = "0123456789"
	forEachFace(t, func(t *testing.T, f face) {
		for _, digit := range digits {
			if got, want := f.advance(digit), f.advance('0'); got != want {
				t.Errorf("%c is %d wide, but 0 is %d", digit, got, want)
			}
			for _, next := range digits {
				if kerning := f.kerning(digit, next); kerning != 0 {
					t.Errorf("%c%c is kerned by %d", digit, next, kerning)
				}
			}
		}
	})
}

func TestLettersAreKerned(t *testing.T) {
	forEachFace(t, func(t *testing.T, f face) {
		if kerning := f.kerning('A', 'V'); kerning >= 0 {
			t.Errorf("AV is kerned by %d, want it drawn closer", kerning)
		}
	})
}

func TestCoverage(t *testing.T) {
	wanted := []rune("Ґґ←→↑↓×·…–—‘’“”‹›−★✓✗▶◀●○□△")
	for _, span := range [][2]rune{
		{'!', '~'}, {'¡', '¬'}, {'®', 'ň'}, {'Ŋ', 'ſ'}, // All but the soft hyphen and the deprecated ŉ.
		{'Α', 'Ρ'}, {'Σ', 'ώ'}, {'Ѐ', 'џ'},
	} {
		for r := span[0]; r <= span[1]; r++ {
			wanted = append(wanted, r)
		}
	}
	forEachFace(t, func(t *testing.T, f face) {
		for _, r := range wanted {
			glyph := f.glyph(r)
			outline, err := f.LoadGlyph(nil, glyph, f.em(), nil)
			if glyph == 0 || err != nil || len(outline) == 0 {
				t.Errorf("%#U cannot be drawn: glyph %d, error %v", r, glyph, err)
			}
		}
	})
}

func TestLicenceCarriesTheFontsCopyright(t *testing.T) {
	forEachFace(t, func(t *testing.T, f face) {
		notice, err := f.Name(nil, sfnt.NameIDCopyright)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{notice, "SIL OPEN FONT LICENSE Version 1.1"} {
			if !strings.Contains(fonts.Licence(), want) {
				t.Errorf("the licence lacks %q", want)
			}
		}
	})
}

func TestUnknownFaceHasNoBytes(t *testing.T) {
	if ttf := fonts.Face(-1).TTF(); ttf != nil {
		t.Errorf("got %d bytes", len(ttf))
	}
}
