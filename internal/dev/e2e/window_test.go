//go:build linux

package e2e

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

// waitDrawnAt waits until the game has a window of some size, and has drawn all of it.
func (g *game) waitDrawnAt(width, height int) *image.RGBA {
	g.Helper()
	g.must(g.window.WaitSize(width, height))
	return g.waitPicture(fmt.Sprintf("%s at %dx%d", g.screen, width, height), laidOut)
}

func (g *game) renderer() string {
	return line(regexp.MustCompile(`msg=renderer .*`).FindString(g.process.Log())).text("using")
}

func TestAWholeGameThroughResizesAndFullscreen(t *testing.T) {
	for _, renderer := range []string{"software", "gpu"} {
		t.Run(renderer, func(t *testing.T) {
			withFixture(t, func(f *fixture) { playThroughResizes(f, renderer) })
		})
	}
}

func playThroughResizes(f *fixture, renderer string) {
	f.write("settings.toml", "[look]\neffects = 0\n") // so that only pieces colour the well
	g := f.start("marathon", "--renderer", renderer, "--size", "640x480")
	if !strings.HasPrefix(g.renderer(), renderer) {
		g.Errorf("the renderer is %q", g.renderer())
	}
	g.play(clearALine)
	if lock := g.expectLock(5); lock.number("lines") != 1 {
		g.Fatalf("no line was cleared: %s", lock)
	}

	f11 := func() error { return g.desk.Tap(desktop.KeyF11) }
	altEnter := func() error { return g.desk.Chord(desktop.KeyLeftAlt, desktop.KeyEnter) }
	moves, pieces := clearALine, 5
	for _, change := range []struct {
		do            func() error
		width, height int
	}{
		{func() error { return g.window.Resize(480, 700) }, 480, 700},
		{f11, screenWidth, screenHeight},
		{altEnter, 480, 700},
		{altEnter, screenWidth, screenHeight},
		{f11, 480, 700},
	} {
		g.must(change.do())
		g.expect(fmt.Sprintf("msg=resized width=%d height=%d", change.width, change.height))
		before := colourful(middle(g.waitDrawnAt(change.width, change.height)))

		// Play goes on, with no pause and no countdown, and so does the picture.
		g.play("hard")
		moves, pieces = moves+" hard", pieces+1
		g.expectLock(pieces)
		g.waitPicture(fmt.Sprintf("piece %d", pieces),
			func(p *image.RGBA) bool { return colourful(middle(p)) > before })
	}

	ended := g.end()
	g.expectResults()
	g.waitDrawnAt(480, 700)
	g.quit()
	got := g.wantMoves(g.replays(1)[0], moves)
	if !got.Finished || got.Score != ended.number("score") || got.Score < 100 {
		g.Errorf("the replay ends with %+v, and the game with %s", got, ended)
	}
}

func TestSceneryFillsTheWindowAndAgainAfterAResize(t *testing.T) {
	// Marathon begins at dusk, whose sky is red at the horizon and whose nearest hills are a dark violet.
	dusk := func(p *image.RGBA) bool {
		sky, hills := p.RGBAAt(2, p.Rect.Dy()*45/100), p.RGBAAt(2, p.Rect.Dy()-2)
		return sky.R > 130 && sky.R > sky.G && hills.R > hills.G
	}
	for _, renderer := range []string{"software", "gpu"} {
		t.Run(renderer, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				g := f.start("marathon", "--renderer", renderer, "--size", "640x480")
				g.waitPicture("the scenery", dusk)
				g.must(g.window.Resize(700, 400))
				g.waitDrawnAt(700, 400)
				g.waitPicture("the scenery at its new size", dusk)
			})
		})
	}
}

// A virtual X server has no GPU, even on a machine that has one.
func TestAutoFallsBackToSoftware(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.launch("--renderer", "auto")
		g.expectScreen("title")
		g.waitDrawnAt(960, 720)
		if !strings.HasPrefix(g.renderer(), "software") {
			g.Errorf("the renderer is %q", g.renderer())
		}
	})
}

func TestSizeAndFullscreenAreRemembered(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.launch()
		g.expectScreen("title")
		g.must(g.window.Resize(800, 500))
		g.expect("msg=resized width=800 height=500")
		g.quit()

		g = f.launch()
		g.expectScreen("title")
		g.waitDrawnAt(800, 500)
		g.tap(desktop.KeyF11)
		g.waitDrawnAt(screenWidth, screenHeight)
		g.quit()

		g = f.launch()
		g.expectScreen("title")
		g.waitDrawnAt(screenWidth, screenHeight)
		g.tap(desktop.KeyF11)
		g.waitDrawnAt(800, 500)
		g.quit()

		g = f.launch()
		g.expectScreen("title")
		g.waitDrawnAt(800, 500)
	})
}

func TestASizeThatTheDesktopGaveIsNotRemembered(t *testing.T) {
	for name, enlarge := range map[string]func(*desktop.Window) error{
		"maximised": (*desktop.Window).Maximise, "fullscreen": (*desktop.Window).MakeFullscreen,
	} {
		t.Run(name, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				f.write("settings.toml", "[video]\nwidth = 800\nheight = 500\n")
				g := f.launch()
				g.expectScreen("title")
				g.waitDrawnAt(800, 500)
				g.must(enlarge(g.window))
				g.expect(fmt.Sprintf("msg=resized width=%d", screenWidth))
				g.quit()

				g = f.launch()
				g.expectScreen("title")
				g.waitDrawnAt(800, 500)
			})
		})
	}
}

func TestASizeFromALargerScreenIsCutDown(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.write("settings.toml", "[video]\nwidth = 2560\nheight = 1600\n")
		g := f.launch()
		g.expectScreen("title")
		bounds, err := g.window.Bounds()
		g.must(err)
		if bounds.Dx() > screenWidth || bounds.Dy() > screenHeight {
			g.Errorf("the window is at %v", bounds)
		}
	})
}
