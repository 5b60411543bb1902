package hud

import (
	"minofall/core"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
)

// seatFigures reads the figures of one seat. All of them come from the seat, so they
// are right wherever it has jumped to.
type seatFigures struct {
	*seat.Seat
	mode   seat.Spec
	status core.Status
	best   *records.Summary // or nil
}

func figuresOf(s *seat.Seat, best *records.Summary) seatFigures {
	return seatFigures{s, s.Setup().Mode.Spec(), s.Game().Status(), best}
}

// withBest notes the record under the figure that a mode is ranked by.
func (s *seatFigures) withBest(f figure) figure {
	if s.best != nil {
		f.note = reading{around: "Best {{.}}", number: label.Result(s.best.Mode, s.best.Result())}
	}
	return f
}

func (s *seatFigures) score() figure {
	f := plainFigure("SCORE", scene.Count(s.status.Score))
	if s.mode.Ranking == seat.ByScore {
		return s.withBest(f.sized(1.33))
	}
	return f
}

func (s *seatFigures) lines() figure { return plainFigure("LINES", scene.Count(s.Stats().Lines)) }

// count is how far the player has come, in the mode's own terms.
func (s *seatFigures) count() figure {
	goal, lines := s.Setup().Goal, s.Stats().Lines
	countdown := func(f figure, left int) figure {
		f.value.number, f.meter = scene.Count(left), meter{part: goal - left, whole: goal, tone: scene.Accent}
		return f
	}
	switch {
	case s.mode.Custom:
		return s.progress()
	case s.mode.Unit == seat.Rows:
		return countdown(figure{label: "ROWS LEFT"}, s.Game().GarbageLeft())
	case s.mode.Ranking == seat.ByTime:
		return countdown(figure{label: "LINES LEFT"}, max(goal-lines, 0))
	case s.mode.Ranking == seat.ByCombo:
		return s.withBest(plainFigure("COMBO", scene.Count(s.Stats().LongestCombo)))
	case s.mode.Rising:
		f, interval := plainFigure("ROWS RISEN", scene.Count(s.Risen())), seat.RiseInterval(s.Risen())
		f.meter = meter{part: interval - (s.NextRise() - s.Now()), whole: interval, tone: scene.Danger}
		return f
	}
	f := s.lines()
	if s.mode.Unit == seat.Lines && goal > 0 {
		f.note = reading{around: "of {{.}}", number: scene.Count(goal)}
	}
	return f
}

func (s *seatFigures) clock() figure {
	const lastSeconds = 10
	switch {
	case s.Deadline() > 0:
		left := (s.Deadline() - s.Now() + 999) / 1000
		f := plainFigure("TIME LEFT", scene.Clock(1000*left))
		f.meter = meter{part: left, whole: s.TimeAllowed() / 1000, tone: scene.Accent}
		if left <= lastSeconds {
			f.value.tone, f.meter.tone = scene.Danger, scene.Danger
		}
		if s.mode.OncePerDay && !s.Setup().FirstTry {
			f.note.around = "Unranked"
		}
		return f
	case s.mode.Splits: // the record stands under the pace
		return plainFigure("TIME", scene.Stopwatch(s.Now()))
	case s.mode.Mode.IsTimed():
		return s.withBest(plainFigure("TIME", scene.Stopwatch(s.Now())))
	default:
		return plainFigure("TIME", scene.Clock(s.Now()))
	}
}

// pace compares the time of the latest line with the record's time for as many.
func (s *seatFigures) pace() figure {
	if !s.mode.Splits || s.best == nil {
		return figure{}
	}
	f := s.withBest(figure{label: "PACE", size: smallFigure, value: reading{number: scene.Hundredths(0)}})
	stats := s.Stats()
	// A last clear may go past the goal, by more in one game than in the other.
	line := min(stats.Lines, s.Setup().Goal)
	if line == 0 || line > len(s.best.Splits) {
		return f
	}
	if lead := s.best.Splits[line-1] - stats.LastClear; lead >= 0 {
		f.value = reading{around: "{{.}} ahead", number: scene.Hundredths(lead / 10), tone: scene.Good}
	} else {
		f.value = reading{around: "{{.}} behind", number: scene.Hundredths(-lead / 10), tone: scene.Danger}
	}
	return f
}

// piecesPerSecond is measured up to the last lock, so it needs no redrawing in between.
func (s *seatFigures) piecesPerSecond() figure {
	return plainFigure("PIECES/S", label.PerSecond(s.Stats().Pieces, max(s.Stats().LastLock, 1000)))
}

func (s *seatFigures) faults() figure {
	f := plainFigure("FINESSE FAULTS", scene.Count(s.Stats().Faults))
	if s.Stats().Faults > 0 {
		f.value.tone = scene.Gold
	}
	return f
}

func (s *seatFigures) level() figure {
	f := plainFigure("LEVEL", scene.Count(s.status.Level))
	if s.status.LevelPermille >= 0 {
		f.meter = meter{part: s.status.LevelPermille, whole: 1000, tone: scene.Gold}
	}
	target, hasSections := s.Game().Section()
	switch micros := s.status.MicrosPerRow; {
	case hasSections:
		f.note = reading{around: "Target {{.}}", number: scene.Count(target), tone: scene.Ink}
	case s.Setup().NoGravity:
		f.note.around = "No gravity"
	case micros == 0:
		f.note.around = "Instant"
	case micros < 10_000:
		f.note = reading{around: "{{.}} ms/row", number: scene.Hundredths((micros + 5) / 10)}
	default:
		f.note = reading{around: "{{.}} ms/row", number: scene.Count((micros + 500) / 1000)}
	}
	return f
}

func (s *seatFigures) grade() figure {
	if s.status.Grade == "" {
		return figure{}
	}
	return figure{label: "GRADE", words: s.status.Grade, size: hugeFigure, value: reading{tone: scene.Gold}}
}

func (s *seatFigures) nextGrade() figure {
	name, score := s.Game().NextGrade()
	if name == "" {
		return figure{}
	}
	return figure{
		label: "NEXT GRADE", words: name, size: smallFigure,
		note: reading{around: "at {{.}}", number: scene.Count(score)},
	}
}

func (s *seatFigures) quadRate() figure {
	return plainFigure("QUAD RATE", scene.Percent(s.Stats().QuadRate()))
}

func (s *seatFigures) drought() figure {
	// Seven-bag rules never go longer without an I.
	const longestFairWait = 12
	f := plainFigure("DROUGHT", scene.Count(s.Stats().Drought))
	if s.Stats().Drought > longestFairWait {
		f.value.tone = scene.Danger
	}
	return f
}

// das shows how near a held direction is to repeating.
func (s *seatFigures) das() figure {
	const segments = 16
	charge, full := s.Game().DASCharge()
	return figure{
		label: "DAS", meter: meter{
			part: charge * segments / max(full, 1), whole: segments, tone: scene.Good, segmented: true,
		},
	}
}
