package replay

import (
	"iter"
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
)

// Journal is a header, and each seat's records. The records stay encoded, so a journal
// takes no more memory than its file. It only ever grows, so a copy made by assignment
// can be read while the original is appended to.
type Journal struct {
	Header  Header
	records [battle.MaxSeats][]byte
	end     Cursor
	// simulation is the version that the journal's file named, or zero for this version's own.
	simulation int
	// ruleFile is the text that the rules were read from, if any. Another version may print the same rules differently.
	ruleFile string

	// v1 is set in place of records if the journal came from a file of format 1. See Upgraded.
	v1 *v1Journal
}

// Offset is a place between two of one seat's records. Its zero value is the start.
type Offset struct{ offset, at int32 }

// Cursor is an offset for each seat.
type Cursor [battle.MaxSeats]Offset

func (j *Journal) seats() int { return min(len(j.Header.Players), battle.MaxSeats) }

// Duration returns the time of the latest record of any seat.
func (j *Journal) Duration() (ms int) {
	if j.v1 != nil {
		return j.v1.duration
	}
	for _, end := range j.end {
		ms = max(ms, int(end.at))
	}
	return ms
}

// Size returns the bytes that the records take, which is a little less than their file does.
func (j *Journal) Size() int { return j.end.offset() }

func (c *Cursor) offset() (bytes int) {
	for _, p := range c {
		bytes += int(p.offset)
	}
	return bytes
}

// Fraction estimates how much of the work of playing the journal is done, at a cursor and a time.
// Playing a byte of records is about as much work as playing a millisecond.
func (j *Journal) Fraction(at *Cursor, ms int) float32 {
	return float32(at.offset()+ms) / float32(max(j.Size()+j.Duration(), 1))
}

// Append adds a record to its seat. One that is earlier than the seat's last takes that one's time.
func (j *Journal) Append(r Record) {
	if r.Is(seat.Absent) || r.Is(seat.NoShow) {
		j.simulation = simulationVersion // the second release does not know these verbs
	}
	end := &j.end[r.Seat]
	r.At = max(r.At, int(end.at))
	j.records[r.Seat] = r.appendTo(j.records[r.Seat][:end.offset], int(end.at))
	*end = Offset{int32(len(j.records[r.Seat])), int32(r.At)}
}

// RecordsOf yields one seat's records from an offset on, each with the offset after it.
func (j *Journal) RecordsOf(seat int, from Offset) iter.Seq2[Record, Offset] {
	return func(yield func(Record, Offset) bool) {
		var r Record
		for at, ok := j.read(seat, from, &r); ok && yield(r, at); {
			at, ok = j.read(seat, at, &r)
		}
	}
}

// Records yields all the seats' records from a cursor on, in the order in which they are played.
// With each comes the offset after it, which belongs in a cursor at the record's seat.
func (j *Journal) Records(from Cursor) iter.Seq2[Record, Offset] {
	return func(yield func(Record, Offset) bool) {
		var r Record
		at := from
		for after, ok := j.readFirst(&at, &r); ok && yield(r, after); after, ok = j.readFirst(&at, &r) {
			at[r.Seat] = after
		}
	}
}

// read reads one seat's record into r, and returns the offset after it, or false at the end.
func (j *Journal) read(seat int, from Offset, r *Record) (after Offset, ok bool) {
	if from.offset >= j.end[seat].offset {
		return from, false
	}
	return r.scan(j.records[seat], seat, from)
}

// readFirst is read for whichever seat's record is played first.
func (j *Journal) readFirst(from *Cursor, r *Record) (after Offset, ok bool) {
	after, ok = j.read(0, from[0], r)
	for seat := 1; seat < j.seats(); seat++ {
		var other Record
		next, found := j.read(seat, from[seat], &other)
		if found && (!ok || other.playsBefore(r)) {
			*r, after, ok = other, next, true
		}
	}
	return after, ok
}

func (r *Record) playsBefore(other *Record) bool {
	return r.At < other.At || (r.At == other.At && other.EndsMillisecond() && !r.EndsMillisecond())
}

// Prefix returns a copy of the journal up to a cursor, for this version to add to.
// It shares the records until then, and adding to either journal never changes the other.
func (j *Journal) Prefix(end *Cursor) *Journal {
	prefix := &Journal{Header: j.Header, end: *end}
	for seat := range j.seats() {
		prefix.records[seat] = slices.Clip(j.records[seat][:end[seat].offset])
	}
	return prefix
}
