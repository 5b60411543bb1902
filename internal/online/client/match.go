package client

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// Watching is the seat of a spectator.
const Watching = -1

// maxBytes bounds a match's records, so that its file is within a replay's limit.
const maxBytes = replay.MaxBytes / 2

// Match is a match as one client has it. The client's own seat is played here and never waits for
// the network. The others follow their journals, a little behind.
type Match struct {
	// Seat is the client's own, or Watching. Members is the ID of the member in each seat.
	Seat    int
	Members []int
	// Controller, if set, plays the client's seat. OnGo, if set, is called as the countdown ends.
	Controller play.Controller
	OnGo       func()

	client  *Client
	number  int
	zero    int // the server's clock at the first piece
	now     int // negative during the countdown
	journal *replay.Journal
	battle  *battle.Battle
	log     battle.Log
	own
	restoration
	// followed is how much of each other seat's journal has been played.
	followed  replay.Cursor
	abandoned bool
}

func newMatch(c *Client, start *protocol.Start) (*Match, error) {
	journal, _, err := replay.Decode(start.Journal)
	if err != nil {
		return nil, err
	}
	header := &journal.Header
	fresh := !journal.NeedsUpgrade() && journal.Size() == 0
	if !fresh || !header.Online || header.Goal > protocol.MaxRounds || len(header.Players) != len(start.Members) {
		return nil, errors.New("the match does not start as an online one does")
	}
	if err := checkPlayers(header); err != nil {
		return nil, err
	}
	m := &Match{
		Seat: slices.Index(start.Members, c.Welcome.Member), Members: start.Members,
		client: c, number: start.Match, zero: start.Zero, now: start.Stamp - start.Zero, journal: journal,
	}
	header.Seat = max(m.Seat, 0)
	header.Watched = m.Seat == Watching
	m.battle, err = battle.New(header.Setup)
	return m, err
}

func checkPlayers(header *replay.Header) error {
	for _, p := range header.Players {
		if p.Team < 0 || p.Team > 2 {
			return fmt.Errorf("there is no team %d", p.Team)
		}
		if err := cmp.Or(protocol.CheckPlayer(p.Name, p.Strength), protocol.CheckKey(p.Key)); err != nil {
			return err
		}
	}
	return protocol.CheckName(header.RulesID)
}

// Battle returns every seat as it is to be shown, for reading.
func (m *Match) Battle() *battle.Battle { return m.battle }

// Journal returns the match's replay so far.
func (m *Match) Journal() *replay.Journal { return m.journal }

// Log returns the events since the caller last reset it, or the latest few thousand of them.
func (m *Match) Log() *battle.Log { return &m.log }

// Countdown returns the milliseconds until the first piece.
func (m *Match) Countdown() int { return max(-m.now, 0) }

// Complete reports whether the journal will grow no more. The battle is decided a little earlier.
func (m *Match) Complete() bool { return !m.battle.Running() || m.abandoned }

// Abandon ends the match where it stands, for when the server will say no more. The journal is then a whole replay.
func (m *Match) Abandon() {
	if m.abandoned {
		return
	}
	m.abandoned = true
	for seat := range m.battle.Seats() {
		if seat != m.Seat {
			// Whatever cannot be played, or not in a moment, is left out.
			_ = m.follow(seat, min(m.journal.Reached(seat), m.battle.Seat(seat).Now()+maxAtOnce))
			m.journal.Truncate(seat, m.followed[seat])
		}
	}
	for index := range m.battle.Seats() {
		if !m.battle.Seat(index).Over() {
			m.give(index, seat.Command{Verb: seat.Stop})
		}
	}
}

// give records a command and carries it out.
func (m *Match) give(seat int, c seat.Command) {
	m.journal.Append(replay.Record{Seat: seat, At: m.battle.Seat(seat).Now(), Command: c})
	m.battle.PlayBack(seat, c, &m.log)
}

func (m *Match) progress() protocol.Progress {
	have := protocol.Progress{Match: m.number, Rulings: m.rulingsReceived, Absences: m.absences}
	have.Whole = !m.battle.Running() && !m.abandoned
	if m.Restoring() {
		have.Absences = -1 // which the server never has, so it starts again
	}
	for seat := range m.battle.Seats() {
		have.Bytes[seat] = len(m.journal.Encoded(seat))
	}
	return have
}

// catchUp moves the clock on if it is far behind the server's, as after a stall.
func (m *Match) catchUp(stamp int) {
	const tolerated = 1000
	if at := stamp - m.zero; at > m.now+tolerated && at <= protocol.MaxMatch {
		m.skipped = at - m.now
	}
}

func (m *Match) advance(ms int) error {
	if m.Complete() {
		return nil
	}
	ms, m.skipped = ms+m.skipped, 0
	from, to := m.now, min(m.now+ms, replay.MaxMillis)
	m.now, m.wait.Left = to, max(m.wait.Left-ms, 0)
	if to < 0 {
		return nil
	}
	if m.playing() {
		m.playTo(min(to, m.seat().Now()+maxAtOnce))
	}
	m.battle.SetClock(to)
	return m.followOthers(to - max(from, 0))
}

// Idle returns how many milliseconds can pass before the match must be advanced, if nobody presses anything.
func (m *Match) Idle() int {
	if m.Countdown() > 0 {
		return min(m.Countdown(), protocol.PingEvery)
	}
	switch {
	case !m.playing():
		return m.othersIdle()
	case m.Controller != nil:
		return followEvery
	default:
		return m.ownIdle(min(m.othersIdle(), max(m.sentAt+sendEvery-m.seat().Now(), 1)))
	}
}

func (m *Match) receiveRecords(r *protocol.Records) error {
	switch {
	case r.Match != m.number || (r.Seat == m.Seat && len(r.Bytes) > m.toRestore) || r.Seat >= m.battle.Seats():
		return fmt.Errorf("records came for seat %d of match %d", r.Seat, r.Match)
	case m.Complete():
		return nil
	case m.journal.Size() > maxBytes:
		return replay.ErrTooLarge
	case r.Offset != len(m.journal.Encoded(r.Seat)):
		return errors.New("records came out of order")
	}
	switch err := m.journal.Extend(r.Seat, r.Bytes, nil); {
	case err == nil && m.restored && (r.Seat == m.Seat || m.battle.Seat(r.Seat).Now() < m.restoredAt):
		return m.takeRestored(r.Seat, len(r.Bytes))
	case err != nil || !m.battle.Seat(r.Seat).Over():
		return err
	}
	return m.follow(r.Seat, 0) // checks its last hash now, since the match may not be advanced again
}
