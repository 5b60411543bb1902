package game

import (
	"minofall/internal/game/battle"
	"minofall/internal/game/challenge"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// outcome is a finished game, and how it compares with the records as they stood before it.
type outcome struct {
	result  play.Result
	journal *replay.Journal
	summary records.Summary
	// forfeit says why a bot forfeited, if one did.
	forfeit error
	// place is the game's rank from 1 to 10, or 0.
	place     int
	best      *records.Summary
	rival     *play.Rival          // or nil
	challenge *challenge.Challenge // or nil
	endedAt   int                  // by the screens' clock
}

func newOutcome(session *play.Session, before *records.Records, now int) *outcome {
	o := &outcome{result: session.Result(), journal: session.Journal(), forfeit: session.Fault(), endedAt: now}
	o.summary = records.Summarise(o.result)
	o.place, o.best = before.Place(&o.summary), before.Best(o.summary.LeaderboardKey)
	return o
}

func (o *outcome) isVersus() bool { return o.result.Battle.Seats() > 1 }

// won reports whether a person won the match, won a medal or reached the goal.
func (o *outcome) won() bool {
	b := o.result.Battle
	if o.isVersus() {
		return b.Winner() != battle.Nobody && !o.result.Header.Players[b.Winner()].IsBot()
	}
	if o.challenge != nil {
		won, _ := o.medal()
		return won > challenge.NoMedal
	}
	return b.Outcome() == seat.Reached
}
