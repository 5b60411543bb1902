package replay

import (
	"encoding/binary"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// Kind is what a Record holds.
type Kind uint8

// The kinds of record.
const (
	// Commanded records hold a command.
	Commanded Kind = iota
	// Heartbeat records only say that the seat got this far.
	Heartbeat
	// Hashed records hold the seat's hash.
	Hashed
)

// Record is one entry of a seat's journal.
type Record struct {
	Seat    int
	At      int // by the seat's own clock, in milliseconds
	Kind    Kind
	Hash    uint32
	Command seat.Command
}

// Play carries a record out on its seat: it hands a command to apply, or checks a hash. The caller first
// lets time pass until r.At, since a battle, a client and the server each keep the clock in their own way.
func (r *Record) Play(s *seat.Seat, apply func(seat.Command)) error {
	switch {
	case r.Kind == Commanded:
		apply(r.Command)
	case r.Kind == Hashed && r.Hash != s.Hash():
		return diverged(r.At)
	}
	return nil
}

// Is reports whether the record is a command with a verb.
func (r *Record) Is(v seat.Verb) bool { return r.Kind == Commanded && r.Command.Verb == v }

// EndsMillisecond reports whether the record is played only once every seat's millisecond is otherwise over.
func (r *Record) EndsMillisecond() bool {
	return r.Kind == Commanded && battle.EndsMillisecond(r.Command.Verb)
}

// A record is a varint of the time since the seat's previous record, an opcode, and any operands.
const (
	opPress     = 0x00 // plus the button
	opRelease   = 0x10 // plus the button
	opVerb      = 0x20 // plus any other verb
	opHeartbeat = 0x80
	opHash      = 0x81
)

// The order of these fields is part of the format. A new flag goes at the end of its list.

func handlingNumbers(h *core.Handling) [5]*int {
	return [...]*int{&h.DAS, &h.ARR, &h.SDF, &h.DASPause, &h.DropGuard}
}

func handlingFlags(h *core.Handling) [3]*bool {
	return [...]*bool{&h.TurnOnEntry, &h.HoldOnEntry, &h.SoftDropAnew}
}

func garbageNumbers(g *seat.Garbage) [3]*int { return [...]*int{&g.Rows, &g.From, &g.Number} }

func (r *Record) appendTo(out []byte, previous int) []byte {
	out = binary.AppendUvarint(out, uint64(r.At-previous))
	switch c := &r.Command; {
	case r.Kind == Heartbeat:
		return append(out, opHeartbeat)
	case r.Kind == Hashed:
		return binary.LittleEndian.AppendUint32(append(out, opHash), r.Hash)
	case c.Verb == seat.Press:
		return append(out, opPress+byte(c.Button))
	case c.Verb == seat.Release:
		return append(out, opRelease+byte(c.Button))
	default:
		return appendOperands(append(out, opVerb+byte(c.Verb)), c)
	}
}

func appendOperands(out []byte, c *seat.Command) []byte {
	switch c.Verb {
	case seat.SetHandling:
		numbers, flags := handlingNumbers(&c.Handling), handlingFlags(&c.Handling)
		return appendFlags(appendNumbers(out, numbers[:]...), flags[:]...)
	case seat.ReceiveGarbage:
		numbers := garbageNumbers(&c.Garbage)
		return appendNumbers(out, numbers[:]...)
	case seat.ReceiveAttack:
		numbers := garbageNumbers(&c.Garbage)
		return appendNumbers(appendNumbers(out, numbers[:]...), &c.Garbage.Seen)
	case seat.ReceiveWithHole:
		return appendNumbers(out, &c.Garbage.Rows, &c.Garbage.Hole, &c.Garbage.Wait)
	case seat.Enact:
		return appendFact(out, &c.Fact)
	case seat.Retarget:
		return appendNumbers(out, &c.Aim.Target, &c.Aim.Attackers)
	case seat.EndRound, seat.EndMatch:
		hasResult := c.Result != seat.Result{}
		out = appendFlags(appendNumbers(out, &c.Place), &c.Won, &hasResult)
		if hasResult {
			out = append(appendNumbers(out, &c.Result.Winners), c.Result.Places[:]...)
		}
		return out
	case seat.CarryIn:
		return appendNumbers(append(out, byte(c.Button)), &c.HeldFor)
	default:
		return out
	}
}

func appendNumbers(out []byte, numbers ...*int) []byte {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(*n))
	}
	return out
}

