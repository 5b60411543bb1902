package sysfont

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"

	"minofall/fonts"
)

// fontFolder holds the Go fonts, which have card suits. The embedded faces have none.
func fontFolder(t *testing.T) string {
	folder := filepath.Join(t.TempDir(), "go")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{
		"bold.ttf": gobold.TTF, "italic.ttf": goitalic.TTF, "regular.TTF": goregular.TTF,
		"cut short.ttf": goregular.TTF[:2000], "empty.ttc": nil,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Dir(folder)
}

func TestTheSystemFontMatchesTheWeight(t *testing.T) {
	want := map[glyph]string{{fonts.Medium, '♠'}: "regular.TTF", {fonts.Bold, '♠'}: "bold.ttf"}
	folders := []string{filepath.Join(t.TempDir(), "missing"), fontFolder(t)}
	found := findFaces(folders, []glyph{{fonts.Medium, '♠'}, {fonts.Bold, '♠'}})
	for g, name := range want {
		if got := filepath.Base(found[g].Path); got != name {
			t.Errorf("face %d: got %s, want %s", g.face, got, name)
		}
	}
}
