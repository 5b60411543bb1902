//go:build linux

package e2e

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

// Each device alone goes from the title through play and pause to the results, and on from there.

func TestKeyboardAlone(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.launch("--seed", strconv.Itoa(seed))
		g.expectScreen("title")
		g.tap(desktop.KeyEnter)
		g.expectPlay()
		g.play(clearALine + nineMore)
		g.expectLock(14)
		g.end()
		g.expectResults()
		g.tap(desktop.KeyEscape)
		g.expectScreen("title")
		g.tap(desktop.KeyUp, desktop.KeyEnter)
		g.expectExit()
		g.wantMoves(g.replays(1)[0], clearALine+nineMore)
	})
}

func (g *game) plug(pads *desktop.PadDriver) *desktop.Pad {
	g.Helper()
	pad, err := pads.Plug()
	g.must(err)
	g.expect(`msg="pad added"`)
	return pad
}

func TestPadAlone(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g, pads := f.launchWithPads("--seed", strconv.Itoa(seed))
		g.expectScreen("title")
		keys := g.waitDrawnAt(960, 720)
		pad := g.plug(pads)
		g.must(pad.Tap(desktop.ButtonDown, desktop.ButtonUp))
		g.waitPicture("hints for a pad", func(p *image.RGBA) bool { return !slices.Equal(hints(p), hints(keys)) })

		g.must(pad.Tap(desktop.ButtonA))
		g.expectPlay()
		g.must(pad.Tap(desktop.ButtonA, desktop.ButtonRight, desktop.ButtonUp))
		g.must(pad.Tap(desktop.ButtonLeftShoulder, desktop.ButtonB, desktop.ButtonUp, desktop.ButtonRightShoulder))
		g.must(pad.Tap(desktop.ButtonY, desktop.ButtonUp))
		for range 7 { // enough for the game to be kept
			g.must(pad.Tap(desktop.ButtonUp))
		}
		g.expectLock(10)

		g.must(pad.Tap(desktop.ButtonStart))
		g.expectScreen("pause")
		g.must(pad.Move(desktop.AxisLeftY, 1))
		g.must(pad.Move(desktop.AxisLeftY, 0))
		g.must(pad.Tap(desktop.ButtonDown, desktop.ButtonA))
		g.expectResults()
		g.must(pad.Tap(desktop.ButtonB))
		g.expectScreen("title")
		g.must(pad.Tap(desktop.ButtonUp, desktop.ButtonA)) // Up goes round to Quit.
		g.expectExit()
		g.wantMoves(g.replays(1)[0], "cw right hard hold ccw hard hold flip hard"+strings.Repeat(" hard", 7))
	})
}

// hover points at a row of a menu until the row takes the focus. It keeps moving the pointer, because the game
// ignores pointer motion just after the window opens.
func (g *game) hover(at image.Point, row int) {
	g.Helper()
	focused := regexp.MustCompile("msg=focus row=" + strconv.Itoa(row) + "\n")
	from, wobble := len(g.process.Log()), 0
	g.must(g.process.WaitFor("the focus to follow the pointer", func() (bool, error) {
		wobble = 1 - wobble
		return focused.MatchString(g.process.Log()[from:]), g.window.MoveMouse(at.Add(image.Pt(wobble, 0)))
	}))
}

func TestMouseAlone(t *testing.T) {
	// Where things are in a window of 960×720.
	var (
		play, challenges  = image.Pt(200, 210), image.Pt(200, 310)
		rightOfWell       = image.Pt(760, 300)
		leftOfWell, pause = image.Pt(200, 300), image.Pt(900, 41)
		endGame, mainMenu = image.Pt(480, 357), image.Pt(770, 623)
	)
	withFixture(t, func(f *fixture) {
		g := f.launch("--seed", strconv.Itoa(seed))
		g.expectScreen("title")
		g.hover(challenges, 1)
		g.must(g.window.Click(desktop.MouseLeft, play))
		g.expectPlay()

		g.must(g.window.Click(desktop.MouseLeft, leftOfWell)) // the first click only lets the mouse play
		g.must(g.window.Click(desktop.MouseLeft, leftOfWell))
		g.must(g.window.Click(desktop.MouseMiddle, leftOfWell))
		g.must(g.window.Click(desktop.MouseRight, leftOfWell))
		g.must(g.window.Click(desktop.MouseLeft, leftOfWell))
		g.expectLock(2)
		for range 4 { // enough for the game to be kept
			g.must(g.window.Click(desktop.MouseLeft, rightOfWell))
			g.must(g.window.Click(desktop.MouseLeft, leftOfWell))
		}
		g.expectLock(10)
		g.waitDrawnAt(960, 720)

		g.must(g.window.Click(desktop.MouseLeft, pause))
		g.expectScreen("pause")
		g.hover(endGame, 2)
		g.must(g.window.Click(desktop.MouseLeft, endGame))
		g.expectResults()
		g.hover(mainMenu, 3)
		g.must(g.window.Click(desktop.MouseLeft, mainMenu))
		g.expectScreen("title")
		g.quit()
		g.wantMoves(g.replays(1)[0], "left left left hard hold cw left left left left hard"+
			strings.Repeat(" right right right right hard left left left left hard", 4))
	})
}

func TestOtherLayoutsPlayByPositionAndShowTheirOwnLabels(t *testing.T) {
	for _, layout := range []string{"fr", "ru"} {
		t.Run(layout, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				// The game's hints name Z, which neither layout has in its American place.
				g := f.start("zen")
				american := g.waitDrawnAt(960, 720)
				g.must(g.desk.SetLayout(layout))
				g.tap(desktop.KeyA, desktop.KeyA, desktop.KeyW, desktop.KeySpace,
					desktop.KeyD, desktop.KeyZ, desktop.KeySpace)
				g.expectLock(2)
				g.waitPicture("the layout's labels", func(p *image.RGBA) bool {
					return laidOut(p) && !slices.Equal(hints(p), hints(american))
				})

				g.pause()
				g.tap(desktop.KeyQ)
				g.expectExit()
				g.wantMoves(g.current(), "left left cw hard right ccw hard")
			})
		})
	}
}
