package replay

import (
	"fmt"
	"slices"

	"minofall/core"
)

// Journal is a header and the records after it. The records stay encoded, so a
// journal takes no more memory than its file.
type Journal struct {
	Header  Header
	records []byte
	end     Cursor
}

// Duration returns the time of the last record.
func (j *Journal) Duration() int { return j.end.at }

// Append adds a record. One that is earlier than the last takes that one's time.
func (j *Journal) Append(r Record) {
	r.At = max(r.At, j.end.at)
	j.records = r.appendTo(j.records, j.end.at)
	j.end = Cursor{len(j.records), r.At}
}

// Next returns the record at a cursor and the cursor after it, or false at the end.
func (j *Journal) Next(from Cursor) (Record, Cursor, bool) {
	if from.offset >= len(j.records) {
		return Record{}, from, false
	}
	return scan(j.records, from)
}

// Prefix returns a copy of the journal up to a cursor.
func (j *Journal) Prefix(end Cursor) *Journal {
	return &Journal{Header: j.Header, records: slices.Clone(j.records[:end.offset]), end: end}
}

// Decode reads a journal up to its last good frame, and says what followed that.
func Decode(file []byte) (*Journal, Tail, error) { return new(Decoder).Decode(file) }

// Decoder reads many journals. Most share a few rule sets, and parsing those is
// most of the work, so it keeps them. Its zero value is ready to use.
type Decoder struct{ rules map[string]*core.Rules }

// Decode is the function [Decode], with the rule sets that this decoder has seen.
func (d *Decoder) Decode(file []byte) (*Journal, Tail, error) {
	if len(file) > MaxBytes {
		return nil, Whole, ErrTooLarge
	}
	if err := checkPreamble(file); err != nil {
		return nil, Whole, err
	}
	frames := frameReader{rest: file[preambleSize:]}
	payload, ok := frames.next()
	if !ok {
		return nil, frames.tail, fmt.Errorf("%w: its header is incomplete or fails its checksum", ErrDamaged)
	}
	header, err := d.decodeHeader(payload)
	if err != nil {
		return nil, Whole, err
	}
	j := &Journal{Header: header, records: make([]byte, 0, len(frames.rest))}
	for payload, ok = frames.next(); ok; payload, ok = frames.next() {
		if err := j.appendEncoded(payload); err != nil {
			return nil, Whole, err
		}
	}
	return j, frames.tail, nil
}

func (j *Journal) appendEncoded(payload []byte) error {
	j.records = append(j.records, payload...)
	for j.end.offset < len(j.records) {
		r, next, ok := scan(j.records, j.end)
		switch {
		case !ok || r.Command.Seat >= len(j.Header.Players):
			return fmt.Errorf("%w: a record after %d ms makes no sense", ErrDamaged, j.end.at)
		case r.At > MaxMillis:
			return ErrTooLong
		}
		j.end = next
	}
	return nil
}

// Encoder turns a growing journal into the bytes of its file, a piece at a time.
type Encoder struct {
	journal *Journal
	header  []byte // until it has been written
	done    Cursor
	sum     uint32
	size    int
}

// NewEncoder returns an encoder at the start of a journal.
func NewEncoder(j *Journal) (*Encoder, error) {
	header, err := j.Header.encode()
	if err != nil {
		return nil, err
	}
	// Room for a long game, so that appending a record seldom allocates.
	j.records = slices.Grow(j.records, 64<<10)
	return &Encoder{journal: j, header: header}, nil
}

// Flush appends to out all of the file that no earlier call has given.
func (e *Encoder) Flush(out []byte) []byte {
	j, before := e.journal, len(out)
	if e.header != nil {
		out, e.sum = appendFrame(appendPreamble(out), e.header, 0)
		e.header = nil
	}
	for e.done.offset < len(j.records) {
		// A frame ends between records, so that any run of whole frames can be read.
		end := e.done
		for end.offset < len(j.records) && end.offset-e.done.offset < fullFrame {
			_, end, _ = scan(j.records, end)
		}
		out, e.sum = appendFrame(out, j.records[e.done.offset:end.offset], e.sum)
		e.done = end
	}
	e.size += len(out) - before
	return out
}

// Size returns how many bytes Flush has given in all.
func (e *Encoder) Size() int { return e.size }

// Encode returns the file in which a journal is kept. It leaves out the heartbeats
// that later records have made needless, which in a slow game are most of it.
func Encode(j *Journal) ([]byte, error) {
	brief := &Journal{Header: j.Header}
	for r, at, ok := j.Next(Cursor{}); ok; r, at, ok = j.Next(at) {
		if r.Kind != Heartbeat || at == j.end {
			brief.Append(r)
		}
	}
	e, err := NewEncoder(brief)
	if err != nil {
		return nil, err
	}
	return e.Flush(nil), nil
}
