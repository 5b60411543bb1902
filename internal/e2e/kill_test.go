//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
	"time"

	"minofall/internal/e2e/desktop"
)

func TestAKillLosesAtMostASecondOfPlay(t *testing.T) {
	inRoom(t, func(r *room) {
		random := rand.New(rand.NewPCG(seed, 0))
		r.start("zen").quit() // Zen cannot end, however badly it is played.

		var largest time.Duration
		saved, rounds := r.info(r.current()), flagValue[int]("kills")
		for round, spoilt := 0, 0; round < rounds; {
			r.killWhileContinuing(random)
			loss, err := r.killInPlay(random, saved)
			before := saved
			saved = r.info(r.current())
			if saved.Duration < before.Duration || saved.Pieces < before.Pieces {
				r.Fatalf("round %d went back from %+v to %+v", round, before, saved)
			}
			if err != nil {
				spoilt++
				if spoilt > 3+rounds/4 {
					r.Fatal(err)
				}
				continue
			}
			if loss > time.Second {
				r.Errorf("round %d lost %v", round, loss)
			}
			round, largest = round+1, max(largest, loss)
		}
		r.Logf("%d kills in %d ms of play and %d pieces; the largest loss was %v", rounds, saved.Duration, saved.Pieces, largest)
		r.replays(0)
	})
}

func (g *game) kill() {
	g.Helper()
	g.signal(syscall.SIGKILL)
	g.must(desktop.WaitFor("the end", func() (bool, error) { return !g.process.Running(), nil }))
}

// killWhileContinuing aims at the moment in which Continue writes the file afresh.
func (r *room) killWhileContinuing(random *rand.Rand) {
	g := r.launch()
	g.expectScreen("title")
	g.tap(desktop.KeyEnter)
	time.Sleep(time.Duration(random.Int64N(int64(10 * time.Millisecond))))
	g.kill()
}

// killInPlay continues the saved game, plays it for a while, kills it and returns
// how much play the file lacks. It fails if the game paused, which leaves that unknown.
func (r *room) killInPlay(random *rand.Rand, saved outcome) (loss time.Duration, spoilt error) {
	var g *game
	spoilt = catchHiccup(func() {
		g = r.launch("--size", "640x480")
		g.expectScreen("title")
		g.tap(desktop.KeyEnter)
		resumed := g.expectPlay()
		if resumed.number("at") != saved.Duration || resumed.number("pieces") != saved.Pieces {
			r.Fatalf("saved %+v, but resumed with %s", saved, resumed)
		}
		g.fumble(random, time.Duration(random.Int64N(int64(2*time.Second))))

		// A resize shows that the game is still running, and leaves the journal alone.
		g.must(g.window.Resize(641, 480))
		g.expect("msg=resized width=641 ")
		played := time.Since(g.timeOf(resumed))
		g.kill()
		if log := g.process.Log(); strings.Contains(log, "name=pause") {
			panic(hiccup{fmt.Errorf("paused:\n%s", log)})
		}
		loss = played - time.Duration(r.info(r.current()).Duration-saved.Duration)*time.Millisecond
	})
	if g.process.Running() {
		g.kill()
	}
	return loss.Round(time.Millisecond), spoilt
}

// fumble plays at random. It is slow at times, since time in which nothing is pressed must be saved too.
func (g *game) fumble(random *rand.Rand, lasts time.Duration) {
	words := strings.Fields("left left right right cw ccw hold hard hard")
	longestGap := 20 * time.Millisecond << random.IntN(8)
	for lasts > 0 {
		g.play(words[random.IntN(len(words))])
		gap := min(lasts, time.Duration(1+random.Int64N(int64(longestGap))))
		time.Sleep(gap)
		lasts -= gap
	}
}
