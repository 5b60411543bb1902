package battle

import (
	"slices"

	"minofall/internal/game/seat"
)

// volley is the rows of the attacks that one clear sends, in order: the three parts of
// a surge, and then the clear's own. Each has a hole of its own.
type volley [4]int

// total returns the rows of all the attacks.
func (v volley) total() int { return v[0] + v[1] + v[2] + v[3] }

// cancel takes rows away, from the first attacks first.
func (v *volley) cancel(rows int) {
	for i := range v {
		taken := min(v[i], rows)
		v[i], rows = v[i]-taken, rows-taken
	}
}

// attack is what a seat sent in one millisecond.
type attack struct {
	from, at int
	rows     volley
}

// sendAttacks gives a target to each attack that can have one. An attack waits for the
// seat that it may hit, and for its sender's earlier attacks.
func (r *Referee) sendAttacks(rulings []Ruling) []Ruling {
	for i := 0; i < len(r.attacks); i++ {
		target, known := r.targetOf(i)
		if !known || (r.crossCancel && !r.cancelCrossing(i, target)) {
			continue
		}
		rulings = r.send(r.attacks[i], target, rulings)
		r.attacks = slices.Delete(r.attacks, i, i+1)
		i = -1 // an attack that was passed over may have been waiting for this one
	}
	return rulings
}

// cancelCrossing offsets attack i against one that its target aimed back in the same
// millisecond. It reports false if it cannot yet be told whether there is one.
func (r *Referee) cancelCrossing(i, target int) (known bool) {
	a := &r.attacks[i]
	k := slices.IndexFunc(r.attacks, func(other attack) bool { return other.from == target && other.at == a.at })
	if k < 0 {
		return true
	}
	back, known := r.targetOf(k)
	if other := &r.attacks[k]; known && back == a.from {
		rows := min(a.rows.total(), other.rows.total())
		a.rows.cancel(rows)
		other.rows.cancel(rows)
	}
	return known
}

func (r *Referee) send(a attack, target int, rulings []Ruling) []Ruling {
	if target == Nobody {
		return rulings
	}
	sender := &r.seats[a.from]
	sender.target = target
	for _, rows := range a.rows {
		if rows > 0 {
			sender.attacks++
			garbage := seat.Garbage{Rows: rows, From: a.from, Number: sender.attacks}
			rulings = append(rulings, Ruling{target, seat.Command{Verb: seat.ReceiveGarbage, Garbage: garbage}})
		}
	}
	return rulings
}

// targetOf takes the opponents of attack i's sender in turn, passing over those that were out when
// it was made. It reports false while an earlier attack of that sender is waiting, or the seat
// whose turn it is has not yet played that far.
func (r *Referee) targetOf(i int) (target int, known bool) {
	a := r.attacks[i]
	if slices.ContainsFunc(r.attacks[:i], func(earlier attack) bool { return earlier.from == a.from }) {
		return Nobody, false
	}
	for step := 1; step <= len(r.seats); step++ {
		target = (r.seats[a.from].target + step) % len(r.seats)
		if s := &r.seats[target]; s.side != r.seats[a.from].side && s.outAt > a.at {
			return target, s.reported >= a.at
		}
	}
	return Nobody, true
}
