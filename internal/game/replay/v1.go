package replay

import (
	"encoding/binary"
	"fmt"
	"slices"

	"minofall/core"
	"minofall/internal/game/seat"
)

// This file is all that knows format 1: its records, its hash and its referee.
//
// Format 1 has one list of records for one or two seats, on one clock. It holds only what
// the players did, so a versus game has to be played through to learn the referee's part.

// v1Journal is the records of a file of format 1, still encoded.
type v1Journal struct {
	header   []byte
	records  []byte
	seats    int
	duration int
}

func readV1(header []byte, seats int, frames *frameReader) (*v1Journal, error) {
	if seats > 2 {
		return nil, fmt.Errorf("%w: format 1 holds 2 players at most, not %d", ErrDamaged, seats)
	}
	j := &v1Journal{header: slices.Clone(header), seats: seats, records: make([]byte, 0, len(frames.rest))}
	for payload, ok := frames.next(); ok; payload, ok = frames.next() {
		if err := j.readFrame(payload); err != nil {
			return nil, err
		}
	}
	return j, nil
}

// v1Record reads a record. A command's opcode is 0VVVSBBB: verb, seat and button.
func (s *scanner) v1Record(previous int) Record {
	r := Record{At: previous + s.number()}
	switch op := s.byte(); {
	case op == opHeartbeat:
		r.Kind = Heartbeat
	case op == opHash:
		r.Kind, r.Hash = Hashed, s.uint32()
	case op > opHash:
		s.bad = true
	default:
		r.Seat, r.Command = int(op>>3&1), seat.Command{Verb: seat.Verb(op >> 4), Button: core.Button(op & 7)}
		if h := &r.Command.Handling; r.Command.Verb == seat.SetHandling {
			s.numbers(&h.DAS, &h.ARR, &h.SDF, &h.DASPause, &h.DropGuard)
			flags := s.byte()
			h.TurnOnEntry, h.HoldOnEntry = flags&1 != 0, flags&2 != 0
		}
	}
	return r
}

func (j *v1Journal) readFrame(payload []byte) error {
	for s := (scanner{rest: payload}); len(s.rest) > 0; {
		r := s.v1Record(j.duration)
		if err := checkRecord(!s.bad && r.Seat < j.seats, j.duration, r.At); err != nil {
			return err
		}
		j.duration = r.At
	}
	j.records = append(j.records, payload...)
	return nil
}

// encode returns exactly the bytes that format 1 filed the game as, which is how a game
// that has been filed already is recognised.
func (j *v1Journal) encode() []byte {
	const fullFrame = 1 << 10
	file, sum := appendFrame(appendPreamble(nil, 1), 0, j.header)
	var payload []byte
	for s, at, written := (scanner{rest: j.records}), 0, 0; len(s.rest) > 0; {
		_, deltaSize := binary.Uvarint(s.rest)
		body := s.rest[deltaSize:]
		r := s.v1Record(at)
		at = r.At
		last := len(s.rest) == 0
		if r.Kind != Heartbeat || last {
			payload = append(binary.AppendUvarint(payload, uint64(at-written)), body[:len(body)-len(s.rest)]...)
			written = at
		}
		if len(payload) >= fullFrame || last {
			file, sum = appendFrame(file, sum, payload)
			payload = payload[:0]
		}
	}
	return file
}

// V1Hash is the hash that format 1 stores: the clock, and then every seat. For one seat it equals that seat's own.
func V1Hash(seats ...*seat.Seat) uint32 {
	hash := seats[0].Hash()
	for _, other := range seats[1:] {
		hash = other.ExtendHash(hash)
	}
	return hash
}

// Upgraded returns the journal in the current format, which it must be in to be played or
// added to. That is j itself unless it came from a file of format 1. Such a versus game is
// played through here, and refused unless it matches its hashes.
func (j *Journal) Upgraded() (*Journal, error) {
	return j.UpgradedWith(func(float32) error { return nil })
}

// UpgradedWith is Upgraded, and tells report every so often what fraction of the work is done.
// An error from report ends the work.
func (j *Journal) UpgradedWith(report func(done float32) error) (*Journal, error) {
	if j.v1 == nil {
		return j, nil
	}
	upgraded := &Journal{Header: j.Header}
	for seat := range j.v1.seats {
		upgraded.records[seat] = make([]byte, 0, len(j.v1.records)/j.v1.seats)
	}
	var referee *v1Referee
	if j.v1.seats == 2 {
		referee = &v1Referee{journal: upgraded}
		for i := range referee.seats {
			var err error
			referee.seats[i], err = seat.New(j.Header.Setup, i)
			if err != nil {
				return nil, err
			}
		}
	}
	const reportEveryBytes, reportEveryMillis = 4096, 10_000
	s, reportedAt, reportedRest := scanner{rest: j.v1.records}, 0, len(j.v1.records)
	for at := 0; len(s.rest) > 0; {
		r := s.v1Record(at)
		at = r.At
		for at >= reportedAt+reportEveryMillis || len(s.rest) <= reportedRest-reportEveryBytes {
			reportedAt, reportedRest = min(at, reportedAt+reportEveryMillis), len(s.rest)
			if referee != nil {
				referee.advanceTo(reportedAt)
			}
			done := len(j.v1.records) - len(s.rest) + reportedAt
			if err := report(float32(done) / float32(len(j.v1.records)+j.v1.duration)); err != nil {
				return nil, err
			}
		}
		if referee == nil {
			upgraded.Append(r)
		} else if err := referee.play(&r); err != nil {
			return nil, err
		}
	}
	return upgraded, nil
}

