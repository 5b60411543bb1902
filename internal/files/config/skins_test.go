package config

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/disk"
	"minofall/internal/scene"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func encoded(t *testing.T, picture draw.Image, c color.Color) []byte {
	t.Helper()
	draw.Draw(picture, picture.Bounds(), image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return file.Bytes()
}

func whitePNG(t *testing.T, width, height int) []byte {
	t.Helper()
	return encoded(t, image.NewGray(image.Rect(0, 0, width, height)), color.White)
}

func folderOf(t *testing.T, files map[string][]byte) *SkinFolder {
	t.Helper()
	dirs := disk.Locate(t.TempDir())
	must(t, os.Mkdir(dirs.Skins(), 0o700))
	for name, data := range files {
		must(t, os.WriteFile(filepath.Join(dirs.Skins(), name), data, 0o600))
	}
	return OpenSkins(dirs)
}

func TestEveryKindOfPNGReadsAlike(t *testing.T) {
	area, grey := image.Rect(0, 0, 32, 4), color.RGBA{R: 102, G: 102, B: 102, A: 255}
	interlaced, err := os.ReadFile("testdata/interlaced.png")
	must(t, err)
	folder := folderOf(t, map[string][]byte{
		"plain.png":       encoded(t, image.NewRGBA(area), grey),
		"LOUD.PNG":        encoded(t, image.NewGray(area), grey),
		"deep.png":        encoded(t, image.NewNRGBA64(area), grey),
		"paletted.png":    encoded(t, image.NewPaletted(area, color.Palette{color.Transparent, grey}), grey),
		"translucent.png": encoded(t, image.NewNRGBA(area), color.NRGBA{R: 102, G: 102, B: 102, A: 85}),
		"interlaced.png":  interlaced,
	})
	for _, name := range []string{"plain", "Plain.png", "loud", "deep", "paletted", "translucent", "interlaced"} {
		choice := folder.Named(name)
		must(t, choice.Err)
		s := choice.Sheet
		if s.Side() != 4 || s.Joined() || s.Colours[core.I] != grey || s.Colours[core.Garbage] != grey {
			t.Errorf("%s has cells of %d, and the colours %v", name, s.Side(), s.Colours)
		}
	}
}

func TestAWrongPictureIsRefusedWithItsCause(t *testing.T) {
	good := whitePNG(t, 64, 40)
	// Only the header is there, so the right message shows that nothing more was read.
	huge := slices.Clone(good[:33])
	binary.BigEndian.PutUint32(huge[16:], 80_000)
	binary.BigEndian.PutUint32(huge[20:], 10_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, file := range map[string][]byte{
		"it is 80000×10000 pixels, and the most is 1024×640": huge,
		"it is 100×37 pixels, but must be 8 square cells":    whitePNG(t, 100, 37),
		"it is 64×16 pixels, but must be":                    whitePNG(t, 64, 16),
		"it is 8×1 pixels, and the least is 32×4":            whitePNG(t, 8, 1),
		"it is not a PNG":                        []byte("\xff\xd8\xff\xe0 the start of a JPEG"),
		"it is not a PNG picture":                nil,
		"the picture is":                         good[:len(good)-20],
		"the file is larger than 8 MiB":          slices.Concat(good, make([]byte, 8<<20)),
		"column 1 of the picture is transparent": encoded(t, image.NewRGBA(image.Rect(0, 0, 32, 4)), color.Transparent),
	} {
		choice := folderOf(t, map[string][]byte{"bad.png": file}).Named("bad")
		if choice.Err == nil || !strings.HasPrefix(choice.Err.Error(), "bad.png: "+want) ||
			choice.Sheet != nil || choice.Skin != scene.JoinedSkin {
			t.Errorf("got %+v, want the default skin and %q", choice, want)
		}
	}
}

func TestNames(t *testing.T) {
	good := whitePNG(t, 64, 40)
	folder := folderOf(t, map[string][]byte{
		"Flat.png": good, "mine.png": good, ".hidden.png": good, "notes.txt": nil, "../outside.png": good,
	})
	got, want := folder.Names(), []string{"joined", "tiles", "flat", "pixel", "arcade", "Flat.png", "mine"}
	if !slices.Equal(got, want) {
		t.Errorf("the names are %q, want %q", got, want)
	}
	if got := folder.Named("FLAT"); got != (Skin{Name: "flat", Skin: scene.FlatSkin}) {
		t.Errorf("FLAT is %+v", got)
	}
	if got := folder.Named("Flat.png"); got.Sheet == nil || !got.Sheet.Joined() {
		t.Errorf("Flat.png is %+v", got)
	}
	if got := folder.Named("../outside"); got.Err == nil {
		t.Error("a name was opened as a path")
	}
}
