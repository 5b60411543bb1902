package match

import (
	"context"
	"slices"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// stepMillis is how often the seats are looked at. It is far shorter than the break between two rounds.
const stepMillis = 20

// RoundsOf plays a copy of a match through, and returns its rounds. There is at least one.
func RoundsOf(ctx context.Context, viewer *play.Viewer) ([]Round, error) {
	viewer = viewer.Fork()
	b := viewer.Battle()
	w := matchWatch{battle: b, seats: make([]seatWatch, b.Seats())}
	for r := range viewer.Journal().Records(replay.Cursor{}) {
		switch g := r.Command.Garbage; {
		case r.Is(seat.StartRound):
			w.starts[r.Seat] = append(w.starts[r.Seat], r.At)
		case r.Kind != replay.Commanded || g.Rows <= 0:
		case b.Seats() == 2: // an imported attack does not name its sender
			w.coming = append(w.coming, delivery{from: 1 - r.Seat, to: r.Seat, at: r.At, rows: g.Rows})
		case g.From >= 0 && g.From < b.Seats() && g.From != r.Seat:
			w.coming = append(w.coming, delivery{from: g.From, to: r.Seat, at: r.At, rows: g.Rows})
		}
	}
	for i := range w.seats {
		w.begin(i, 0)
	}
	for now := stepMillis; ctx.Err() == nil; now += stepMillis {
		viewer.Advance(stepMillis)
		w.look(viewer.Log(), now)
		viewer.Log().Reset()
		job.Report(ctx, float32(now)/float32(max(viewer.Duration(), now)))
		if now >= viewer.Duration() {
			break
		}
	}
	if b.Over() && b.Outcome() != seat.Stopped && b.Winner() != battle.Nobody {
		w.decide(len(w.rounds) - 1) // a forfeit ends the match without ending its round
	}
	for i := range w.rounds {
		if round := &w.rounds[i]; round.Decided {
			round.place(b.Setup())
		}
	}
	return w.rounds, ctx.Err()
}

// matchWatch fills in the rounds as a match is played back.
type matchWatch struct {
	battle *battle.Battle
	rounds []Round
	seats  []seatWatch
	// coming is the attacks that have yet to arrive.
	coming []delivery
	// starts has the times at which each seat was told to start a round.
	starts [battle.MaxSeats][]int
}

// seatWatch is what is remembered of a seat from one step to the next.
type seatWatch struct {
	round int
	out   bool
	// garbage counts the rows of it in the stack, and steps the steps of the round.
	garbage, steps int
	// raisedBy is the opponent whose garbage rose last, or battle.Nobody.
	raisedBy int
	// waiting has the indexes of the round's attacks on the seat that have rows still to rise, oldest first.
	waiting []int
}

// begin starts the round that a seat has come to.
func (w *matchWatch) begin(index, now int) {
	s := w.battle.Seat(index)
	start, earlier := 0, 0
	if told, _ := slices.BinarySearch(w.starts[index], now+1); told > 0 {
		start = w.starts[index][told-1]
	}
	for i := range w.rounds {
		earlier += w.rounds[i].Seats[index].Pieces
	}
	for len(w.rounds) <= s.Round() {
		w.rounds = append(w.rounds, Round{Seats: make([]SeatRound, len(w.seats))})
	}
	w.rounds[s.Round()].Seats[index] = SeatRound{Start: start, End: start, earlier: earlier}
	w.seats[index] = seatWatch{round: s.Round(), garbage: s.Game().GarbageLeft(), raisedBy: battle.Nobody}
}

// look takes in the step that has ended.
func (w *matchWatch) look(log *battle.Log, now int) {
	for i := range w.seats {
		if w.battle.Seat(i).Round() != w.seats[i].round {
			w.begin(i, now)
		}
	}
	// A viewer stops before the referee's commands of its millisecond.
	for ; len(w.coming) > 0 && w.coming[0].at < now; w.coming = w.coming[1:] {
		a := w.coming[0]
		if target := &w.seats[a.to]; !target.out {
			round := &w.rounds[target.round]
			target.waiting, round.attacks = append(target.waiting, len(round.attacks)), append(round.attacks, a)
		}
	}
	for i := range w.seats {
		watch, s := &w.seats[i], w.battle.Seat(i)
		w.rounds[watch.round].Seats[i].Tally = s.ThisRound()
		if !watch.out {
			watch.follow(&w.rounds[watch.round], i, s, log[i])
		}
	}
	if ended := w.battle.Rounds(); ended > 0 && ended <= len(w.rounds) {
		w.decide(ended - 1)
	}
}

// decide gives a round the battle's latest result, unless it has one.
func (w *matchWatch) decide(number int) {
	round := &w.rounds[number]
	if round.Decided {
		return
	}
	round.Decided = true
	for i := range round.Seats {
		round.Seats[i].Won, round.Seats[i].Wins = w.battle.Won(i), w.battle.Wins(i)
	}
}

// follow takes in a step of a seat that was still playing its round.
func (w *seatWatch) follow(round *Round, index int, s *seat.Seat, events []core.Event) {
	own, game := &round.Seats[index], s.Game()
	mostDug := 0
	for i := range events {
		switch e := &events[i]; e.Type {
		case core.Locked:
			cancelled := w.settle(round, e.Clear.Attack-e.Clear.Sent, func(a *delivery) { a.cancelled++ })
			own.locks = append(own.locks, lock{
				at: s.Stats().LastLock, attack: e.Clear.Attack, cancelled: cancelled, pressure: pressureOn(game),
			})
			if e.Clear.Garbage {
				mostDug += e.Clear.Lines
			}
		case core.Rose:
			w.settle(round, e.Rows, func(a *delivery) { a.rose, w.raisedBy = a.rose+1, a.from })
			w.garbage += e.Rows
			if n := len(own.locks); n > 0 {
				own.locks[n-1].rose += e.Rows
			}
		default:
		}
	}
	// Rows can also leave by the top of the field, so no more are counted than were cleared.
	left := game.GarbageLeft()
	own.Dug, w.garbage = own.Dug+min(max(w.garbage-left, 0), mostDug), left
	own.End = s.Now()
	w.sample(own, game)
	switch battle.StatusOf(s) {
	case battle.Forfeited:
		own.Ending, w.out = GaveUp, true
	case battle.ToppedOut:
		own.Ending, w.out = KnockedOut, true
		own.End = own.Start + own.Millis // the step may have gone past the top-out
		if w.raisedBy != battle.Nobody && left > 0 {
			own.knockedOutBy = w.raisedBy + 1
			round.Seats[w.raisedBy].Knockouts++
		}
		own.Pressure[len(own.Pressure)-1] = float32(pressureOn(game)) // a mean would hide a sudden end
	default:
		w.out = s.InBreak() || s.Over() || game.Over()
		if !w.out {
			w.dropCrossed(round, game)
		}
	}
}

// settle counts off the oldest of the waiting rows one by one, and returns how many there were.
func (w *seatWatch) settle(round *Round, rows int, count func(*delivery)) (settled int) {
	for ; settled < rows && len(w.waiting) > 0; settled++ {
		oldest := &round.attacks[w.waiting[0]]
		count(oldest)
		if oldest.waiting() == 0 {
			w.waiting = w.waiting[1:]
		}
	}
	return settled
}

// dropCrossed counts as cancelled the newest rows that the game does not have. Online, they met others in flight.
// Rows that the rules' cap lost are taken off their attack instead.
func (w *seatWatch) dropCrossed(round *Round, game *core.Game) {
	room, _ := game.Incoming()
	capped := room > 0 && room == game.Rules().Traits().GarbageCap
	w.waiting = slices.DeleteFunc(w.waiting, func(i int) bool {
		a := &round.attacks[i]
		kept := min(a.waiting(), room)
		if capped {
			a.rows -= a.waiting() - kept
		} else {
			a.cancelled += a.waiting() - kept
		}
		room -= kept
		return kept == 0
	})
}

// sample brings the mean of the latest sample up to date.
func (w *seatWatch) sample(own *SeatRound, game *core.Game) {
	taken := w.steps % (SampleMillis / stepMillis)
	if taken == 0 {
		own.Pressure = append(own.Pressure, 0)
	}
	mean := &own.Pressure[len(own.Pressure)-1]
	*mean += (float32(pressureOn(game)) - *mean) / float32(taken+1)
	w.steps++
}
