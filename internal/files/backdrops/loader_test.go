package backdrops_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/base/job"
	"minofall/internal/files/backdrops"
	"minofall/internal/files/media"
)

type folder struct {
	*backdrops.Loader
	jobs *job.Runner
	path string
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFolder(t *testing.T, files map[string][]byte) folder {
	dirs, jobs := disk.Locate(t.TempDir()), job.NewRunner(func() {})
	must(t, os.Mkdir(dirs.Backdrops(), 0o700))
	for name, data := range files {
		must(t, os.WriteFile(filepath.Join(dirs.Backdrops(), name), data, 0o600))
	}
	return folder{backdrops.NewLoader(dirs, jobs), jobs, dirs.Backdrops()}
}

func (f folder) show(choice string, width, height int) error {
	request := backdrops.Request{Choice: choice, Window: image.Pt(width, height)}
	_ = f.Update(request) // this only starts the job
	f.jobs.Wait()
	return f.Update(request)
}

// whiteLeft returns a picture whose left half is white, and whose right half is black.
func whiteLeft(width, height int) image.Image {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(picture, image.Rect(0, 0, width/2, height), image.White, image.Point{}, draw.Src)
	return picture
}

func asPNG(t *testing.T, width, height int) []byte {
	var out bytes.Buffer
	must(t, png.Encode(&out, whiteLeft(width, height)))
	return out.Bytes()
}

func TestOnlyWhatTheWindowNeedsIsKept(t *testing.T) {
	f := newFolder(t, map[string][]byte{"Wide.PNG": asPNG(t, 400, 200), "thin.png": asPNG(t, 1, 30_000)})
	for _, c := range []struct {
		choice       string
		window, want image.Point
	}{
		{"Wide.PNG", image.Pt(50, 80), image.Pt(50, 80)},
		{"Wide.PNG", image.Pt(1000, 1000), image.Pt(200, 200)},
		{"wide", image.Pt(100, 20), image.Pt(100, 20)},
		{"thin.png", image.Pt(960, 720), image.Pt(1, 1)},
	} {
		must(t, f.show(c.choice, c.window.X, c.window.Y))
		if got := f.Picture().Rect.Size(); got != c.want {
			t.Errorf("%s in %v is %v, want %v", c.choice, c.window, got, c.want)
		}
	}
	if must(t, f.show(media.Scenery, 9, 9)); f.Picture() != nil {
		t.Error("the picture is kept behind the scenery")
	}
}

func TestAPhotographIsNotCopiedAtFullSize(t *testing.T) {
	const side = 1000
	f := newFolder(t, map[string][]byte{"a.png": asPNG(t, side, side)})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	must(t, f.show("a.png", 40, 30))
	runtime.ReadMemStats(&after)
	// It is grey, so it takes one byte a pixel. A copy would take four.
	if taken := after.TotalAlloc - before.TotalAlloc; taken > 3*side*side {
		t.Errorf("reading it took %d bytes", taken)
	}
}

func TestAPhonesPictureIsTurnedUpright(t *testing.T) {
	var plain bytes.Buffer
	must(t, jpeg.Encode(&plain, whiteLeft(64, 32), nil))
	// This EXIF segment has one tag, orientation 6: the picture's left is its top.
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	f := newFolder(t, map[string][]byte{"a.jpg": slices.Insert(plain.Bytes(), 2, []byte(exif)...)})
	must(t, f.show("a.jpg", 32, 64))
	if top, bottom := f.Picture().NRGBAAt(28, 4), f.Picture().NRGBAAt(4, 60); top.R < 240 || bottom.R > 15 {
		t.Errorf("the top is %v and the bottom %v", top, bottom)
	}
}

func TestABadFileIsNamedAndLeavesTheScenery(t *testing.T) {
	good, vast := asPNG(t, 64, 64), asPNG(t, 1, 1)
	binary.BigEndian.PutUint64(vast[16:], 50_000<<32|40_000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	flipped := slices.Clone(good)
	flipped[len(flipped)-20] ^= 0xff
	var animation bytes.Buffer
	must(t, gif.Encode(&animation, whiteLeft(2, 2), nil))
	f := newFolder(t, map[string][]byte{
		"good.png": good, "words.jpg": []byte("words"), "empty.webp": nil, "cut.png": good[:len(good)-8],
		"vast.png": vast, "flipped.png": flipped, "heavy.png": good, "gif.png": animation.Bytes(),
	})
	must(t, os.Truncate(filepath.Join(f.path, "heavy.png"), 65<<20))
	for file, want := range map[string]string{
		"words.jpg": "not a PNG, JPEG or WebP", "empty.webp": "not a PNG", "gif.png": "not a PNG",
		"vast.png": "50000×40000 pixels, and the most is 64 megapixels",
		"cut.png":  "cut short", "flipped.png": "damaged",
		"heavy.png": "larger than 64 MiB", "../backdrops/good.png": "it is not in the backdrops folder",
	} {
		must(t, f.show("good.png", 9, 9))
		err := f.show(file, 9, 9)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), file) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
		if f.Picture() != nil || f.Err(file) == nil {
			t.Errorf("%s leaves a picture, or no error", file)
		}
	}
}

func TestAShuffleMovesOnOnlyWhenAskedAndPassesOverBadFiles(t *testing.T) {
	f := newFolder(t, map[string][]byte{"2.png": asPNG(t, 2, 2), "4.png": asPNG(t, 4, 4), "bad.png": nil})
	side := func(window int) int {
		_ = f.show(media.Shuffle, window, window) // it may have met the bad file
		return f.Picture().Rect.Dx()
	}
	for range 4 {
		first, resized := side(10), side(20)
		f.Shuffle()
		if next := side(20); resized != first || next == first {
			t.Fatalf("the picture is %d, then %d after a resize, then %d after a shuffle", first, resized, next)
		}
	}
}
