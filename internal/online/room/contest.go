package room

import (
	"errors"
	"slices"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

const (
	// A seat's clock starts after the server's, so only drift can put it ahead. It may lead by aheadSlack
	// milliseconds, plus one for every driftShare played.
	aheadSlack, driftShare = 250, 1000
	// A seat's journal may have freeBytes, and one more for each millisecond: about ten times what mashing keys makes.
	// Each ruling adds rulingBytes, since others decide how many there are.
	freeBytes, rulingBytes = 16 << 10, 32
	// patience is how long a client may lag or be silent. It learns of a cut from the pings
	// that stop, so its time is counted from the first that it missed.
	patience = protocol.MaxLag + protocol.PingEvery
	// quiet is how long a client may be silent before the others are told that it is cut off. Most cuts close no socket.
	quiet = 3 * protocol.PingEvery
)

// contest is one match on the server. It plays each seat's journal as it arrives, and so
// learns every attack and top-out for itself, without taking a client's word for them.
type contest struct {
	number  int
	zero    int // the room's clock at the first piece
	members []int
	header  []byte // the journal's file before any records
	journal *replay.Journal
	seats   []contestant
	referee battle.Referee

	events  []core.Event // scratch
	decided []battle.Ruling
}

// contestant is a seat, and what the server has told it and heard from it.
type contestant struct {
	seat.Seat
	// rulings is all that the seat has been told. The first obeyed of them are in its journal.
	rulings []ruling
	obeyed  int
	// breakEnd is when, by its own clock, the seat starts its next round.
	breakEnd int
	reported int
	attacks  int
	aiming
}

func newContest(number, zero int, header replay.Header, members []int) (*contest, error) {
	c := &contest{number: number, zero: zero, members: members, journal: &replay.Journal{Header: header}}
	for i := range members {
		s, err := seat.New(header.Setup, i)
		if err != nil {
			return nil, err
		}
		aim := aiming{told: s.Aim(), toldAt: -protocol.Countdown - recountEvery, next: s.Aim().Target}
		c.seats = append(c.seats, contestant{Seat: s, reported: -1, aiming: aim})
	}
	c.referee = battle.RefereeFor(&header.Setup)
	c.retarget(-protocol.Countdown)
	var err error
	c.header, err = replay.Encode(c.journal)
	return c, err
}

// over reports whether every seat's journal has ended.
func (c *contest) over() bool {
	for i := range c.seats {
		if !c.seats[i].Over() {
			return false
		}
	}
	return true
}

// won reports whether a seat won the match. A result that every seat left too early to hear is
// in no journal, so no screen shows it, and it does not count.
func (c *contest) won(i int) bool {
	for k := range c.seats {
		if c.seats[k].Outcome() == seat.Reached {
			return c.referee.Won(i)
		}
	}
	return false
}

func refusal(reason protocol.Reason) error { return &protocol.Refusal{Reason: reason} }

// receive plays the next part of a seat's journal. now is the match's clock. An error means that the seat must be dropped.
func (c *contest) receive(i int, records *protocol.Records, now int) error {
	if records.Offset != len(c.journal.Encoded(i)) {
		return errors.New("records came out of order")
	}
	if records.Offset+len(records.Bytes) > freeBytes+max(now, 0)+rulingBytes*len(c.seats[i].rulings) {
		return refusal(protocol.TooFast)
	}
	err := c.journal.Extend(i, records.Bytes, func(r *replay.Record) error { return c.play(i, r, now) })
	// More commands may follow in the seat's latest millisecond.
	c.report(i, c.seats[i].Now()-1, battle.Playing)
	c.decide(now)
	return err
}

func (c *contest) play(i int, r *replay.Record, now int) error {
	s := &c.seats[i]
	switch pending := s.pending(); {
	case r.At > max(now+now/driftShare+aheadSlack, 0):
		return refusal(protocol.Ahead)
	case len(pending) > 0 && r.At > max(pending[0].at+patience, patience, s.breakEnd) && !s.Over():
		return refusal(protocol.Behind)
	}
	if err := r.CheckEnd(&s.Seat); err != nil {
		return err
	}
	if r.Kind == replay.Commanded && !r.Command.Verb.OnlinePlayers() {
		if err := s.obey(r); err != nil {
			return err
		}
	}
	for s.Now() < r.At && !s.Over() {
		c.events = s.Step(r.At, c.events[:0])
		c.observe(i, now)
	}
	err := r.Play(&s.Seat, func(command seat.Command) {
		c.events = s.Apply(command, c.events[:0])
		c.observe(i, now)
	})
	if err != nil {
		// The record is refused, but its time has been played, so the journal must have that.
		c.journal.Append(replay.Record{Seat: i, At: r.At, Kind: replay.Heartbeat})
	}
	return err
}

// observe passes on the attacks among a seat's newest events, and reports its going out.
func (c *contest) observe(i, now int) {
	s := &c.seats[i]
	current := s.Round() == c.referee.Rounds() && c.referee.Outcome() == seat.Playing
	for k := range c.events {
		if e := &c.events[k]; e.Type == core.Locked && e.Clear.Sent > 0 && current {
			c.attack(i, e.Clear.Attacks(), now)
		}
	}
	status := battle.StatusOf(&s.Seat)
	if status == battle.Forfeited || (status != battle.Playing && current && c.referee.IsIn(i)) {
		c.report(i, max(s.Now(), s.reported+1), status)
	}
}

func (c *contest) report(i, at int, status battle.Status) {
	s := &c.seats[i]
	s.reported = max(s.reported, at)
	c.referee.Report(battle.Report{Seat: i, Round: s.Round(), At: at, Status: status})
}

// attack sends rows to the target that the seat's own journal names. It waits for no other seat, however far behind that is.
func (c *contest) attack(from int, attacks [4]int, now int) {
	s := &c.seats[from]
	target := s.Aim().Target
	for _, rows := range attacks {
		if rows > 0 {
			s.attacks++
			garbage := seat.Garbage{Rows: rows, From: from, Number: s.attacks, Seen: s.Seen(target)}
			c.rule(target, seat.Command{Verb: seat.ReceiveAttack, Garbage: garbage}, now)
		}
	}
	c.moveOn(from)
}

// decide announces whatever the reports have made certain.
func (c *contest) decide(now int) {
	rounds := c.referee.Rounds()
	c.decided = c.referee.Decide(c.decided[:0])
	for _, r := range c.decided {
		c.rule(r.Seat, r.Command, now)
	}
	if c.referee.Outcome() != seat.Playing {
		return
	}
	for i := range c.seats {
		if c.referee.Rounds() > rounds {
			c.rule(i, seat.Command{Verb: seat.StartRound}, now)
		}
	}
	c.retarget(now)
}

// end closes the journal of a seat whose client has gone. One that has been told the result keeps it, and any other forfeits.
func (c *contest) end(i, now int) {
	s := &c.seats[i]
	if s.Over() {
		return
	}
	last := []ruling{{command: seat.Command{Verb: seat.Forfeit}}}
	if c.referee.Outcome() != seat.Playing {
		last = slices.Concat(s.pending(), last)
	}
	for _, r := range last {
		if !s.Over() {
			c.journal.Append(replay.Record{Seat: i, At: s.Now(), Command: r.command})
			c.events = s.Apply(r.command, c.events[:0])
		}
	}
	c.journal.Append(replay.Record{Seat: i, At: s.Now(), Kind: replay.Hashed, Hash: s.Hash()})
	c.observe(i, now)
	c.decide(now)
}

// overdue says why a seat must be dropped at a time, if it must.
func (c *contest) overdue(i, now int) (reason protocol.Reason, must bool) {
	if s := &c.seats[i]; s.Over() || now <= protocol.MaxMatch {
		return protocol.Behind, !s.Over() && now-s.Now() > patience
	}
	return protocol.TooLong, true
}
