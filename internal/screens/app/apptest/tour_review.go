package apptest

import (
	"path/filepath"
	"strings"

	"minofall/internal/bots/bot"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/teach/review/reviewtest"
)

// tourReview goes from the title screen through the reviews of a few games, and back.
func (r *Rig) tourReview(see func(screen, state string)) {
	r.PlayAndEnd(seat.Sprint, "modern", func() {
		r.Play(14)
		r.Tap("C X Space")
		r.Wait(1500)
		r.Play(16)
	})
	r.Tap("G")
	r.Expect("review")
	see("review", "")
	r.Open("Show the line")
	r.Wait(2500)
	see("review", "line")
	r.Open("Watch")
	see("viewer", "marks")
	r.Tap("G")
	r.Open("Try it again")
	see("try again", "")
	r.Tap("X Space")
	see("try again", "graded")
	r.Tap("Esc")
	r.Open("Quiz me")
	see("quiz", "")
	r.Tap("Esc Home Down")
	see("review", "first")
	r.Tap("Esc Esc")
	r.tourMatchReview(see)

	r.PlayAndEnd(seat.Marathon, "retro", func() {
		for range 3 {
			r.Tap(strings.Repeat("Down ", 20))
			r.Wait(17_000)
		}
	})
	r.Tap("G")
	r.Expect("review")
	see("review", "retro")
	r.Tap("Esc Esc")

	r.PlayAndEnd(seat.Zen, "modern", func() {
		r.Tap("Space Space Space")
		r.Send(control.Input{Kind: control.Press, Action: control.Undo})
		r.Send(control.Input{Kind: control.Release, Action: control.Undo})
	})
	r.Tap("G")
	r.Expect("review")
	r.Tap("End")
	see("review", "taken-back")
	r.Tap("Esc Esc")

	r.PlayAndEnd(seat.Marathon, "modern", func() {})
	r.Tap("G")
	r.Await("the review", func() bool { return len(r.Scene.Wells) == 0 })
	see("review", "empty")
	r.Tap("Esc Esc")
}

// tourMatchReview goes from the title screen through the review of a match between two bots, and back.
func (r *Rig) tourMatchReview(see func(screen, state string)) {
	r.ReviewReplay(reviewtest.Game{Mode: seat.Versus, Seed: 1, Pieces: 60}.PlayedBy(bot.New(2, 1)).Journal())
	see("review", "round-lost")
	r.Open("Hide answers")
	see("review", "round-hidden")
	r.Open("Show answers")
	r.Tap("T")
	see("review", "round-won")
	r.Tap("Esc Esc")
}

// ReviewReplay opens a replay as a file that is dropped on the window, and then its review.
func (r *Rig) ReviewReplay(journal *replay.Journal) {
	r.Helper()
	r.DropReplay(journal)
	r.Tap("G")
	r.Expect("review")
}

// DropReplay drops a replay's file on the window.
func (r *Rig) DropReplay(journal *replay.Journal) {
	r.Helper()
	file, err := replay.Encode(journal)
	if err != nil {
		r.Fatal(err)
	}
	path := filepath.Join(r.TempDir(), "dropped.mfr")
	WriteFile(r, path, string(file))
	r.Drop(path)
	r.Settle()
}
