//go:build linux

package desktops

import (
	"bytes"
	"image"
	"regexp"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

// pieceAtTheFloor reports whether the bottom fifth of the well shows a piece. Only a solid piece fills a square of
// this size with a strong colour: the ghost, the well and the text do not.
func pieceAtTheFloor(picture *image.RGBA) bool {
	const side = 16
	size := picture.Rect.Size()
	strong := func(x, y int) bool {
		c := picture.RGBAAt(x, y)
		return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 100
	}
	for top := size.Y * 75 / 100; top < size.Y*94/100; top += side {
		for left := size.X * 40 / 100; left < size.X*60/100; left += side {
			solid := true
			for i := range side * side {
				solid = solid && strong(left+i%side, top+i/side)
			}
			if solid {
				return true
			}
		}
	}
	return false
}

// drawn reports whether a picture has more than one colour.
func drawn(picture *image.RGBA) bool {
	return !bytes.Equal(picture.Pix[4:], picture.Pix[:len(picture.Pix)-4])
}

// sharp reports whether a picture was drawn with the screen's own pixels. One that the compositor has doubled
// is made of pairs of equal pixels.
func sharp(picture *image.RGBA) bool {
	for y := range picture.Rect.Dy() {
		for x := 0; x+1 < picture.Rect.Dx(); x += 2 {
			if picture.RGBAAt(x, y) != picture.RGBAAt(x+1, y) {
				return true
			}
		}
	}
	return false
}

func TestPlayOnWaylandAtScaleTwo(t *testing.T) {
	skipUnlessAsked(t)
	t.Run("gpu", func(t *testing.T) { playOnWayland(t, "gpu", sharp) })
	// SDL 2.26 measures a window's surface in points, so there the software renderer's picture is doubled.
	t.Run("software", func(t *testing.T) { playOnWayland(t, "software", drawn) })
}

func playOnWayland(t *testing.T, renderer string, good func(*image.RGBA) bool) {
	data := t.TempDir()
	wayland, err := desktop.StartWayland(2560, 1800, 2)
	must(t, err)
	t.Cleanup(func() { must(t, wayland.Close()) })
	cmd := zen(data)
	cmd.Args = append(cmd.Args, "--renderer", renderer)
	game, err := wayland.Launch(cmd)
	must(t, err)

	var bounds image.Rectangle
	must(t, game.WaitFor("a window", func() (ok bool, err error) {
		bounds, err = wayland.Bounds()
		return !bounds.Empty(), err
	}))
	if want := image.Pt(960, 720); bounds.Size() != want {
		t.Fatalf("the window is %v points, want %v", bounds.Size(), want)
	}
	var picture *image.RGBA
	awaitPicture := func(what string, cond func(*image.RGBA) bool) {
		t.Helper()
		must(t, game.WaitFor(what, func() (ok bool, err error) {
			picture, err = wayland.Image(bounds)
			return err == nil && cond(picture), err
		}))
	}
	awaitPicture("a good picture", good)
	if size := picture.Rect.Size(); size != image.Pt(1920, 1440) || pieceAtTheFloor(picture) {
		t.Errorf("the first picture is %v; a piece at the floor: %t", size, pieceAtTheFloor(picture))
	}

	// Space also resumes the game if it has paused. A piece that falls by itself scores nothing, so points show
	// that the key dropped it.
	must(t, wayland.KeepTappingSpace())
	_, err = game.WaitLog(regexp.MustCompile(`msg=locked .* score=[1-9]`))
	must(t, err)
	awaitPicture("a piece at the floor", pieceAtTheFloor)
	must(t, wayland.RequestClose())
	expectCleanExit(t, game)
}
