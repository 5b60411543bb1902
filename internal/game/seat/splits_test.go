package seat

import (
	"slices"
	"testing"

	"minofall/core"
)

// dropAt drops the piece in play at each of the times.
func (s *fixture) dropAt(times ...int) {
	for _, ms := range times {
		s.at(ms)
		s.tap(core.HardDrop)
	}
}

// In a well four wide, each I clears a line where it spawns.
const fourWide = "field.width = 4\n"

func TestSplitsFollowAnUndo(t *testing.T) {
	s := begin(t, Setup{Mode: Zen, Rules: rulesOf(t, fourWide), Queue: "IIIIIIIIIIIIIIIIIIIIII"})
	for line := 1; line <= 20; line++ {
		s.dropAt(10 * line * line)
	}
	if got, want := s.Stats().LineSplits(), []Split{{10, 1000}, {20, 3000}}; !slices.Equal(got, want) {
		t.Fatalf("the splits are %v, want %v", got, want)
	}
	s.Apply(Command{Verb: Undo}, nil)
	if stats := s.Stats(); len(stats.LineSplits()) != 1 || stats.Placed[core.I] != 19 {
		t.Errorf("after an undo: splits %v and %d I pieces", stats.LineSplits(), stats.Placed[core.I])
	}
	s.dropAt(4500)
	if got := s.Stats().LineSplits()[1]; got != (Split{20, 3500}) {
		t.Errorf("the second split, played again, is %v", got)
	}
}

func TestTheLatestSectionsAreTimedUpToTheFinalLevel(t *testing.T) {
	// A spawn and a line each add a level, so every piece ends a section of two.
	rules := rulesOf(t, fourWide+"levels = {first = 0, by = \"pieces\", every = 2, final = 25, highest_start = 0}")
	s := begin(t, Setup{Mode: Marathon, Rules: rules, Queue: "IIIIIIIIIIIIIIIIIIII"})
	for ms := 100; !s.Over(); ms += 100 {
		s.dropAt(ms)
	}
	var want []Split
	for _, end := range []int32{8, 10, 12, 14, 16, 18, 20, 22, 24, 25} {
		want = append(want, Split{end, 100})
	}
	if got := s.Stats().Sections(); !slices.Equal(got, want) {
		t.Errorf("the sections are %v, want %v", got, want)
	}
}

func TestADroughtEndsWhenAnISpawns(t *testing.T) {
	s := begin(t, Setup{Mode: Marathon, Queue: "OTSIO"})
	for i, want := range []int{1, 2, 0, 0} {
		s.dropAt(100 * (i + 1))
		if s.Stats().Drought != want {
			t.Errorf("after piece %d the drought is %d, want %d", i+1, s.Stats().Drought, want)
		}
	}
	if got := s.Stats().LongestDrought; got != 3 {
		t.Errorf("the longest drought is %d", got)
	}
}

func TestQuadRateIsAShareOfTheLines(t *testing.T) {
	for want, stats := range map[int]Stats{0: {}, 67: {Lines: 6, QuadLines: 4}, 100: {Lines: 8, QuadLines: 8}} {
		if got := stats.QuadRate(); got != want {
			t.Errorf("%d of %d lines is %d%%", stats.QuadLines, stats.Lines, got)
		}
	}
}
