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
func (m *Seat) timeSplits() {
	s := &m.stats.splits
	for s.lineCount < min(m.stats.Lines/SplitLines, MostSplits) {
		s.lines[s.lineCount] = Split{int32((s.lineCount + 1) * SplitLines), int32(m.now - s.linesAt)}
		s.lineCount, s.linesAt = s.lineCount+1, m.now
	}
	if target, ok := m.game.Section(); ok && (target != s.sectionTarget || completed(m)) {
		kept := s.sections[:s.sectionCount]
		if len(kept) == MostSections {
			kept = slices.Delete(kept, 0, 1)
		}
		s.sections[len(kept)] = Split{int32(s.sectionTarget), int32(m.now - s.sectionAt)}
		s.sectionCount, s.sectionAt, s.sectionTarget = len(kept)+1, m.now, target
	}
}
