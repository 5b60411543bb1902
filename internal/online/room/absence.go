package room

import (
	"math/bits"
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// This file is a match's side of a player who is away. The server stands in for them: it writes their journal,
// in which they are absent from each round. The break waits for them, and they are then sent that journal.

// standInEvery is how often, in milliseconds, the server moves an absent seat's clock on.
const standInEvery = 200

// absence is how a seat stands with its player.
type absence struct {
	// vacant is set while the server writes the seat's journal, and absences counts how often that has begun.
	vacant   bool
	absences int
	// waitedFor says that the others have already waited for this absence.
	waitedFor bool
	// unseen is set until the player is sent what the server wrote, and catchingUp until they first answer that.
	unseen, catchingUp bool
}

// pause is a break that has not been given its end.
type pause struct {
	on    bool
	since int
	// wait is what the members are to be told, and until is when it runs out. edition counts its changes.
	wait    protocol.Wait
	until   int
	edition int
}

// write adds a command to a seat's journal in its player's place, and carries it out.
func (m *match) write(i int, command seat.Command, now int) {
	s := &m.seats[i]
	m.journal.Append(replay.Record{Seat: i, At: s.Now(), Command: command})
	m.events = s.Apply(command, m.events[:0])
	if s.Over() {
		m.journal.Append(replay.Record{Seat: i, At: s.Now(), Kind: replay.Hashed, Hash: s.Hash()})
	}
	m.observe(i, now)
}

// advance lets time pass for a seat.
func (m *match) advance(i, to, now int) {
	for s := &m.seats[i]; s.Now() < to && !s.Over(); {
		m.events = s.Step(to, m.events[:0])
		m.observe(i, now)
	}
}

// obeyFor journals the rulings that a seat's player would have by a time. A vacant seat misses any round that begins.
func (m *match) obeyFor(i, by, now int) {
	for s := &m.seats[i]; len(s.pending()) > 0 && !s.Over(); {
		command := s.pending()[0].command
		if command.Verb == seat.StartRound && m.referee.Outcome() == seat.Playing {
			if s.breakEnd > by {
				return
			}
			m.advance(i, s.breakEnd, now)
		}
		if command.Verb == seat.EndRound {
			s.breakEnd = s.Now() + battle.RoundBreak
		}
		s.obeyed++
		m.write(i, command, now)
		if command.Verb == seat.StartRound && s.vacant {
			m.write(i, seat.Command{Verb: seat.Absent}, now)
		}
	}
}

// vacate takes a seat over from its player, and puts it out of its round where its journal ends.
func (m *match) vacate(i, now int) {
	s := &m.seats[i]
	if s.vacant {
		return
	}
	s.absence = absence{vacant: true, absences: s.absences + 1, unseen: true}
	if !s.Over() {
		m.write(i, seat.Command{Verb: seat.Absent}, now)
	}
}

// leave is for a seat whose player has gone, and may come back.
func (m *match) leave(i, now int) {
	if s := &m.seats[i]; s.vacant || s.Over() {
		return
	}
	m.obeyFor(i, now, now)
	m.vacate(i, now)
	m.decide(now)
	m.standIn(i, now)
}

// endUnseen is end, for a player who may yet come back to the room and be shown how the match ended.
func (m *match) endUnseen(i, now int) {
	if s := &m.seats[i]; !s.Over() {
		s.absences, s.unseen = s.absences+1, true
		m.end(i, now)
	}
}

// standIn brings a vacant seat's journal up to the present.
func (m *match) standIn(i, now int) {
	s := &m.seats[i]
	if !s.vacant || s.Over() {
		return
	}
	m.advance(i, now, now)
	m.obeyFor(i, now, now)
	if !s.Over() {
		m.journal.Append(replay.Record{Seat: i, At: s.Now(), Kind: replay.Heartbeat})
		m.report(i, s.Now()-1, battle.Playing)
	}
	m.decide(now)
}

// comeBack gives a seat back to its player.
func (m *match) comeBack(i, now int) {
	m.standIn(i, now)
	m.seats[i].vacant, m.seats[i].catchingUp = false, true
}

// voidRound takes every seat out of the round in one millisecond, which is a draw
// among those still in. The loser, unless that is -1, goes out before them.
func (m *match) voidRound(loser, roomNow int) {
	now, end := roomNow-m.zero, 0
	for i := range m.seats {
		if s := &m.seats[i]; !s.vacant && !s.Over() {
			m.obeyFor(i, replay.MaxMillis, now)
			if s.Over() {
				m.vacate(i, now) // so that its player is sent the end
			}
		}
		end = max(end, m.seats[i].Now()+2, m.seats[i].reported+2)
	}
	for i := range m.seats {
		if i != loser {
			m.advance(i, end, now)
		}
		if !m.seats[i].Over() {
			m.vacate(i, now)
		}
	}
	m.zero = min(m.zero, roomNow-end) // no seat may be ahead of the match's clock
	m.pause.since = roomNow - m.zero
	m.decide(roomNow - m.zero)
}

// tick does what is due for the vacant seats.
func (m *match) tick(now int) {
	for i := range m.seats {
		if s := &m.seats[i]; s.vacant && now >= s.Now()+standInEvery {
			m.standIn(i, now)
		}
	}
	if m.pause.on {
		m.decide(now)
	}
}

// present counts the sides that could play the next round, and reports whether a person is among them.
func (m *match) present() (sides int, person bool) {
	var seen uint // a bit for each side
	for i := range m.seats {
		if s := &m.seats[i]; !s.Over() && !s.vacant {
			seen, person = seen|1<<s.Setup().Side(i), person || !s.Setup().Players[i].IsBot()
		}
	}
	return bits.OnesCount(seen), person
}

// awaited returns the seats that the next round should wait for, and whether it cannot be played without them.
func (m *match) awaited() (seats []int, needed bool) {
	sides, person := m.present()
	needed = sides < 2 || !person
	for i := range m.seats {
		if s := &m.seats[i]; !s.Over() && s.vacant && (needed || !s.waitedFor) {
			seats = append(seats, i)
		}
	}
	return seats, needed
}

// reviewPause ends the pause if that is due. A wait is followed by a countdown, which nothing prolongs.
func (m *match) reviewPause(now int) {
	p := &m.pause
	seats, needed := m.awaited()
	limit, waited := protocol.ShortWait, len(p.wait.Seats) > 0
	if needed {
		limit = protocol.LongWait
	}
	switch countsDown := p.until > 0 && !waited; {
	case countsDown && now < p.until:
	case countsDown, len(seats) == 0 && !waited:
		m.startRound(now)
	case len(seats) > 0 && now < p.since+limit:
		p.announce(protocol.Wait{Seats: seats, Forfeits: needed}, p.since+limit)
	case len(seats) > 0 && needed:
		p.end()
		for _, i := range seats {
			m.advance(i, now, now)
			m.write(i, seat.Command{Verb: seat.NoShow}, now)
		}
		if sides, _ := m.present(); sides >= 2 { // computers play on
			m.startRound(now)
		}
		m.decide(now)
	default:
		for _, i := range seats {
			m.seats[i].waitedFor = true
		}
		p.announce(protocol.Wait{}, now+protocol.Countdown)
	}
}

func (m *match) startRound(now int) {
	m.pause.end()
	for i := range m.seats {
		m.rule(i, seat.Command{Verb: seat.StartRound}, now)
	}
	m.spreadTargets(now)
}

func (p *pause) announce(wait protocol.Wait, until int) {
	if until != p.until || !slices.Equal(wait.Seats, p.wait.Seats) {
		p.wait, p.until, p.edition = wait, until, p.edition+1
	}
}

func (p *pause) end() {
	p.on = false
	p.announce(protocol.Wait{}, 0)
}

// tellWait tells a member of any change in what its match waits for.
func (r *Room) tellWait(m *member, current *match) {
	p := &current.pause
	if m.toldWait == p.edition {
		return
	}
	wait := p.wait
	wait.Match, m.toldWait = current.number, p.edition
	if p.until > 0 {
		wait.Left = min(max(p.until-(r.now-current.zero), 1), protocol.LongWait)
	}
	m.send(&wait)
}

// restoreFor returns what the player of a seat needs to go on from its journal.
func (m *match) restoreFor(i int) *protocol.Restore {
	s := &m.seats[i]
	s.unseen = false
	return &protocol.Restore{
		Bytes: len(m.journal.Encoded(i)), Rulings: s.obeyed, BreakEnd: s.breakEnd, Absences: s.absences,
	}
}
