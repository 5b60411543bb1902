package review_test

import (
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

// BenchmarkReviewFrames lays out 250 frames a second of a review that is being graded, and steps to a mistake in
// each. The game is 3,000 pieces of mistakes, so that the chart and its signs are as full as they get.
func BenchmarkReviewFrames(b *testing.B) {
	session := playtest.Start(b, playtest.Header(b, seat.Zen, "modern", 1))
	for piece := range 3000 {
		for range piece % 5 {
			session.Tap(0, core.Button(piece%2))
		}
		session.Tap(0, core.HardDrop)
		session.Advance(400)
	}
	session.Save()
	r := apptest.New(b, b.TempDir())
	r.AddReplays(session.Journal())
	r.Open("Replays")
	r.Settle()
	r.Impatient = true
	r.Tap("G")
	r.Await("the review", func() bool { return r.Screen() == "review" })
	next := r.Input(control.Press, control.Device{}, control.KeyN)
	var frames []time.Duration
	for b.Loop() {
		began := time.Now()
		r.Send(next)
		frames = append(frames, time.Since(began))
		time.Sleep(4 * time.Millisecond)
	}
	r.Expect("review", "SO FAR")
	slices.Sort(frames)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(frames[len(frames)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(frames[len(frames)*99/100].Microseconds()), "p99-µs")
	b.ReportMetric(float64(frames[len(frames)-1].Microseconds()), "worst-µs")
}
