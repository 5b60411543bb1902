package play

import (
	"slices"

	"minofall/internal/match"
	"minofall/internal/replay"
)

// Result is a match at the end of its journal.
type Result struct {
	Header *replay.Header
	Match  *match.Match
	Trace  *Trace
	// Assisted says that a piece was taken back, or a hint asked for.
	Assisted bool
}

// Unaided reports whether the game was one person's own work from start to end.
func (r Result) Unaided() bool {
	return !r.Assisted && !r.Header.TakenOver && !slices.ContainsFunc(r.Header.Players, match.Player.IsBot)
}

const (
	traceSamples = 96
	// sprintSplits is the longest sprint whose every line is timed.
	sprintSplits = 100
)

// Sample is the first seat at one moment.
type Sample struct{ Pieces, Height int }

// Trace is the course of the first seat's game, in a fixed amount of memory.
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

// advance moves a match on to a time, or to a lock before that. It goes a millisecond
// at a time, so that the trace is the same however the frames fell.
func (t *Trace) advance(m *match.Match, to int, log *match.Log) {
	locks := func() int { return m.Stats(0).Pieces + m.Stats(1).Pieces }
	for before := locks(); m.Now() < to && !m.Over() && locks() == before; {
		m.AdvanceTo(m.Now()+1, log)
		if m.Now() == (t.count+1)*t.Interval() {
			t.add(Sample{m.Stats(0).Pieces, m.Game(0).StackHeight()})
		}
	}
	t.follow(m)
}

func (t *Trace) follow(m *match.Match) {
	for stats := m.Stats(0); t.lines < min(stats.Lines, sprintSplits); t.lines++ {
		t.splits[t.lines] = stats.LastClear
	}
}

// add makes room, when the trace is full, by keeping every other sample.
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
