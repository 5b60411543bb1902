package seat

import "slices"

const (
	// SplitLines is the length of a split.
	SplitLines = 10
	// MostSplits is how many splits are timed, from the start of a game.
	MostSplits = 20
	// MostSections is how many sections are remembered, up to the latest.
	MostSections = 10
)

// Split is a stretch of a game: the line count or level that ended it, and its length in milliseconds.
type Split struct{ End, Millis int32 }

// splits is kept with the stats, so that it follows an undo or a seek.
type splits struct {
	lines    [MostSplits]Split
	sections [MostSections]Split
	// These count the entries in use, and say when the latest ended.
	lineCount, sectionCount int
	linesAt, sectionAt      int
	sectionTarget           int // of the section being played, or zero
}

// LineSplits returns the time that each ten lines took.
func (s *Stats) LineSplits() []Split { return s.splits.lines[:s.splits.lineCount] }

// Sections returns the time that each finished section took, under rules that have them.
func (s *Stats) Sections() []Split { return s.splits.sections[:s.splits.sectionCount] }

// SectionStart returns when the section being played began.
func (s *Stats) SectionStart() int { return s.splits.sectionAt }

// timeSplits notes the splits that the latest lock has ended.
func (s *Seat) timeSplits() {
	t := &s.stats.splits
	for t.lineCount < min(s.stats.Lines/SplitLines, MostSplits) {
		t.lines[t.lineCount] = Split{int32((t.lineCount + 1) * SplitLines), int32(s.now - t.linesAt)}
		t.lineCount, t.linesAt = t.lineCount+1, s.now
	}
	if target, ok := s.game.Section(); ok && (target != t.sectionTarget || completed(s)) {
		kept := t.sections[:t.sectionCount]
		if len(kept) == MostSections {
			kept = slices.Delete(kept, 0, 1)
		}
		t.sections[len(kept)] = Split{int32(t.sectionTarget), int32(s.now - t.sectionAt)}
		t.sectionCount, t.sectionAt, t.sectionTarget = len(kept)+1, s.now, target
	}
}
