package replay

import (
	"encoding/binary"

	"minofall/core"
	"minofall/internal/match"
)

// Kind is what a Record holds.
type Kind uint8

// The kinds of record.
const (
	// Commanded records hold a command.
	Commanded Kind = iota
	// Heartbeat records only say that the game got this far.
	Heartbeat
	// Hashed records hold the match's hash.
	Hashed
)

// Record is one entry of a journal.
type Record struct {
	At      int // milliseconds into the match
	Kind    Kind
	Command match.Command
	Hash    uint32
}

// A record is the time since the one before, as a varint, and an opcode. For a
// command that is 0VVVSBBB: verb, seat and button.
const (
	opHeartbeat = 0x80
	opHash      = 0x81
)

func (r *Record) appendTo(out []byte, previous int) []byte {
	out = binary.AppendUvarint(out, uint64(r.At-previous))
	switch r.Kind {
	case Heartbeat:
		return append(out, opHeartbeat)
	case Hashed:
		return binary.LittleEndian.AppendUint32(append(out, opHash), r.Hash)
	default:
	}
	c := &r.Command
	out = append(out, byte(c.Verb)<<4|byte(c.Seat)<<3|byte(c.Button))
	if c.Verb != match.Rehandle {
		return out
	}
	for _, n := range handlingNumbers(&c.Handling) {
		out = binary.AppendUvarint(out, uint64(*n))
	}
	var flags byte
	if c.Handling.TurnOnEntry {
		flags |= 1
	}
	if c.Handling.HoldOnEntry {
		flags |= 2
	}
	return append(out, flags)
}

func handlingNumbers(h *core.Handling) [5]*int {
	return [...]*int{&h.DAS, &h.ARR, &h.SDF, &h.DASPause, &h.DropGuard}
}

// Cursor is a place between two records. Its zero value is the start.
type Cursor struct{ offset, at int }

// scanner reads one record. Any fault sticks, and is looked at once at the end.
type scanner struct {
	rest []byte
	bad  bool
}

func (s *scanner) bytes(n int) []byte {
	if len(s.rest) < n {
		s.bad = true
		return make([]byte, n)
	}
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	return taken
}

func (s *scanner) number() int {
	n, size := binary.Uvarint(s.rest)
	if size <= 0 {
		s.bad = true
		return 0
	}
	s.rest = s.rest[size:]
	return int(min(n, MaxMillis+1))
}

// scan returns the record at a cursor and the cursor after it.
func scan(records []byte, from Cursor) (r Record, next Cursor, ok bool) {
	s := scanner{rest: records[from.offset:]}
	r.At = from.at + s.number()
	switch op := s.bytes(1)[0]; op {
	case opHeartbeat:
		r.Kind = Heartbeat
	case opHash:
		r.Kind, r.Hash = Hashed, binary.LittleEndian.Uint32(s.bytes(4))
	default:
		r.Command = match.Command{Verb: match.Verb(op >> 4), Seat: int(op >> 3 & 1), Button: core.Button(op & 7)}
		s.bad = s.bad || r.Command.Verb > match.Consult
		if h := &r.Command.Handling; r.Command.Verb == match.Rehandle {
			for _, n := range handlingNumbers(h) {
				*n = s.number()
			}
			flags := s.bytes(1)[0]
			h.TurnOnEntry, h.HoldOnEntry = flags&1 != 0, flags&2 != 0
		}
	}
	return r, Cursor{len(records) - len(s.rest), r.At}, !s.bad
}
