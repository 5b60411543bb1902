package match_test

import (
	"slices"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/teach/progress"
)

func TestTheResultHasFiguresAndSaysWhatHasImproved(t *testing.T) {
	r, room := inRoom(t, 2, 1, false)
	r.Settle()
	r.Await("the skills", r.Store.Skills().Ready)
	r.Store.Skills().Change(func(p *progress.Profile) {
		slow := progress.Game{Tallies: map[progress.Skill]progress.Tally{progress.Speed: {Count: 200_000, Of: 100}}}
		p.Add(seat.Versus, progress.Replay{File: "gone", Digest: "1"}, &slow)
	})
	room.Play()
	for range 20 {
		r.Wait(200)
		r.Place()
	}
	for _, p := range room.Peers {
		p.TopOut()
	}
	r.AwaitMatchResult()
	r.AwaitWords("Speed is up: ")
	r.Await("the figures", func() bool { return r.Shows("KOs") && !slices.Contains(r.Words(), "…") })
	r.Click("Figures")
	r.Await("their screen", func() bool { return r.Screen() == "figures" })
	r.Expect("figures", "Ada", "RECEIVED", "PRESSURE")
}
