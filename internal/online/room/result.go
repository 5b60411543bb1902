package room

import (
	"cmp"
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/evening"
	"minofall/internal/online/protocol"
)

// A player who has pressed nothing for unattendedAfter milliseconds seems to have left the keyboard. If both of
// a pair have for stillAfter, their match is stopped: with the same pieces, they would take minutes to draw.
const unattendedAfter, stillAfter = 15_000, 30_000

// tally is what the room keeps about a match, beside its play.
type tally struct {
	// describedRounds is how many rounds the members have been told of.
	describedRounds int
	// livelyAt is the match's clock at the latest key, or wait for a player.
	livelyAt int
	// void says that the match counts for nobody.
	void bool
	// stopCause is set if the room has stopped it.
	stopCause protocol.StopCause
	// finished is set once the room has counted the result, at finishedAt by its clock.
	finished   bool
	finishedAt int
}

// finishMatches counts the matches that are over. One lasts at least its countdown, which bounds how often they start.
func (r *Room) finishMatches() {
	for _, current := range slices.Backward(r.matches) {
		if current.over() && (r.now >= current.zero || r.draining) {
			r.relay()
			r.finishMatch(current)
		}
	}
}

func (r *Room) finishMatch(done *match) {
	again := false
	if done.counts() {
		r.night.Record(done.result())
	} else {
		again = r.night.Void(done.members[0])
	}
	for _, m := range r.members {
		// The next call would otherwise start a match for someone who may not be there.
		if m.own == done && !m.Ready && r.night.Running() && (again || done.unattended(m.seat())) {
			m.meanwhile = protocol.Resting
		}
		m.actedAt, m.readyAt = r.now, r.now
	}
	done.finished, done.finishedAt, r.changed = true, r.now, true
	r.matches = slices.DeleteFunc(r.matches, func(other *match) bool { return other == done })
	r.Log.Info("match ended", "match", done.number, "winner", done.referee.Winner(), "ms", r.now-done.zero)
}

// counts reports whether a match that is over has a result. If every client left
// before it heard the result, that is in no journal and no screen shows it.
func (m *match) counts() bool {
	for i := range m.seats {
		if m.seats[i].Outcome() == seat.Reached {
			return !m.void
		}
	}
	return false
}

func (m *match) result() (result []evening.Finish) {
	for i, member := range m.members {
		wins, place := m.referee.Score(i)
		result = append(result, evening.Finish{
			Member: member, Side: m.journal.Header.Side(i), Place: place, Rounds: wins,
			Won: m.referee.Won(i), Forfeited: m.seats[i].Outcome() == seat.Forfeited,
		})
	}
	return result
}

// unattended reports whether a seat pressed nothing for a long time before the end of
// play, or lost without pressing anything. A wait for an opponent who is away does not count.
func (m *match) unattended(i int) bool {
	pressed, pressedAt, playedTo, inBreak := false, 0, 0, false
	for r := range m.journal.RecordsOf(i, replay.Offset{}) {
		if !inBreak {
			playedTo = r.At
		}
		switch {
		case r.Is(seat.Press):
			pressed, pressedAt = true, r.At
		case r.Is(seat.EndRound), r.Is(seat.StartRound):
			inBreak = r.Is(seat.EndRound)
		}
	}
	return playedTo-pressedAt > unattendedAfter || (!pressed && !m.referee.Won(i))
}

// stop ends a match with no result, unless it has been decided.
func (r *Room) stop(m *match, cause protocol.StopCause) {
	for _, made := range m.referee.Stop(nil) {
		m.void, m.stopCause, r.changed = true, cause, true
		m.rule(made.Seat, made.Command, r.now-m.zero)
	}
}

// stopCauses says why the matches that members still have were stopped.
func (r *Room) stopCauses() map[int]protocol.StopCause {
	causes := map[int]protocol.StopCause{}
	for _, m := range r.members {
		for _, had := range [...]*match{m.own, m.following} {
			if had != nil && had.stopCause != "" {
				causes[had.number] = had.stopCause
			}
		}
	}
	return causes
}

// stopIfStill stops a match in which nobody presses anything.
func (r *Room) stopIfStill(m *match) {
	now := r.now - m.zero
	if m.pause.on {
		m.livelyAt = now
	}
	if now > m.livelyAt+stillAfter {
		r.stop(m, protocol.NobodyPlayed)
	}
}

func isPersonsSeat(p seat.Player) bool { return !p.IsBot() }

// endRoundOfBots ends a round in which only computers are left, by counting them out from the weakest up.
// Between equals the lower stack lasts longer, with its waiting garbage.
func (m *match) endRoundOfBots(now int) {
	setup := &m.journal.Header.Setup
	var left []int
	at := 0
	for i := range m.seats {
		s := &m.seats[i]
		at = max(at, s.reported, s.Now())
		if !m.referee.IsIn(i) {
			continue
		}
		if !setup.Players[i].IsBot() || s.Round() != m.referee.Rounds() || s.Now() == 0 {
			return
		}
		left = append(left, i)
	}
	if len(left) == 0 || m.referee.Outcome() != seat.Playing {
		return
	}
	slices.SortFunc(left, func(a, b int) int {
		return cmp.Or(setup.Players[a].Strength-setup.Players[b].Strength, m.height(b)-m.height(a), b-a)
	})
	for _, i := range left {
		if setup.Side(i) != setup.Side(left[len(left)-1]) {
			at++
			m.report(i, at, battle.ToppedOut)
		}
	}
	m.decide(now)
}

// height is a seat's stack, with the garbage that waits to enter it.
func (m *match) height(i int) int {
	game := m.seats[i].Game()
	waiting, _ := game.Incoming()
	return game.StackHeight() + waiting
}
