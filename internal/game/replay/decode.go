package replay

import (
	"fmt"
	"slices"

	"minofall/core"
)

// Decode reads a whole file up to its last good batch, and says what followed that. It plays nothing.
func Decode(file []byte) (*Journal, Tail, error) { return new(Decoder).Decode(file) }

// Decoder reads many journals. Most share a few rule sets, and parsing those is
// most of the work, so it keeps them. Its zero value is ready to use.
type Decoder struct{ rules map[string]*core.Rules }

// Decode is the function [Decode], with the rule sets that this decoder has seen.
func (d *Decoder) Decode(file []byte) (*Journal, Tail, error) {
	s := Stream{decoder: d}
	if _, err := s.Write(file); err != nil {
		return nil, Whole, err
	}
	switch {
	case s.format == 0:
		return nil, Whole, fmt.Errorf("%w: it ends before its header", ErrDamaged)
	case s.journal == nil:
		return nil, s.Tail(), fmt.Errorf("%w: its header is incomplete or fails its checksum", ErrDamaged)
	}
	return s.journal, s.Tail(), nil
}

// Stream reads a journal as its bytes arrive, in pieces of any size. Its zero value is ready to use.
type Stream struct {
	decoder *Decoder
	size    int
	unread  []byte // the start of a frame, or of the preamble
	sum     uint32
	format  int // zero until the preamble has been read

	journal *Journal
	// staged is the end of the records read so far. The journal's own end catches up when a batch ends.
	staged  Cursor
	inBatch bool

	// broken is set at the first frame that fails its check, and nonZero by any byte but zero from there on.
	broken, nonZero bool
	err             error
}

// Journal returns the journal so far, or nil before its header. Later writes add to the same journal.
func (s *Stream) Journal() *Journal { return s.journal }

// Tail says what the state of the file would be if it ended here. Corrupt is final.
func (s *Stream) Tail() Tail {
	switch {
	case s.broken && s.nonZero:
		return Corrupt
	case s.broken:
		return Torn // a power cut can leave a file padded with zeros in place of what never reached the disk
	case len(s.unread) > 0 || s.inBatch:
		return Torn
	default:
		return Whole
	}
}

// Write reads the next piece. An error means that the journal is refused, and every later
// call returns it too. A frame that fails its check is no error: it shows in Tail.
func (s *Stream) Write(piece []byte) (int, error) {
	if s.err == nil && len(piece) > MaxBytes-s.size {
		s.err = ErrTooLarge
	}
	if s.err != nil {
		return 0, s.err
	}
	s.size += len(piece)
	rest := piece
	if len(s.unread) > 0 {
		s.unread = append(s.unread, piece...)
		rest = s.unread
	}
	if !s.broken {
		if rest, s.err = s.read(rest); s.err != nil {
			return 0, s.err
		}
	}
	if s.broken {
		s.nonZero, rest = s.nonZero || slices.ContainsFunc(rest, func(b byte) bool { return b != 0 }), nil
	}
	if len(rest) == 0 || len(rest) != len(s.unread) {
		s.unread = append(s.unread[:0], rest...)
	}
	return len(piece), nil
}

// read takes all the whole frames off data, and returns the rest.
func (s *Stream) read(data []byte) (rest []byte, err error) {
	if s.format == 0 {
		if s.format, err = readPreamble(data); s.format == 0 {
			return data, err
		}
		data = data[preambleSize:]
	}
	for err == nil {
		payload, rest, state := cutFrame(data, &s.sum)
		data = rest
		switch {
		case state != Whole:
			s.broken = state == Corrupt
			return data, nil
		case s.journal == nil:
			err = s.readHeader(payload, len(rest))
		case s.journal.v1 != nil:
			err = s.journal.v1.readFrame(payload)
		default:
			err = s.readRecords(payload)
		}
	}
	return nil, err
}

// readHeader starts the journal, with room for the bytes that are known to follow.
func (s *Stream) readHeader(payload []byte, following int) error {
	if s.decoder == nil {
		s.decoder = new(Decoder)
	}
	j, err := s.decoder.decodeHeader(payload)
	if err != nil {
		return err
	}
	if s.format == 1 {
		if j.v1, err = newV1Journal(payload, j.seats(), following); err != nil {
			return err
		}
	} else {
		for seat := range j.seats() {
			j.records[seat] = make([]byte, 0, following/j.seats())
		}
	}
	s.journal = j
	return nil
}

func (s *Stream) readRecords(payload []byte) error {
	j := s.journal
	if len(payload) == 0 || int(payload[0]&^batchGoesOn) >= j.seats() {
		return fmt.Errorf("%w: a frame after %d ms belongs to no seat", ErrDamaged, j.Duration())
	}
	seat := int(payload[0] &^ batchGoesOn)
	j.records[seat] = append(j.records[seat], payload[1:]...)
	var r Record
	for end := &s.staged[seat]; int(end.offset) < len(j.records[seat]); {
		next, ok := r.scan(j.records[seat], seat, *end)
		if err := checkRecord(ok, int(end.at), r.At); err != nil {
			return err
		}
		*end = next
	}
	if s.inBatch = payload[0]&batchGoesOn != 0; !s.inBatch {
		j.end = s.staged
	}
	return nil
}

// checkRecord says why a record cannot be accepted, if it cannot.
func checkRecord(readable bool, previous, at int) error {
	switch {
	case !readable:
		return fmt.Errorf("%w: a record after %d ms makes no sense", ErrDamaged, previous)
	case at > MaxMillis:
		return ErrTooLong
	default:
		return nil
	}
}
