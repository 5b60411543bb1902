package play

import (
	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Rival is a solo replay that plays beside a game, on that game's clock. It never affects the game.
type Rival struct {
	viewer *Viewer
	// end is the replay's seat at its last moment.
	end *seat.Seat

	// Idle plays ahead on these.
	ahead    battle.Battle
	aheadLog battle.Log
}

// Lead is how far a player is ahead of a rival, or behind if Amount is negative.
type Lead struct {
	Amount int64
	// InTime says that Amount is milliseconds. Otherwise it is the mode's lines or rows, or else points.
	InTime bool
}

// NewRival returns a rival at the start of a viewer's replay. It leaves the viewer as it is.
func NewRival(of *Viewer) *Rival {
	last := of.Fork()
	last.Seek(last.duration)
	r := &Rival{viewer: of.Fork(), end: last.battle.Seat(0)}
	// With room made now, play itself allocates nothing.
	r.viewer.log[0], r.aheadLog[0] = make([]core.Event, 0, busiestFrame), make([]core.Event, 0, busiestFrame)
	r.ahead.CopyFrom(r.viewer.battle)
	r.viewer.Seek(0)
	return r
}

// Replay returns the viewer that the rival plays on, for reading.
func (r *Rival) Replay() *Viewer { return r.viewer }

// Seat returns the rival at the current moment, for reading.
func (r *Rival) Seat() *seat.Seat { return r.viewer.battle.Seat(0) }

// End returns the rival at the end of its replay, for reading.
func (r *Rival) End() *seat.Seat { return r.end }

// KeepUp plays on to a moment of the game, or to the end of the replay.
func (r *Rival) KeepUp(now int) {
	if behind := now - r.viewer.battle.Now(); behind > 0 {
		r.viewer.Advance(behind)
		r.viewer.log.Reset()
	}
}

// Idle returns how many milliseconds, up to a limit, can pass before the rival has something new to show.
func (r *Rival) Idle(limit int) int {
	v := r.viewer
	for next := range v.journal.Records(v.cursor) {
		return v.battle.Idle(min(max(next.At-v.battle.Now(), 1), limit), &r.ahead, &r.aheadLog)
	}
	return limit
}

// Lead compares a player with the rival at this moment, or with the rival's whole game once the player's is over.
func (r *Rival) Lead(own *seat.Seat) Lead {
	switch {
	case !own.Over():
		return Lead{Amount: progress(own) - r.progress(r.Seat())}
	case own.Setup().Mode.IsRace() && own.Outcome() == seat.Reached && r.end.Outcome() == seat.Reached:
		return Lead{Amount: int64(r.end.Now() - own.Now()), InTime: true}
	default:
		return Lead{Amount: progress(own) - r.progress(r.end)}
	}
}

// FinalScore returns the rival's score at its end. For an import, that is the one that its original states.
func (r *Rival) FinalScore() int64 {
	if h := r.viewer.Header(); h.Import != nil && h.Import.Score > 0 && !h.TakenOver {
		return h.Import.Score
	}
	return r.end.Game().Status().Score
}

// progress is for the rival at some moment. Another program counts points a little
// differently, so an import's are scaled to end at its final score.
func (r *Rival) progress(at *seat.Seat) int64 {
	if at.Setup().Mode.IsRace() {
		return progress(at)
	}
	if at.Now() == r.end.Now() {
		return r.FinalScore()
	}
	scale := float64(r.FinalScore()) / float64(max(progress(r.end), 1))
	return int64(float64(progress(at)) * scale)
}

// progress returns how far a seat has come. Lines beyond the goal count for nothing.
func progress(s *seat.Seat) int64 {
	switch setup := s.Setup(); setup.Mode.Spec().Unit {
	case seat.Lines:
		return int64(min(s.Stats().Lines, setup.Goal))
	case seat.Rows:
		return int64(setup.Goal - s.Game().GarbageLeft())
	default:
		return s.Game().Status().Score
	}
}

// Deal gives a new game the rival's pieces and garbage, which makes it unranked. An import lists its pieces, so any
// rules will do. Other replays have only a seed, which deals the same again only under their own rules.
func (r *Rival) Deal(h *replay.Header) {
	its := r.viewer.Header()
	h.Seed, h.Seeded = its.Seed, true
	if its.Import != nil && len(its.Import.Rounds) > 0 {
		h.Queue = its.Import.Rounds[0].Queues[0]
		return
	}
	h.Rules, h.RulesID, h.Level, h.Board, h.Queue = its.Rules, its.RulesID, its.Level, its.Board, its.Queue
}
