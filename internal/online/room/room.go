// Package room is one room on a server: its members, their settings, and the matches between them.
// It has no I/O and no clock: messages and time go in, and messages come out. Only one goroutine
// may use a room at a time.
//
// Each player streams their journal to the room, which plays it (match.go) and answers with rulings:
// the referee's commands, such as incoming garbage, which the player must add to that journal (ruling.go).
// A cut is a lost connection, from which a member may still return.
package room

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/online/protocol"
)

// TickEvery is how often, in milliseconds, a room needs Tick.
const TickEvery = 50

// Conn is a connection to a client. Its methods must not block, or call the room.
type Conn interface {
	// Send queues a message. It may keep the bytes, and must not change them.
	Send(message []byte)
	// Busy reports whether much is queued. Journals then wait, so a late arrival gets them at its own pace.
	Busy() bool
	// Close ends the connection, after what has been queued.
	Close()
	// Address is where the client is, for bans. It is empty where that says nothing of who it is.
	Address() string
}

// Options is what a room needs from its server.
type Options struct {
	Code string
	// Server is the address that invites should name, if it is known.
	Server string
	Log    *slog.Logger
	Seed   func() uint64
	Clock  func() time.Time
	// KeepsHost stops an idle host from being replaced. It is for a room on the host's own computer.
	KeepsHost bool
	// ReserveBot asks for one of the server's places for a bot. release gives it back.
	ReserveBot func() (release func(), ok bool)
	// Thinkers, if set, is a semaphore that limits how many of the server's bots think at once.
	Thinkers chan struct{}
}

// Room is a room. Each method takes the time, in milliseconds on any clock that only goes forward.
type Room struct {
	Options
	now      int
	settings protocol.Settings
	rules    *core.Rules
	members  []*member
	lastID   int
	host     *member
	// lender is the host who is away, and gets the star back on their return. It is usually nil.
	lender *member
	bans   []ban
	// matches are those under way, oldest first. lastMatch is the number of the latest to start.
	matches   []*match
	lastMatch int
	schedule
	teller
	// openedByOlder says that the first member was an older client.
	openedByOlder bool

	talk roomTalk

	changed  bool // since the last settle
	pingedAt int
	draining bool
}

type member struct {
	protocol.Member
	conn              Conn // nil during a cut
	identity, address string
	holder
	handling core.Handling
	bot      *bot
	// heardAt is the time of its latest message, and actedAt of the latest that a person sent on purpose.
	heardAt, actedAt int
	readyAt, saidAt  int
	ping             int
	// wantsSeat is set for one who watches only because the seats were full.
	wantsSeat bool
	// older is set for a client of the second release, which cannot play the newest simulation.
	older bool
	// meanwhile is Waiting, WarmingUp or Resting.
	meanwhile protocol.Doing
	viewer
	talk memberTalk
}

// New returns an empty room. An error is a *protocol.Refusal.
func New(options Options, create *protocol.Configure, now int) (*Room, error) {
	r := &Room{Options: options, now: now, pingedAt: now}
	if err := r.configure(create); err != nil {
		r.Log.Info("rules refused", "cause", err)
		return nil, refusal(protocol.BadRules)
	}
	return r, nil
}

// Empty reports whether the last person has gone. The room is then of no more use.
func (r *Room) Empty() bool { return len(r.members) == 0 }

// Playing reports whether a match is on.
func (r *Room) Playing() bool { return len(r.matches) > 0 }

// Listing describes the room, which must not be empty.
func (r *Room) Listing() protocol.Listing {
	settings := r.settings
	settings.Listed = settings.Listed && !r.deserted()
	return protocol.Listing{
		Code: r.Code, Host: r.host.Name, Settings: settings, Players: len(r.players()), Playing: r.Playing(),
	}
}

// Join answers a connection's Hello, whose versions the caller has checked. An error is a
// *protocol.Refusal, which the caller sends before it closes the connection.
func (r *Room) Join(conn Conn, hello *protocol.Hello, now int) error {
	r.now = now
	m, err := r.admit(conn, hello)
	if err != nil {
		return err
	}
	r.connect(m, conn, hello.Have)
	r.settle()
	return nil
}

func (r *Room) add(m *member) *member {
	r.lastID++
	m.ID, m.token, m.Team = r.lastID, rand.Text(), r.smallerTeam()
	m.actedAt, m.saidAt, m.handling = r.now, r.now-sayEvery, core.DefaultHandling()
	r.members = append(r.members, m)
	return m
}

// connect welcomes a member on a new connection, and resumes the match from the progress that its Hello reports.
func (r *Room) connect(m *member, conn Conn, have protocol.Progress) {
	if m.Away {
		m.actedAt = r.now // or a host who comes back might at once be replaced as idle
	}
	m.conn, m.Cut, m.Away, m.heardAt, r.changed = conn, false, false, r.now, true
	welcome := &protocol.Welcome{
		Member: m.ID, Token: m.token, Code: r.Code, Server: r.Server, Kept: m.key != "", Hosted: r.KeepsHost,
	}
	r.welcomeBack(m, have, welcome)
	m.send(welcome)
}

