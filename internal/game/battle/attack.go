package battle

import "minofall/internal/game/seat"

// This file routes the attacks of a match on one machine. Online, the server chooses the targets and
// each seat does its own cancelling. Stored replays depend on both ways, so they cannot become one.

// volley is the rows of the attacks that one clear sends, in order: the three parts of
// a surge, and then the clear's own. Each has a hole of its own.
type volley [4]int

func (v *volley) total() int { return v[0] + v[1] + v[2] + v[3] }

// cancel takes rows away, from the first attacks first.
func (v *volley) cancel(rows int) {
	for i := range v {
		taken := min(v[i], rows)
		v[i], rows = v[i]-taken, rows-taken
	}
}

// sender is what a seat's attacks have come to so far.
type sender struct {
	// sent and surges are how much of the seat's Sent and SurgesSent has been routed.
	sent   int
	surges [3]int
	// count is the attacks that it has made, and target the seat that got the latest.
	count, target int
}

// takeAttack returns the rows that a seat has sent since the last call.
func (s *sender) takeAttack(stats *seat.Stats) (rows volley) {
	if stats.Sent > s.sent {
		for part := range s.surges {
			rows[part] = stats.SurgesSent[part] - s.surges[part]
		}
		rows[3] = stats.Sent - s.sent - rows.total()
	}
	s.sent, s.surges = stats.Sent, stats.SurgesSent
	return rows
}

// attacks is what each seat sent in one millisecond.
type attacks [MaxSeats]struct {
	rows   volley
	target int
}

// route aims the attacks, and tells each target of the rows that reach it.
func (all *attacks) route(b *Battle, tell func(index int, c seat.Command)) {
	for from := range b.seats {
		a := &all[from]
		a.target = Nobody
		if a.rows.total() > 0 {
			a.target = nextTarget(b, from)
		}
	}
	for from := range b.seats {
		a, s := &all[from], &b.seats[from].sender
		if a.target == Nobody {
			continue
		}
		// Under some rules, attacks that two seats aim at each other in the same millisecond cancel.
		if back := &all[a.target]; back.target == from && b.Setup().Rules.Traits().CrossCancel {
			rows := min(a.rows.total(), back.rows.total())
			a.rows.cancel(rows)
			back.rows.cancel(rows)
		}
		s.target = a.target
		for _, rows := range a.rows {
			if rows > 0 {
				s.count++
				garbage := seat.Garbage{Rows: rows, From: from, Number: s.count}
				tell(a.target, seat.Command{Verb: seat.ReceiveGarbage, Garbage: garbage})
			}
		}
	}
}

// nextTarget takes a seat's opponents in turn, passing over those that are out. It may return Nobody.
func nextTarget(b *Battle, from int) int {
	for step := 1; step <= len(b.seats); step++ {
		target := (b.seats[from].sender.target + step) % len(b.seats)
		if b.score.IsIn(target) && !b.Setup().Allies(from, target) {
			return target
		}
	}
	return Nobody
}
