package seat

import (
	"slices"
	"testing"

	"minofall/core"
)

// dropAt drops the piece in play at each of the times.
func (m *fixture) dropAt(times ...int) {
	for _, ms := range times {
		m.at(ms)
		m.tap(core.HardDrop)
	}
}

// In a well four wide, each I clears a line where it spawns.
const fourWide = "field.width = 4\n"

func TestSplitsFollowAnUndo(t *testing.T) {
	m := begin(t, Setup{Mode: Zen, Rules: rulesOf(t, fourWide), Queue: "IIIIIIIIIIIIIIIIIIIIII"})
	for line := 1; line <= 20; line++ {
		m.dropAt(10 * line * line)
	}
	if got, want := m.Stats().LineSplits(), []Split{{10, 1000}, {20, 3000}}; !slices.Equal(got, want) {
		t.Fatalf("the splits are %v, want %v", got, want)
	}
	m.Apply(Command{Verb: Undo}, nil)
	if s := m.Stats(); len(s.LineSplits()) != 1 || s.Placed[core.I] != 19 {
		t.Errorf("after an undo: splits %v and %d I pieces", s.LineSplits(), s.Placed[core.I])
	}
	m.dropAt(4500)
	if got := m.Stats().LineSplits()[1]; got != (Split{20, 3500}) {
		t.Errorf("the second split, played again, is %v", got)
	}
}

func TestTheLatestSectionsAreTimedUpToTheFinalLevel(t *testing.T) {
	// A spawn and a line each add a level, so every piece ends a section of two.
	rules := rulesOf(t, fourWide+"levels = {first = 0, by = \"pieces\", every = 2, final = 25, highest_start = 0}")
	m := begin(t, Setup{Mode: Marathon, Rules: rules, Queue: "IIIIIIIIIIIIIIIIIIII"})
	for ms := 100; !m.Over(); ms += 100 {
		m.dropAt(ms)
	}
	var want []Split
	for _, end := range []int32{8, 10, 12, 14, 16, 18, 20, 22, 24, 25} {
		want = append(want, Split{end, 100})
	}
	if got := m.Stats().Sections(); !slices.Equal(got, want) {
		t.Errorf("the sections are %v, want %v", got, want)
	}
}

func TestADroughtEndsWhenAnISpawns(t *testing.T) {
	m := begin(t, Setup{Mode: Marathon, Queue: "OTSIO"})
	for i, want := range []int{1, 2, 0, 0} {
		if m.dropAt(100 * (i + 1)); m.Stats().Drought != want {
			t.Errorf("after piece %d the drought is %d, want %d", i+1, m.Stats().Drought, want)
		}
	}
	if got := m.Stats().LongestDrought; got != 3 {
		t.Errorf("the longest drought is %d", got)
	}
}

func TestQuadRateIsAShareOfTheLines(t *testing.T) {
	for want, s := range map[int]Stats{0: {}, 67: {Lines: 6, QuadLines: 4}, 100: {Lines: 8, QuadLines: 8}} {
		if got := s.QuadRate(); got != want {
			t.Errorf("%d of %d lines is %d%%", s.QuadLines, s.Lines, got)
		}
	}
}
