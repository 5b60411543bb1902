package seat

import "minofall/core"

// Custom takes its goal from the rules. Its games are ranked in one of four ways, and each way is stored as a
// mode of its own, so that a record can be read without its rules. [Mode.For] picks which.
// They have screens of their own, so Modes and SoloModes leave them out.
const (
	Custom         Mode = "custom"
	customRace     Mode = "custom-race"
	customSurvival Mode = "custom-survival"
	customCount    Mode = "custom-count"
)

func customSpec(mode Mode, ranking Ranking) Spec {
	return Spec{
		Mode: mode, Name: "Custom game", About: "Play for the goal that the rules set.",
		Unit: NoUnit, Goals: []int{0}, Endless: true, usualGoal: always(0),
		Ranking: ranking, Custom: true, MinSeats: 1, MaxSeats: 1,
	}
}

// For returns the mode that a game under some rules is stored as. That differs only for Custom.
func (m Mode) For(rules *core.Rules) Mode {
	if !m.Spec().Custom || rules == nil {
		return m
	}
	switch goal := rules.Goal(); {
	case goal.Count == core.CountNothing || goal.Count == core.CountTime:
		return Custom
	case goal.Count == core.CountSurvival:
		return customSurvival
	case goal.Target > 0:
		return customRace
	case goal.Count == core.CountScore:
		return Custom
	default:
		return customCount
	}
}

// Listed returns the mode as players know it, to whom every custom game is of one mode.
func (m Mode) Listed() Mode {
	if m.Spec().Custom {
		return Custom
	}
	return m
}

// Failure is what ended a game as Failed.
type Failure string

// The failures, as scripts see them.
const (
	NoFailure        Failure = ""
	WrongClear       Failure = "wrong-clear"
	FinesseFault     Failure = "finesse-fault"
	BrokenCombo      Failure = "broken-combo"
	BrokenBackToBack Failure = "broken-back-to-back"
	OutOfTime        Failure = "out-of-time"
	OutOfPieces      Failure = "out-of-pieces"
)

// Failure returns what the player did wrong, if the outcome is Failed.
func (s *Seat) Failure() Failure {
	if s.outcome != Failed {
		return NoFailure
	}
	return s.stats.failure
}

// Progress returns how many there have been of what the rules' goal counts.
func (s *Seat) Progress() int64 {
	stats := &s.stats
	switch s.setup.Rules.Goal().Count {
	case core.CountLines:
		return int64(stats.Lines)
	case core.CountTime, core.CountSurvival:
		return int64(s.now / 1000)
	case core.CountDug:
		return int64(s.game.Dug())
	case core.CountPieces:
		return int64(stats.Pieces)
	case core.CountSent:
		return int64(stats.Sent)
	case core.CountTSpinDoubles:
		return int64(stats.TSpins[2])
	case core.CountSpins:
		return int64(stats.spinClears)
	case core.CountQuads:
		return int64(stats.QuadLines / 4)
	case core.CountPerfects:
		return int64(stats.Perfects)
	case core.CountCombo:
		return int64(stats.LongestCombo)
	case core.CountBackToBack:
		return int64(stats.LongestBackToBack)
	default:
		return s.game.Status().Score
	}
}

// customDeadline returns the time at which a goal ends the game, or zero if the clock does not.
func customDeadline(goal core.Goal) int {
	if goal.Count.InSeconds() && goal.Target > 0 {
		return goal.Target * 1000
	}
	return goal.TimeLimit * 1000
}

// rowsToDig returns the rows of garbage that a custom game lays, for a goal that has no other source of them.
func rowsToDig(rules *core.Rules) int {
	switch goal := rules.Goal(); {
	case goal.Count != core.CountDug || rules.Traits().SoloGarbage:
		return 0
	case goal.Target > 0:
		return goal.Target
	default:
		return MaxGoal
	}
}

// noteFailure keeps the first lock that the rules' goal forbids. The stats have counted it.
func (s *Seat) noteFailure(e *core.Event, fault bool) {
	stats, goal, c := &s.stats, s.setup.Rules.Goal(), e.Clear
	_, alone := s.setup.Rules.Judge(c, core.Streaks{})
	difficult := alone.DifficultClears > 0
	switch {
	case stats.failure != NoFailure:
	case c.Lines > 0 && !goal.Only.Includes(e.Piece.Kind, c):
		stats.failure = WrongClear
	case goal.NoFaults && fault:
		stats.failure = FinesseFault
	case goal.KeepCombo && c.Lines == 0 && stats.LongestCombo > 0:
		stats.failure = BrokenCombo
	case goal.KeepBackToBack && c.Lines > 0 && !difficult && stats.anyDifficult:
		stats.failure = BrokenBackToBack
	}
	stats.anyDifficult = stats.anyDifficult || difficult
}

// customOutcome returns what the game's newest events mean for the rules' goal.
func (s *Seat) customOutcome() Outcome {
	goal := s.setup.Rules.Goal()
	race := s.spec.Ranking == ByTime
	switch {
	case s.stats.failure != NoFailure:
		return Failed
	case race && s.Progress() >= int64(goal.Target), !race && completed(s):
		return Reached
	case goal.PieceLimit > 0 && s.stats.Pieces >= goal.PieceLimit:
		return s.atLimit(OutOfPieces, race || (goal.Count.InSeconds() && goal.Target > 0))
	case s.game.Over():
		return ToppedOut
	default:
		return Playing
	}
}

// atLimit returns the outcome of running out of time or pieces, which fails a game that is short of its target.
func (s *Seat) atLimit(limit Failure, short bool) Outcome {
	if !short {
		return Reached
	}
	s.stats.failure = limit
	return Failed
}
