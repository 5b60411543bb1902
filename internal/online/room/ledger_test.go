package room_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// The ledger follows each row of a match from the journals and the games alone. It reads none of the seats' own
// counters, and works out from the rules which rows cross and who wins each round.

// tally is what became of the rows. Each that was sent is in one of the other counts.
type tally struct {
	sent, queued, crossed int
	// targetOut rows were for a seat that had topped out or given up, and
	// afterEnd rows were sent once the round was over.
	targetOut, afterEnd int
}

// route is one direction between two seats, in one round.
type route struct{ round, from, to int }

// sentRow is a row as its sender knew it. heard is how many rows had by then come the other way.
type sentRow struct{ attack, at, heard int }

// receipt is an attack as its target took it. queued is how much the game's waiting garbage grew.
type receipt struct {
	number, rows, queued int
	out                  bool
}

type ledger struct {
	setup    *seat.Setup
	sent     map[route][]sentRow
	receipts map[route][]receipt
	// These are by the seats' own clocks. toppedOut is by round and seat.
	toppedOut map[[2]int]int
	forfeited map[int]int
	winners   map[int]int // a bit for each seat, by round, as announced
}

func audit(t *testing.T, journal *replay.Journal, rows *tally) {
	t.Helper()
	l := ledger{
		&journal.Header.Setup, map[route][]sentRow{}, map[route][]receipt{},
		map[[2]int]int{}, map[int]int{}, map[int]int{},
	}
	for seat := range l.setup.Players {
		l.read(t, journal, seat)
	}
	for round, announced := range l.winners {
		if _, want := l.outcome(round); announced != want {
			t.Errorf("round %d went to seats %b, but %b lasted longest", round, announced, want)
		}
	}
	for r := range l.receipts {
		if len(l.sent[r]) == 0 {
			t.Errorf("%+v: rows came that were never sent", r)
		}
	}
	for r := range l.sent {
		l.balance(t, r, rows)
	}
}

// read plays one seat by itself.
func (l *ledger) read(t *testing.T, journal *replay.Journal, index int) {
	m, err := seat.New(*l.setup, index)
	if err != nil {
		t.Fatal(err)
	}
	attacks, heard := 0, map[route]int{}
	note := func(events []core.Event) []core.Event {
		way := route{m.Round(), index, m.Aim().Target}
		for _, e := range events {
			for _, rows := range e.Clear.Attacks() {
				if e.Type == core.Locked && rows > 0 {
					attacks++
					l.sent[way] = append(l.sent[way], slices.Repeat([]sentRow{{attacks, m.Now(), heard[way]}}, rows)...)
				}
			}
			if e.Type == core.Ended {
				l.toppedOut[[2]int{m.Round(), index}] = m.Now()
			}
		}
		return events[:0]
	}
	var events []core.Event
	for r := range journal.RecordsOf(index, replay.Offset{}) {
		for m.Now() < r.At && !m.Over() {
			events = note(m.Step(r.At, events))
		}
		if r.Kind != replay.Commanded {
			continue
		}
		before, _ := m.Game().Incoming()
		events = note(m.Apply(r.Command, events))
		switch c := r.Command; c.Verb {
		case seat.ReceiveAttack:
			after, _ := m.Game().Incoming()
			way := route{m.Round(), c.Garbage.From, index}
			l.receipts[way] = append(l.receipts[way],
				receipt{c.Garbage.Number, c.Garbage.Rows, after - before, m.Game().Over()})
			heard[route{way.round, index, way.from}] += c.Garbage.Rows
		case seat.Forfeit:
			l.forfeited[index] = r.At
		case seat.EndRound:
			l.winners[m.Round()] = c.Result.Winners
		default:
		}
	}
}

// outcome returns when the last side but one went out of a round, and the seats of the side that outlasted it.
func (l *ledger) outcome(round int) (end, winners int) {
	lasted := map[int]int{}
	for seat := range l.setup.Players {
		out, ok := l.toppedOut[[2]int{round, seat}]
		if !ok {
			out, ok = l.forfeited[seat]
			if !ok {
				out = math.MaxInt
			}
		}
		lasted[l.setup.Side(seat)] = max(lasted[l.setup.Side(seat)], out)
	}
	end = slices.Sorted(maps.Values(lasted))[len(lasted)-2]
	for seat := range l.setup.Players {
		if lasted[l.setup.Side(seat)] > end {
			winners |= 1 << seat
		}
	}
	return end, winners
}

// crossing marks the rows that meet one coming the other way. Two can meet if each was sent before the other
// arrived, and the oldest meet first. The rule is the same from either end.
func crossing(there, back []sentRow) []bool {
	crossed := make([]bool, len(there))
	for i, k := 0, 0; i < len(there) && k < len(back); {
		switch {
		case k < there[i].heard:
			k++
		case i < back[k].heard:
			i++
		default:
			crossed[i], i, k = true, i+1, k+1
		}
	}
	return crossed
}

// balance checks that a route's attacks came once each, in order, and that just the rows that met no other were queued.
func (l *ledger) balance(t *testing.T, r route, rows *tally) {
	sent := l.sent[r]
	crossed, next := crossing(sent, l.sent[route{r.round, r.to, r.from}]), 0
	rows.sent += len(sent)
	if l.setup.Allies(r.from, r.to) {
		t.Errorf("%+v: an ally was attacked", r)
	}
	number := 0
	for _, got := range l.receipts[r] {
		if next == len(sent) || got.number <= number {
			t.Fatalf("%+v: attack %d came twice, or was never sent", r, got.number)
		}
		first, left := next, 0
		for number = got.number; next < len(sent) && sent[next].attack == sent[first].attack; next++ {
			if !crossed[next] {
				left++
			}
		}
		rows.crossed += next - first - left
		if got.out {
			rows.targetOut, left = rows.targetOut+left, 0
		}
		rows.queued += got.queued
		if got.rows != next-first || got.queued != left {
			t.Errorf("%+v: %d rows were sent and %d should be queued, but there came %+v", r, next-first, left, got)
		}
	}
	end, _ := l.outcome(r.round)
	_, gaveUp := l.forfeited[r.to]
	for _, row := range sent[next:] {
		switch {
		case row.at >= end:
			rows.afterEnd++
		case gaveUp:
			rows.targetOut++
		default:
			t.Fatalf("%+v: a row sent at %d ms never came", r, row.at)
		}
	}
}
