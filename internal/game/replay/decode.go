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
	if len(file) > MaxBytes {
		return nil, Whole, ErrTooLarge
	}
	format, err := readPreamble(file)
	if err != nil {
		return nil, Whole, err
	}
	frames := frameReader{rest: file[preambleSize:]}
	header, ok := frames.next()
	if !ok {
		return nil, frames.tail(), fmt.Errorf("%w: its header is incomplete or fails its checksum", ErrDamaged)
	}
	j, err := d.decodeHeader(header)
	if err != nil {
		return nil, Whole, err
	}
	var inBatch bool
	if format == 1 {
		j.v1, err = readV1(header, j.seats(), &frames)
	} else {
		inBatch, err = j.readBatches(&frames)
	}
	switch {
	case err != nil:
		return nil, Whole, err
	case inBatch && frames.tail() == Whole:
		return j, Torn, nil
	}
	return j, frames.tail(), nil
}

// readBatches reads the records of every good frame, and reports whether those stop in the middle of a batch.
func (j *Journal) readBatches(frames *frameReader) (inBatch bool, err error) {
	for seat := range j.seats() {
		j.records[seat] = slices.Grow(j.records[seat], len(frames.rest)/j.seats())
	}
	var read Cursor // the journal's own end catches up with it when a batch ends
	for payload, ok := frames.next(); ok; payload, ok = frames.next() {
		if len(payload) == 0 || int(payload[0]&^batchGoesOn) >= j.seats() {
			return false, fmt.Errorf("%w: a frame after %d ms belongs to no seat", ErrDamaged, j.Duration())
		}
		seat := int(payload[0] &^ batchGoesOn)
		j.records[seat] = append(j.records[seat], payload[1:]...)
		var r Record
		for end := &read[seat]; int(end.offset) < len(j.records[seat]); {
			next, readable := r.scan(j.records[seat], seat, *end)
			if err := checkRecord(readable, int(end.at), r.At); err != nil {
				return false, err
			}
			*end = next
		}
		inBatch = payload[0]&batchGoesOn != 0
		if !inBatch {
			j.end = read
		}
	}
	return inBatch, nil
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
