//go:build linux

package e2e

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
)

func TestAKillLosesAtMostASecondOfPlay(t *testing.T) {
	withFixture(t, func(f *fixture) {
		random := rand.New(rand.NewPCG(seed, 0))
		f.start("zen").quit() // Zen cannot end, however badly it is played.

		var largest time.Duration
		saved, rounds := f.info(f.current()), flagValue[int]("kills")
		for round := range rounds {
			before := saved
			var loss time.Duration
			// A stall repeats only its own round, since a run may have hundreds.
			f.must(retryOnStall(f.T, func() {
				atStart := f.info(f.current())
				f.killWhileContinuing(random)
				loss = f.killInPlay(random, atStart)
			}))
			saved = f.info(f.current())
			if saved.Duration < before.Duration || saved.Pieces < before.Pieces {
				f.Fatalf("round %d went back from %+v to %+v", round, before, saved)
			}
			if loss > time.Second {
				f.Errorf("round %d lost %v", round, loss)
			}
			largest = max(largest, loss)
		}
		f.Logf("%d kills in %d ms of play and %d pieces; the largest loss was %v",
			rounds, saved.Duration, saved.Pieces, largest)
		f.replays(0)
	})
}

// killWhileContinuing kills the game at about the moment when Continue rewrites the autosave.
func (f *fixture) killWhileContinuing(random *rand.Rand) {
	g := f.launch()
	g.expectScreen("title")
	g.tap(desktop.KeyEnter)
	time.Sleep(time.Duration(random.Int64N(int64(10 * time.Millisecond))))
	g.kill()
}

// killInPlay continues the saved game, plays it for a while, kills it and returns how much play the file lacks.
func (f *fixture) killInPlay(random *rand.Rand, saved outcome) time.Duration {
	g := f.launch("--size", "640x480")
	defer func() {
		if g.process.Running() { // A pause has abandoned the round.
			g.kill()
		}
	}()
	g.expectScreen("title")
	g.tap(desktop.KeyEnter)
	resumed := g.expectPlay()
	if resumed.number("at") != saved.Duration || resumed.number("pieces") != saved.Pieces {
		f.Fatalf("saved %+v, but resumed with %s", saved, resumed)
	}
	g.playRandomly(random, time.Duration(random.Int64N(int64(2*time.Second))))

	// A resize makes the game log the time that it has reached, and leaves the journal alone.
	g.must(g.window.Resize(641, 480))
	played := g.timeOf(g.expect("msg=resized width=641 ")).Sub(g.timeOf(resumed))
	g.kill()
	g.checkNotPaused()
	return played - time.Duration(f.info(f.current()).Duration-saved.Duration)*time.Millisecond
}

// playRandomly plays at random. It is slow at times, since time in which nothing is pressed must be saved too.
func (g *game) playRandomly(random *rand.Rand, lasts time.Duration) {
	words := strings.Fields("left left right right cw ccw hold hard hard")
	longestGap := 20 * time.Millisecond << random.IntN(8)
	for lasts > 0 {
		g.play(words[random.IntN(len(words))])
		gap := min(lasts, time.Duration(1+random.Int64N(int64(longestGap))))
		time.Sleep(gap)
		lasts -= gap
	}
}
