//go:build linux

package e2e

import (
	"strings"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

// mash taps keys until the log holds some text the given number of times.
func (g *game) mash(until string, times int, keys ...desktop.Key) {
	g.Helper()
	g.must(g.process.WaitFor(until, func() (bool, error) {
		time.Sleep(10 * time.Millisecond) // The pace of the taps.
		if strings.Count(g.process.Log(), until) >= times {
			return true, nil // even if the last taps went on to pause a new game
		}
		g.checkNotPaused()
		return false, g.desk.Tap(keys...)
	}))
}

func TestTheResultsOutlastMashingThroughATopOut(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.start("marathon")
		g.mash("msg=ended", 1, desktop.KeySpace)
		ended := g.expect("msg=ended ")
		g.mash("name=game", 2, desktop.KeySpace, desktop.KeyEnter, desktop.KeyX)

		// Enter is Play again, but not before the results say that they are ready.
		g.expectResults()
		if shown := g.timeOf(g.expectScreen("game")).Sub(g.timeOf(ended)); shown < 700*time.Millisecond {
			g.Errorf("the next game began %v after the last", shown)
		}
		if want := g.sim("modern", strings.Repeat("hard ", 20)); ended.number("pieces") != want.Pieces {
			g.Errorf("got %s, want a top-out after %d pieces", ended, want.Pieces)
		}
	})
}

func TestAHeldHardDropDropsOnePiece(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.start("marathon")
		g.must(g.desk.KeyDown(desktop.KeySpace))
		g.expectLock(1)
		const wellIntoKeyRepeat = 1500
		g.playUntil(wellIntoKeyRepeat)
		g.quit()
		g.wantMoves(g.current(), "hard")
	})
}

func TestFlagsChooseTheGameAndRRestartsIt(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.write("rules/narrow.toml", "[field]\nwidth = 8\n")
		g := f.start("marathon", "--rules", "narrow", "--level", "3")
		g.play("left left hard" + nineMore)
		g.expectLock(10)
		g.tap(desktop.KeyR)
		if again := g.expectPlay(); again.number("at") != 0 || again.number("pieces") != 0 {
			g.Errorf("restarted with %s", again)
		}
		g.play("right hard")
		g.expectLock(1)
		g.quit()

		for path, moves := range map[string]string{
			g.replays(1)[0]: "left left hard" + nineMore, g.current(): "right hard",
		} {
			if got := g.wantMoves(path, moves); got.Mode != "marathon" ||
				got.Rules != "narrow" || got.Level != 3 || got.Seed != seed {
				g.Errorf("%s holds %+v", path, got)
			}
		}
	})
}

func TestZenUndoesAndRedoes(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.start("zen")
		g.play("left left left hard right hard cw hard")
		for _, key := range []desktop.Key{desktop.KeyZ, desktop.KeyZ, desktop.KeyY} {
			g.must(g.desk.Chord(desktop.KeyLeftCtrl, key))
		}
		// Z and Y alone would have turned this piece.
		g.play("left hard")
		g.pause()
		g.quit()
		g.wantMoves(g.current(), "left left left hard right hard left hard")
	})
}

func TestModesRemembersItsChoiceForPlay(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.launch()
		g.expectScreen("title")
		g.tap(desktop.KeyRight, desktop.KeyEnter)
		g.expectScreen("modes")
		g.tap(desktop.KeyRight, desktop.KeyEnter)
		g.expectScreen("options")
		g.tap(desktop.KeyRight, desktop.KeyRight, desktop.KeyRight, desktop.KeyRight, desktop.KeyEscape)
		g.expectScreen("modes")
		g.tap(desktop.KeyEscape)
		g.expectScreen("title")
		g.tap(desktop.KeyQ)
		g.expectExit()

		g = f.launch()
		g.expectScreen("title")
		g.tap(desktop.KeyEnter)
		g.expectPlay()
		g.must(g.desk.KeyDown(desktop.KeyDown)) // The wide rules have no hard drop.
		g.expectLock(1)
		g.quit()
		if got := g.info(g.current()); got.Mode != "sprint" || got.Rules != "wide" {
			g.Errorf("Play started %s under %s, want sprint under wide", got.Mode, got.Rules)
		}
	})
}

func TestWatchSeekAndTakeOver(t *testing.T) {
	withFixture(t, func(f *fixture) {
		g := f.start("marathon")
		for i, moves := range []string{"left left left hard", "right hard", "cw hard"} {
			g.playUntil(500 * i) // The viewer tells pieces apart by their time.
			g.play(moves)
		}
		g.play(nineMore)
		g.end()
		g.quit()
		path := g.replays(1)[0]
		whole := g.info(path)

		g = f.launch("replay", "watch", path)
		g.expectScreen("title")
		g.expectScreen("viewer")
		g.tap(desktop.KeyEnd)
		if at := g.expect("msg=seek "); at.number("at") != whole.Duration || at.number("pieces") != 12 {
			g.Errorf("End gave %s in %+v", at, whole)
		}
		var at line
		for pieces := 12; pieces > 1; pieces = at.number("pieces") {
			g.tap(desktop.KeyPageUp)
			at = g.expect("msg=seek ")
		}
		g.waitDrawnAt(960, 720)
		g.tap(desktop.KeyT)
		if taken := g.expectPlay(); taken.number("at") != at.number("at") || taken.number("pieces") != 1 {
			g.Errorf("took over with %s from %s", taken, at)
		}
		g.play("ccw hard")
		g.expectLock(2)
		g.quit()

		if g.wantMoves(g.current(), "left left left hard ccw hard").Ranked {
			g.Error("a game that was taken over is ranked")
		}
		g.wantMoves(path, "left left left hard right hard cw hard"+nineMore)
	})
}