// NeedsUpgrade reports whether Upgraded has work to do.
func (j *Journal) NeedsUpgrade() bool { return j.v1 != nil }

// v1Referee plays a versus game of format 1, and journals every command that each seat gets.
type v1Referee struct {
	journal  *Journal
	seats    [2]seat.Seat
	passed   [2]int // the rows that each seat has sent and the other has been given
	attacks  [2]int
	breakEnd int
	events   []core.Event // scratch
}

func (v *v1Referee) over() bool { return v.seats[0].Over() }

func (v *v1Referee) now() int { return v.seats[0].Now() }

func (v *v1Referee) give(seat int, c seat.Command) {
	v.journal.Append(Record{Seat: seat, At: v.now(), Command: c})
	v.events = v.seats[seat].Apply(c, v.events[:0])
}

// play takes the game through one record. The last hash of a finished game has a time one
// millisecond after the game's end. Playing up to it makes the referee judge that last millisecond.
func (v *v1Referee) play(r *Record) error {
	v.advanceTo(r.At)
	switch {
	case r.Kind == Hashed && r.Hash != V1Hash(&v.seats[0], &v.seats[1]):
		return diverged(r.At)
	case r.Kind != Commanded:
		for seat := range v.seats {
			v.journal.Append(Record{Seat: seat, At: v.now(), Kind: r.Kind, Hash: v.seats[seat].Hash()})
		}
	case v.over():
	case r.Command.Verb == seat.Stop:
		v.give(0, r.Command)
		v.give(1, r.Command)
	case r.Command.Verb == seat.Forfeit:
		v.give(r.Seat, r.Command)
		v.give(1-r.Seat, placing(seat.EndMatch, 1))
	default:
		v.give(r.Seat, r.Command)
	}
	return nil
}

func (v *v1Referee) advanceTo(ms int) {
	for v.now() < ms && !v.over() {
		if !v.seats[0].InBreak() {
			v.endMillisecond()
		}
		next := v.now() + 1
		for i := range v.seats {
			v.events = v.seats[i].AdvanceTo(next, v.events[:0])
		}
		if v.now() == v.breakEnd && !v.over() && v.breakEnd > 0 {
			v.give(0, seat.Command{Verb: seat.StartRound})
			v.give(1, seat.Command{Verb: seat.StartRound})
		}
	}
}

// endMillisecond passes each seat's attack to the other, and ends the round if either game is over.
func (v *v1Referee) endMillisecond() {
	const roundBreak = 3000
	for from := range v.seats {
		if rows := v.seats[from].Sent() - v.passed[from]; rows > 0 {
			v.passed[from] += rows
			v.attacks[from]++
			garbage := seat.Garbage{Rows: rows, From: from, Number: v.attacks[from]}
			v.give(1-from, seat.Command{Verb: seat.ReceiveGarbage, Garbage: garbage})
		}
	}
	a, b := &v.seats[0], &v.seats[1]
	if !a.Game().Over() && !b.Game().Over() {
		return
	}
	lead := v1Standing(a.Game()) - v1Standing(b.Game())
	v.give(0, placing(seat.EndRound, lead))
	v.give(1, placing(seat.EndRound, -lead))
	if max(a.Wins(), b.Wins()) == a.Setup().Goal {
		v.give(0, placing(seat.EndMatch, lead))
		v.give(1, placing(seat.EndMatch, -lead))
	}
	v.breakEnd = v.now() + roundBreak
}

// v1Standing ranks a game that completed its last level over one still running, and that over a top-out.
func v1Standing(g *core.Game) int {
	switch {
	case !g.Over():
		return 0
	case g.Status().Completed:
		return 1
	default:
		return -1
	}
}

// placing tells a seat that it is ahead of the other, level with it or behind it, by the sign of lead.
func placing(verb seat.Verb, lead int) seat.Command {
	if lead < 0 {
		return seat.Command{Verb: verb, Place: 2}
	}
	return seat.Command{Verb: verb, Place: 1, Won: lead > 0}
}
