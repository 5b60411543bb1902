package play

import (
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Result is a game at the end of its journal.
type Result struct {
	Header *replay.Header
	Battle *battle.Battle
	Trace  *Trace
	// Assisted says that a piece was taken back, or a hint asked for.
	Assisted bool
}

// Unaided reports whether the game was one person's own work from start to end.
func (r Result) Unaided() bool {
	return !r.Assisted && !r.Header.TakenOver && !slices.ContainsFunc(r.Header.Players, seat.Player.IsBot)
}

const (
	traceSamples = 96
	// sprintSplits is the longest sprint whose every line is timed.
	sprintSplits = 100
)

// Sample is the first seat at one moment.
type Sample struct{ Pieces, Height int }

// Trace is a chart of the first seat's game, in a fixed amount of memory.
type Trace struct {
	samples  [traceSamples]Sample
	count    int
	halvings int

	splits [sprintSplits]int
	lines  int
}

// Interval returns the milliseconds between samples.
func (t *Trace) Interval() int { return 1000 << t.halvings }

// Samples returns a sample for the end of each interval.
func (t *Trace) Samples() []Sample { return t.samples[:t.count] }

// Splits returns the time at which each of the first lines was cleared.
func (t *Trace) Splits() []int { return t.splits[:t.lines] }

// nextSample returns the time of the next sample. Whoever advances the battle stops there and
// at each lock to call note, so that the trace is the same however the frames fell.
func (t *Trace) nextSample() int { return (t.count + 1) * t.Interval() }

// note takes the sample that is due, if one is, and the times of any newly cleared lines.
func (t *Trace) note(b *battle.Battle) {
	first := b.Seat(0)
	stats := first.Stats()
	if b.Now() == t.nextSample() {
		t.add(Sample{stats.Pieces, first.Game().StackHeight()})
	}
	t.lines = min(t.lines, stats.Lines) // an undo takes lines back
	for ; t.lines < min(stats.Lines, sprintSplits); t.lines++ {
		t.splits[t.lines] = stats.LastClear
	}
}

// add appends a sample. When the trace is full it keeps every other one, and doubles the interval.
func (t *Trace) add(s Sample) {
	t.samples[t.count] = s
	t.count++
	if t.count == traceSamples {
		t.count /= 2
		t.halvings++
		for i := range t.count {
			t.samples[i] = t.samples[2*i+1]
		}
	}
}
