package seat

import (
	"minofall/core"
	"minofall/internal/game/finesse"
)

// Stats is what a seat has done, over all rounds.
type Stats struct {
	Pieces, Lines int
	// Attack is the rows of garbage earned, and Sent what was left of them after cancelling incoming garbage.
	Attack, Sent int
	// Crossed counts the rows that cancelled an opponent's in flight, which happens only online.
	// Received counts the rows that arrived, with any that the rules' cap then lost.
	Crossed, Received int
	// SurgesSent is how much of Sent went as the first, second and third attack of a surge.
	SurgesSent [3]int
	// LastLock is the time of the latest lock, and LastClear of the latest that cleared a line.
	LastLock, LastClear int
	Keys                int
	// Faults counts the pieces that took more presses than they needed.
	Faults int
	// Clears counts the plain clears by their lines.
	Clears                     [5]int
	Spins, MiniSpins, Perfects int
	// SpinsOf counts the spins, full and mini, by the kind of piece.
	SpinsOf [core.L + 1]int
	// TSpins counts the full T-spins by their lines.
	TSpins [4]int
	// Placed counts the pieces by their kind.
	Placed [core.L + 1]int
	// QuadLines is the lines that were cleared four at a time.
	QuadLines int
	// Drought counts the pieces that have locked since an I last spawned.
	Drought, LongestDrought int
	// These count as core.Clear does, from 0 at the first clear of a run.
	LongestCombo, LongestBackToBack int

	// These serve the goal of a custom game.
	spinClears   int
	anyDifficult bool
	failure      Failure

	finesse finesse.Counter
	splits  splits
}

// QuadRate returns the percentage of the lines that were cleared by quads.
func (s *Stats) QuadRate() int { return (100*s.QuadLines + s.Lines/2) / max(s.Lines, 1) }

// count adds an event to the stats. The game has already been through the later events.
func (s *Seat) count(e *core.Event, later []core.Event) {
	stats := &s.stats
	switch e.Type {
	case core.Entered:
		if e.Piece.Kind == core.I {
			stats.Drought = 0
		}
		s.judge.Spawn(&stats.finesse, e.Piece, &s.game, s.now)
	case core.Attacked:
		stats.Received += e.Rows
	case core.Locked:
		stats.LastLock = s.now
		if e.Clear.Lines > 0 {
			stats.LastClear = s.now
		}
		if s.setup.Online {
			s.sendAttack(&e.Clear)
		}
		stats.countLock(e.Piece.Kind, &e.Clear)
		s.timeSplits()
		fault := s.judge.Lock(&stats.finesse, e, later, &s.game)
		if fault {
			stats.Faults++
		}
		if s.spec.Custom {
			s.noteFailure(e, fault)
		}
	default:
	}
}

func (s *Stats) countLock(kind core.Kind, c *core.Clear) {
	s.Pieces++
	s.Placed[kind]++
	if kind != core.I {
		s.Drought++
		s.LongestDrought = max(s.LongestDrought, s.Drought)
	}
	s.Lines += c.Lines
	if c.Lines >= 4 {
		s.QuadLines += c.Lines
	}
	s.Attack += c.Attack
	s.Sent += c.Sent
	attacks := c.Attacks()
	for part := range s.SurgesSent {
		s.SurgesSent[part] += attacks[part]
	}
	s.LongestCombo = max(s.LongestCombo, c.Combo)
	s.LongestBackToBack = max(s.LongestBackToBack, c.BackToBack)
	if c.Spin != core.NoSpin {
		s.SpinsOf[kind]++
		s.spinClears += min(c.Lines, 1)
	}
	switch c.Spin {
	case core.FullSpin:
		s.Spins++
		if kind == core.T {
			s.TSpins[min(c.Lines, 3)]++
		}
	case core.MiniSpin:
		s.MiniSpins++
	case core.NoSpin:
		s.Clears[min(c.Lines, 4)]++
	}
	if c.Perfect {
		s.Perfects++
	}
}
