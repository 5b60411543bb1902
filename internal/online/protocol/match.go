package protocol

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"

	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Start begins a match, or shows one that has begun to someone who arrives.
type Start struct {
	Match int `json:"match"`
	// Members is the ID of the member in each seat.
	Members []int `json:"members"`
	// Stamp is the server's clock as this is sent, and Zero is its clock at the first piece.
	Stamp int `json:"stamp"`
	Zero  int `json:"zero"`
	// Journal is a replay with no records yet. Its header holds the whole of the rules.
	Journal []byte `json:"journal"`
	// Restore is nil except for a player who has come back.
	Restore *Restore `json:"restore,omitempty"`
}

func (*Start) tag() byte { return tagStart }

func (s *Start) check() error {
	return cmp.Or(
		checkRange("the match's number", s.Match, 1, math.MaxInt32),
		checkRange("the number of seats", len(s.Members), 2, seat.MaxPlayers),
		checkRange("the match's clock", s.Stamp-s.Zero, -Countdown, MaxMatch+MaxLag),
		s.Restore.check(),
	)
}

// Records is the next part of a seat's journal. A player sends their own, and the server passes them on.
type Records struct {
	Match, Seat int
	// Offset is how many bytes of the seat's journal come before these.
	Offset int
	Bytes  []byte
}

func (*Records) tag() byte { return tagRecords }

func (r *Records) check() error {
	return cmp.Or(
		checkRange("seat", r.Seat, 0, seat.MaxPlayers-1),
		checkRange("the bytes of records", len(r.Bytes), 1, MaxRecords),
	)
}

func (r *Records) encode() []byte {
	const usualHead = 8
	out := append(make([]byte, 0, usualHead+len(r.Bytes)), tagRecords)
	for _, n := range [...]int{r.Match, r.Seat, r.Offset} {
		out = binary.AppendUvarint(out, uint64(n))
	}
	return append(out, r.Bytes...)
}

func (r *Records) parse(fields []byte) error {
	for _, into := range [...]*int{&r.Match, &r.Seat, &r.Offset} {
		n, size := binary.Uvarint(fields)
		if size <= 0 || n > math.MaxInt32 {
			return errors.New("a number is unreadable")
		}
		*into, fields = int(n), fields[size:]
	}
	r.Bytes = fields
	return nil
}

// NextRecords returns a message with as many whole records of a seat as fit, from an offset at which one begins.
func NextRecords(number int, journal *replay.Journal, seat, offset int) *Records {
	records := replay.WholeRecords(journal.Encoded(seat)[offset:], MaxRecords)
	return &Records{Match: number, Seat: seat, Offset: offset, Bytes: records}
}

// Ruling is a command from the referee, which the client must put into its journal.
type Ruling struct{ Command seat.Command }

func (*Ruling) tag() byte { return tagRuling }

func (r *Ruling) check() error {
	if !r.Command.Verb.FromReferee() {
		return errors.New("a ruling holds a player's command")
	}
	return checkRange("place", r.Command.Place, 0, seat.MaxPlayers)
}

func (r *Ruling) encode() []byte { return replay.AppendCommand([]byte{tagRuling}, r.Command) }

func (r *Ruling) parse(fields []byte) (err error) {
	r.Command, err = replay.ParseCommand(fields)
	return err
}

// Strategy is how the server picks a player's target.
type Strategy int

// The strategies.
const (
	// InTurn attacks each opponent in turn.
	InTurn Strategy = iota
	// Payback attacks those who attack the player.
	Payback
	// Knockout attacks the highest stack.
	Knockout
	// Leader attacks whoever has won the most rounds, and then has sent the most.
	Leader
	// Chosen attacks one seat, for as long as it is in.
	Chosen
)

// Aim is a player's choice of target.
type Aim struct {
	Strategy Strategy `json:"strategy"`
	Seat     int      `json:"seat,omitempty"` // for Chosen
}

func (*Aim) tag() byte { return tagAim }

func (a *Aim) check() error {
	return cmp.Or(
		checkRange("strategy", int(a.Strategy), 0, int(Chosen)),
		checkRange("seat", a.Seat, 0, seat.MaxPlayers-1),
	)
}