func (m *member) send(message protocol.Message) {
	if m.conn != nil {
		m.conn.Send(protocol.Encode(message))
	}
}

func (m *member) hangUp(reason protocol.Reason) {
	if m.conn == nil {
		return
	}
	if reason != "" {
		m.send(&protocol.Refusal{Reason: reason})
	}
	m.conn.Close()
	m.conn = nil
}

func (r *Room) memberOn(conn Conn) *member {
	return r.find(func(m *member) bool { return m.conn == conn })
}

func (r *Room) find(is func(*member) bool) *member {
	if at := slices.IndexFunc(r.members, is); at >= 0 {
		return r.members[at]
	}
	return nil
}

// Receive acts on a message from a connection that has joined. A bad one gets the client dropped.
func (r *Room) Receive(conn Conn, data []byte, now int) {
	r.now = now
	if m := r.memberOn(conn); m != nil {
		r.receive(m, data)
		r.settle()
	}
}

func (r *Room) receive(m *member, data []byte) {
	m.heardAt = r.now
	if m.Cut {
		m.Cut, r.changed = false, true
	}
	message, err := protocol.FromClient(data)
	if err == nil {
		err = r.handle(m, message)
	}
	if err == nil {
		return
	}
	refused := &protocol.Refusal{Reason: protocol.Malformed}
	errors.As(err, &refused)
	r.Log.Info("bad message", "member", m.ID, "cause", err)
	r.lose(m, refused.Reason)
}

// Disconnected says that a connection has gone. Its member has a while to return.
func (r *Room) Disconnected(conn Conn, now int) {
	r.now = now
	if m := r.memberOn(conn); m != nil {
		m.conn, m.Cut, r.changed = nil, true, true
		r.settle()
	}
}

// Drop removes a connection's member, for a fault that the server has found.
func (r *Room) Drop(conn Conn, reason protocol.Reason, now int) {
	r.now = now
	if m := r.memberOn(conn); m != nil {
		r.drop(m, reason)
		r.settle()
	}
}

// drop removes a member. Its seat, if it has one, is knocked out. With no reason, it asked to go.
func (r *Room) drop(m *member, reason protocol.Reason) {
	r.Log.Info("left", "member", m.ID, "reason", reason)
	m.hangUp(reason)
	m.bot.stop()
	if seat := m.seat(); seat >= 0 {
		m.own.end(seat, r.now-m.own.zero)
	}
	r.members, r.changed = slices.DeleteFunc(r.members, func(other *member) bool { return other == m }), true
}

// Drain starts no more matches, and closes the room as soon as none is on.
func (r *Room) Drain(now int) {
	r.now, r.draining = now, true
	r.settle()
}

// Close drops everyone at once.
func (r *Room) Close() {
	for len(r.members) > 0 {
		if m := r.members[0]; r.KeepsHost && !m.older {
			r.drop(m, protocol.HostClosed)
		} else {
			r.drop(m, protocol.Closing)
		}
	}
}

// Tick does what is due by the clock.
func (r *Room) Tick(now int) {
	r.now = now
	for _, m := range slices.Clone(r.members) {
		if m.bot != nil {
			r.runBot(m)
		}
	}
	for _, m := range slices.Clone(r.members) {
		if reason, overdue := r.overdue(m); overdue {
			r.lose(m, reason)
		} else if !m.Cut && now-m.heardAt > cutAfter {
			m.Cut, r.changed = true, true
		}
	}
	for _, current := range r.matches {
		current.tick(now - current.zero)
	}
	r.replaceIdleHost()
	r.runEvening()
	r.settle()
	if now >= r.pingedAt+protocol.PingEvery {
		r.ping()
	}
}

func (r *Room) overdue(m *member) (protocol.Reason, bool) {
	if r.now-m.heardAt > maxWait && (!m.Away || r.hasExpired(m)) {
		return protocol.SeatLost, true
	}
	if seat := m.seat(); seat >= 0 {
		return m.own.overdue(seat, r.now-m.own.zero)
	}
	return "", false
}

func (r *Room) ping() {
	r.pingedAt = r.now
	ping := &protocol.Ping{Stamp: r.now}
	for _, m := range r.members {
		ping.Pings = append(ping.Pings, m.ping)
	}
	r.broadcast(ping)
}

// broadcast sends a message to every member, and returns its size.
func (r *Room) broadcast(message protocol.Message) int {
	data := protocol.Encode(message)
	for _, m := range r.members {
		if m.conn != nil {
			m.conn.Send(data)
		}
	}
	return len(data)
}

// settle runs after every change: it ends and starts matches, and tells the members what they lack.
func (r *Room) settle() {
	r.finishMatches()
	if (r.draining && !r.Playing()) || r.find(isPerson) == nil {
		r.Close()
		return
	}
	if r.changed {
		r.fillVacancies()
		r.lendStar()
		r.startMatches()
		r.changed, r.untold = false, true
	}
	r.tellRoom()
	r.shareOwnRules()
	r.relay()
}

func isPerson(m *member) bool { return m.bot == nil }