// appendFlags writes a varint with bit i set if flag i is.
func appendFlags(out []byte, flags ...*bool) []byte {
	var bits uint64
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	return binary.AppendUvarint(out, bits)
}

// scanner reads the parts of a record. After a fault it reads zeros, so the caller checks bad once, at the end.
type scanner struct {
	rest []byte
	bad  bool
}

func (s *scanner) byte() byte {
	if len(s.rest) == 0 {
		s.bad = true
		return 0
	}
	b := s.rest[0]
	s.rest = s.rest[1:]
	return b
}

func (s *scanner) uint32() uint32 {
	return binary.LittleEndian.Uint32([]byte{s.byte(), s.byte(), s.byte(), s.byte()})
}

// number reads a varint. It is capped just past the longest game, so that sums cannot overflow.
func (s *scanner) number() int {
	n, size := binary.Uvarint(s.rest)
	if size <= 0 {
		s.bad = true
		return 0
	}
	s.rest = s.rest[size:]
	return int(min(n, MaxMillis+1))
}

func (s *scanner) numbers(into ...*int) {
	for _, n := range into {
		*n = s.number()
	}
}

func (s *scanner) flags(into ...*bool) {
	bits := s.number()
	for i, flag := range into {
		*flag = bits>>i&1 != 0
	}
	s.bad = s.bad || bits>>len(into) != 0
}

func (s *scanner) operands(c *seat.Command) {
	switch c.Verb {
	case seat.SetHandling:
		numbers, flags := handlingNumbers(&c.Handling), handlingFlags(&c.Handling)
		s.numbers(numbers[:]...)
		s.flags(flags[:]...)
	case seat.ReceiveGarbage:
		numbers := garbageNumbers(&c.Garbage)
		s.numbers(numbers[:]...)
	case seat.ReceiveAttack:
		numbers := garbageNumbers(&c.Garbage)
		s.numbers(numbers[:]...)
		s.numbers(&c.Garbage.Seen)
	case seat.ReceiveWithHole:
		s.numbers(&c.Garbage.Rows, &c.Garbage.Hole, &c.Garbage.Wait)
	case seat.Enact:
		s.fact(&c.Fact)
	case seat.Retarget:
		s.numbers(&c.Aim.Target, &c.Aim.Attackers)
	case seat.EndRound, seat.EndMatch:
		var hasResult bool
		s.numbers(&c.Place)
		s.flags(&c.Won, &hasResult)
		if hasResult {
			s.numbers(&c.Result.Winners)
			for seat := range c.Result.Places {
				c.Result.Places[seat] = s.byte()
			}
		}
	case seat.CarryIn:
		c.Button, c.HeldFor = core.Button(s.byte()), s.number()
	default:
	}
}

// scan reads the record at an offset of a seat's records, and returns the offset after it.
func (r *Record) scan(records []byte, index int, from Offset) (next Offset, ok bool) {
	s := scanner{rest: records[from.offset:]}
	*r = Record{Seat: index, At: int(from.at) + s.number()}
	switch op, c := s.byte(), &r.Command; {
	case op < opRelease:
		c.Verb, c.Button = seat.Press, core.Button(op-opPress)
	case op < opVerb:
		c.Verb, c.Button = seat.Release, core.Button(op-opRelease)
	case op == opHeartbeat:
		r.Kind = Heartbeat
	case op == opHash:
		r.Kind, r.Hash = Hashed, s.uint32()
	default:
		c.Verb = seat.Verb(op - opVerb)
		s.bad = s.bad || c.Verb <= seat.Release
		s.operands(c)
	}
	return Offset{int32(len(records) - len(s.rest)), int32(r.At)}, !s.bad && r.Command.Valid()
}
