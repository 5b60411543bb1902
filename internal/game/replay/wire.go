package replay

import (
	"errors"
	"fmt"
	"slices"

	"minofall/internal/game/seat"
)

// Online, records travel as they are stored, without frames: the connection has checksums of its own.

const (
	// SharedSimulation is the version that every client and server can play.
	SharedSimulation = 2
	// NewestSimulation is the highest that this build can play. It added rule keys and scaled attacks.
	NewestSimulation = simulationVersion
)

// Simulation returns the oldest version that can play the journal as it now stands.
func (j *Journal) Simulation() int { return max(j.simulation, j.Header.Simulation()) }

// Encoded returns a seat's records as bytes. The caller must not change them.
func (j *Journal) Encoded(seat int) []byte { return j.records[seat][:j.end[seat].offset] }

// Reached returns the time of a seat's latest record.
func (j *Journal) Reached(seat int) int { return int(j.end[seat].at) }

// Extend appends whole encoded records to a seat. If accept is not nil it sees each one first, and may refuse it.
// After an error, the records before the bad one have been added.
func (j *Journal) Extend(seat int, encoded []byte, accept func(*Record) error) error {
	var r Record
	for at := (Offset{at: j.end[seat].at}); int(at.offset) < len(encoded); {
		var ok bool
		at, ok = r.scan(encoded, seat, at)
		switch {
		case !ok:
			return fmt.Errorf("%w: a record is unreadable", ErrDamaged)
		case r.At > MaxMillis:
			return ErrTooLong
		case j.Size() >= MaxBytes:
			return ErrTooLarge
		}
		if accept != nil {
			if err := accept(&r); err != nil {
				return err
			}
		}
		j.Append(r)
	}
	return nil
}

// CheckEnd refuses a record for a seat that has ended, unless it is the seat's last hash.
func (r *Record) CheckEnd(s *seat.Seat) error {
	if s.Over() && (r.Kind != Hashed || r.At != s.Now()) {
		return errors.New("a journal goes on after its end")
	}
	return nil
}

// AppendCommand appends a command as a record with no time.
func AppendCommand(out []byte, c seat.Command) []byte { return (&Record{Command: c}).appendTo(out, 0) }

// ParseCommand reads what AppendCommand wrote.
func ParseCommand(encoded []byte) (seat.Command, error) {
	var r Record
	end, ok := r.scan(encoded, 0, Offset{})
	if !ok || int(end.offset) != len(encoded) || r.Kind != Commanded {
		return seat.Command{}, fmt.Errorf("%w: a command is unreadable", ErrDamaged)
	}
	return r.Command, nil
}

// WholeRecords returns as many of some encoded records as fit a number of bytes.
func WholeRecords(encoded []byte, limit int) []byte {
	if len(encoded) <= limit {
		return encoded
	}
	var r Record
	for end := int32(0); ; {
		next, _ := r.scan(encoded, 0, Offset{offset: end})
		if int(next.offset) > limit || next.offset <= end {
			return encoded[:max(end, 1)] // never nothing, even from an offset within a record
		}
		end = next.offset
	}
}

// Truncate drops a seat's records from an offset on. Copies of the journal keep theirs.
func (j *Journal) Truncate(seat int, end Offset) {
	if end != j.end[seat] {
		j.records[seat], j.end[seat] = slices.Clip(j.records[seat][:end.offset]), end
	}
}
