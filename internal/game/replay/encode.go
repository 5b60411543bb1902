package replay

import (
	"slices"
)

// After the header, a frame's payload is a byte that names a seat, and then some of that
// seat's records. Frames come in batches. The batches up to any point hold a whole game as
// it once stood, so a reader takes a batch entirely or not at all.
const (
	// batchGoesOn is set in the seat's byte of every frame of a batch but the last.
	batchGoesOn = 0x80
	// A batch ends soon after this size, so that a flipped bit leaves most of what came before it.
	fullBatch = 1 << 10
	// A frame ends soon after this size, well within maxPayload.
	fullFrame = 32 << 10
	// spareRoom holds a long game, so that appending a record seldom allocates.
	spareRoom = 64 << 10
)

// Encoder turns a growing journal into the bytes of its file, a part at a time.
type Encoder struct {
	journal *Journal
	header  []byte // until it has been written
	done    Cursor
	sum     uint32
	size    int
}

// NewEncoder returns an encoder at the start of a journal, which must have been through Upgraded if it was decoded.
func NewEncoder(j *Journal) (*Encoder, error) {
	header, err := j.encodeHeader()
	if err != nil {
		return nil, err
	}
	for seat := range j.seats() {
		j.records[seat] = slices.Grow(j.records[seat], spareRoom)
	}
	return &Encoder{journal: j, header: header}, nil
}

// Flush appends to out all of the file that no earlier call has given.
func (e *Encoder) Flush(out []byte) []byte {
	before := len(out)
	if e.header != nil {
		// Growing by steps would leave several times a large file's size as garbage.
		size := e.journal.Size()
		out = slices.Grow(out, len(e.header)+size+size/32)
		out, e.sum = appendFrame(appendPreamble(out, formatVersion), 0, e.header)
		e.header = nil
	}
	for e.done != e.journal.end {
		end := e.batchEnd()
		if end == e.done {
			break // the rest belongs to no seat of the header
		}
		out = e.appendBatch(out, &end)
	}
	e.size += len(out) - before
	return out
}

// batchEnd ends a batch only between two milliseconds, and never straight after a ruling:
// a game that was resumed there would make that ruling again.
func (e *Encoder) batchEnd() Cursor {
	end, size := e.done, 0
	lastAt, afterRuling := 0, false
	for r, after := range e.journal.Records(e.done) {
		if size >= fullBatch && r.At > lastAt && !afterRuling {
			break
		}
		size += int(after.offset - end[r.Seat].offset)
		afterRuling = r.EndsMillisecond() || (afterRuling && r.At == lastAt)
		end[r.Seat], lastAt = after, r.At
	}
	return end
}

func (e *Encoder) appendBatch(out []byte, end *Cursor) []byte {
	var r Record
	for seat := range e.journal.seats() {
		for e.done[seat] != end[seat] {
			from, to := e.done[seat], &e.done[seat]
			for *to != end[seat] && to.offset-from.offset < fullFrame {
				*to, _ = e.journal.read(seat, *to, &r)
			}
			label := byte(seat)
			if e.done != *end {
				label |= batchGoesOn
			}
			out, e.sum = appendFrame(out, e.sum, []byte{label}, e.journal.records[seat][from.offset:to.offset])
		}
	}
	return out
}

// Size returns how many bytes Flush has given in all.
func (e *Encoder) Size() int { return e.size }

// Encode returns the file in which a journal is kept. It leaves out every heartbeat that
// is not its seat's last record; in a slow game they are most of the journal.
// One game always gives the same bytes, so a decoded journal keeps its format,
// its simulation version and its rules' text.
func Encode(j *Journal) ([]byte, error) {
	if j.v1 != nil {
		return j.v1.encode(), nil
	}
	brief := &Journal{Header: j.Header, simulation: j.simulation, ruleFile: j.ruleFile}
	for seat := range j.seats() {
		brief.records[seat] = make([]byte, 0, int(j.end[seat].offset)+spareRoom)
		for r, after := range j.RecordsOf(seat, Offset{}) {
			if r.Kind != Heartbeat || after == j.end[seat] {
				brief.Append(r)
			}
		}
	}
	e, err := NewEncoder(brief)
	if err != nil {
		return nil, err
	}
	return e.Flush(nil), nil
}
