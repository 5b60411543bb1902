//go:build linux

package e2e

import (
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// wantNothingHeld drops a piece in a game that has just resumed, and checks that the next stays where it entered.
func (g *game) wantNothingHeld(resumed line, drop func() error) {
	g.Helper()
	g.must(drop())
	dropped := resumed.number("at") + int(g.timeOf(g.expectLock(1)).Sub(g.timeOf(resumed)).Milliseconds())
	const longerThanAutoRepeat = 400
	got := g.playUntil(dropped + longerThanAutoRepeat)
	if want := g.sim("modern", "hard"); got.Pieces != 1 || got.Cells[0][0] != want.Cells[0][0] {
		g.Errorf("the piece went from %v to %v by itself", want.Cells, got.Cells)
	}
}

func TestLosingTheFocusPausesAndNothingStaysHeld(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.start("marathon")
		g.must(g.desk.KeyDown(desktop.KeyLeft))
		g.must(g.window.Blur())
		g.expectOwnPause()
		g.must(g.desk.KeyUp(desktop.KeyLeft))
		g.must(g.window.Focus())
		g.tap(desktop.KeyEnter)
		g.wantNothingHeld(g.expectPlay(), func() error { return g.desk.Tap(desktop.KeySpace) })
	})
}

func TestUnpluggingPausesAndThePadWorksAgain(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.write("settings.toml", "[pad]\nhard_drop = [\"rightstick\"]\n")
		g, pads := f.launchWithPads("--seed", strconv.Itoa(seed))
		g.expectScreen("title")
		pad := g.plug(pads)
		g.must(pad.Tap(desktop.ButtonA))
		g.expectPlay()
		g.must(pad.Press(desktop.ButtonLeft))
		g.must(pad.Unplug())
		g.expectOwnPause()

		pad = g.plug(pads)
		g.must(pad.Tap(desktop.ButtonA))
		g.wantNothingHeld(g.expectPlay(), func() error { return pad.Tap(desktop.ButtonRightStick) })
	})
}

func TestAStallPausesAndItsTimeIsNotPlayed(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.start("marathon")
		stopped := g.stall(desktop.KeyDown, desktop.KeySpace) // on the pause menu, these would choose Restart
		before := stopped.Sub(g.playingSince)
		g.expectOwnPause()
		g.quit()
		if played := time.Duration(g.info(g.current()).Duration) * time.Millisecond; played >= before+stallLength/2 {
			g.Errorf("%v were played, of which %v before the stall", played, before)
		}
	})
}

func TestASignalQuitsCleanlyAndContinueResumes(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				g := f.start("sprint")
				g.play(clearALine)
				g.expectLock(5)
				g.signal(signal)
				g.expectExit()
				saved := g.wantMoves(g.current(), clearALine)

				g, resumed := f.resume()
				if resumed.number("at") != saved.Duration || resumed.number("pieces") != 5 {
					g.Errorf("saved %+v, but resumed with %s", saved, resumed)
				}
				g.play("right hard" + nineMore)
				g.end()
				g.quit()
				g.wantMoves(g.replays(1)[0], clearALine+" right hard"+nineMore)
			})
		})
	}
}

func TestUnderNohupAHangUpLeavesTheGamePlaying(t *testing.T) {
	withFixture(t, func(f *fixture) {
		command := f.command([]string{"--mode", "sprint", "--seed", strconv.Itoa(seed)})
		g := f.attach(f.desk.Launch(exec.Command("nohup", command.Args...)))
		g.expectScreen("title")
		g.expectPlay()
		g.signal(syscall.SIGHUP)
		g.play(clearALine)
		g.expectLock(5)
		g.quit()
	})
}
