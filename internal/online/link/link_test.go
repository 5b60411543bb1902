package link

import (
	"errors"
	"io"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// scriptedConn gives the messages that a test puts in.
type scriptedConn struct {
	server string
	coming []protocol.Message
	err    error
	sent   []protocol.Message
	closed bool
}

func (c *scriptedConn) Send(data []byte) {
	if message, err := protocol.FromClient(data); err == nil && !c.closed {
		c.sent = append(c.sent, message)
	}
}

func (c *scriptedConn) Next() (protocol.Message, error) {
	if len(c.coming) == 0 {
		return nil, c.err
	}
	next := c.coming[0]
	c.coming = c.coming[1:]
	return next, nil
}

func (c *scriptedConn) Close() <-chan struct{} {
	c.closed = true
	return nil
}

// scriptedLink is a link on a test's own clock and connections.
type scriptedLink struct {
	*Link
	t     *testing.T
	now   time.Time
	conns []*scriptedConn
	// newErr is how each new connection ends.
	newErr error
	wakes  int
}

const linkCode = "ACFHJKLN"

func newScriptedLink(t *testing.T, server string) *scriptedLink {
	t.Helper()
	s := &scriptedLink{t: t}
	s.Link = Connect(protocol.Invite{Server: server}, protocol.Hello{Name: "Ann", Code: linkCode}, Options{
		Wake: func() { s.wakes++ }, Clock: func() time.Time { return s.now },
		Dial: func(server string, _ func()) Conn {
			s.conns = append(s.conns, &scriptedConn{server: server, err: s.newErr})
			return s.last()
		},
	})
	return s
}

func (s *scriptedLink) last() *scriptedConn { return s.conns[len(s.conns)-1] }

func (s *scriptedLink) hear(messages ...protocol.Message) {
	s.last().coming = append(s.last().coming, messages...)
	s.Pump(0)
}

// pass lets time pass as a loop would that wakes only when Idle says.
func (s *scriptedLink) pass(ms int) {
	for ms > 0 {
		step := min(ms, s.Idle())
		s.now, ms = s.now.Add(time.Duration(step)*time.Millisecond), ms-step
		s.Pump(step)
	}
}

func (s *scriptedLink) expect(state State, why i18n.Msg) {
	s.t.Helper()
	var got i18n.Msg
	if s.Failure() != nil {
		got = s.Failure().Message
	}
	if s.State() != state || got != why {
		s.t.Fatalf("the state is %d with %q, want %d with %q", s.State(), got, state, why)
	}
}

func linkWelcome() *protocol.Welcome {
	return &protocol.Welcome{Member: 1, Token: "secret", Code: linkCode}
}

func linkRoom() *protocol.Room {
	seating := protocol.Seating{Team: 1}
	return &protocol.Room{
		Settings: protocol.DefaultSettings(), Host: 1,
		Members: []protocol.Member{{ID: 1, Name: "Ann", Seating: seating}},
	}
}

// playingLink returns a link whose match has just had its countdown.
func playingLink(t *testing.T) *scriptedLink {
	t.Helper()
	rules, err := core.Builtin("league")
	if err != nil {
		t.Fatal(err)
	}
	players := []seat.Player{
		{Name: "Ann", Handling: core.DefaultHandling()}, {Name: "Bob", Handling: core.DefaultHandling()},
	}
	header, err := replay.Encode(&replay.Journal{Header: replay.Header{
		Setup: seat.Setup{Mode: seat.Versus, Rules: rules, Goal: 1, Online: true, Players: players}, RulesID: "league",
	}})
	if err != nil {
		t.Fatal(err)
	}
	s := newScriptedLink(t, "ws://a")
	s.hear(linkWelcome())
	s.expect(Connecting, "")
	s.hear(linkRoom(), &protocol.Start{Match: 1, Members: []int{1, 2}, Journal: header})
	s.expect(Joined, "")
	return s
}

func TestALinkComesBackWithItsToken(t *testing.T) {
	for name, cut := range map[string]func(*scriptedLink){
		"by an error": func(s *scriptedLink) { s.last().err = io.EOF; s.pass(1) },
		"by silence":  func(s *scriptedLink) { s.pass(1500) },
	} {
		t.Run(name, func(t *testing.T) {
			s := playingLink(t)
			s.pass(1100)
			s.expect(Joined, "")
			cut(s)
			s.expect(Cut, "")
			hello := s.last().sent[0].(*protocol.Hello)
			if len(s.conns) != 2 || !s.conns[0].closed || hello.Token != "secret" {
				t.Fatalf("after %d connections, the Hello is %+v", len(s.conns), hello)
			}
			s.hear(&protocol.Refusal{Reason: protocol.TooMany})
			s.pass(300)
			s.pass(2200) // this try hangs, so another is made
			s.hear(linkWelcome())
			s.expect(Joined, "")
			if resent := s.last().sent[1].(*protocol.Records); len(s.conns) != 4 || resent.Offset != 0 {
				t.Errorf("after %d connections, the journal was sent from %d", len(s.conns), resent.Offset)
			}
		})
	}
}

func TestALinkGivesUpWithTheSeatAndKeepsTheGame(t *testing.T) {
	s := playingLink(t)
	s.last().err, s.newErr = io.EOF, &Failure{Message: NothingListening}
	for second := 1; second <= 10; second++ {
		s.pass(1000)
		s.expect(Cut, "")
		if s.SecondsLeft() != 11-second {
			t.Errorf("after %d s, %d are left", second, s.SecondsLeft())
		}
		if second == 5 {
			s.Match.Apply(0, seat.Command{Verb: seat.Press, Button: core.HardDrop})
		}
	}
	s.pass(1100)
	s.expect(Ended, ServerGone)
	if len(s.conns) < 20 || len(s.conns) > 46 {
		t.Errorf("%d tries were made in 11 s, want 2 to 4 a second", len(s.conns))
	}
	result, err := play.Finish(s.Match.Journal())
	if err != nil || !s.Match.Complete() || result.Battle.Seat(0).Stats().Pieces != 1 {
		t.Errorf("the piece that was played during the cut is not in a whole replay: %v", err)
	}
}

func TestALinkEndsAtOnceWhenTryingAgainIsNoUse(t *testing.T) {
	for want, message := range map[i18n.Msg]protocol.Message{
		protocol.Removed.Message(): &protocol.Refusal{Reason: protocol.Removed},
		protocol.TooFast.Message(): &protocol.Refusal{Reason: protocol.TooFast},
		Damaged:                    &protocol.Redirect{Server: "ws://b"},
	} {
		s := playingLink(t)
		s.hear(message)
		s.expect(Ended, want)
		if len(s.conns) != 1 || !s.last().closed || !s.Match.Complete() {
			t.Errorf("%q left something open", want)
		}
	}
	s := playingLink(t)
	s.last().err = io.EOF
	s.pass(300)
	s.hear(&protocol.Refusal{Reason: protocol.SeatLost})
	s.expect(Ended, protocol.SeatLost.Message())
	if refusal, ok := errors.AsType[*protocol.Refusal](s.Failure()); !ok || refusal.Reason != protocol.SeatLost {
		t.Errorf("the cause is %v", s.Failure().Cause)
	}
}

func TestAFirstConnectionHasTenSeconds(t *testing.T) {
	s := newScriptedLink(t, "ws://a")
	s.pass(9999)
	s.expect(Connecting, "")
	s.pass(1)
	s.expect(Ended, TimedOut)
}

func TestRedirectsAreBoundedAndNeverDropEncryption(t *testing.T) {
	s := newScriptedLink(t, "ws://a")
	s.hear(&protocol.Redirect{Server: "wss://b"})
	s.hear(linkWelcome(), linkRoom())
	s.expect(Joined, "")
	if s.Invite().String() != "wss://b/ACFH-JKLN" || s.last().server != "wss://b" || !s.conns[0].closed {
		t.Errorf("the invite is %s", s.Invite())
	}

	s = newScriptedLink(t, "wss://a")
	s.hear(&protocol.Redirect{Server: "ws://b"})
	s.expect(Ended, Unencrypted)
	if len(s.conns) != 1 {
		t.Error("the plain server was dialled")
	}

	s = newScriptedLink(t, "ws://a")
	for range 4 {
		s.expect(Connecting, "")
		s.hear(&protocol.Redirect{Server: "ws://a"})
	}
	s.expect(Ended, RedirectLoop)
}

func TestTheMatchKeepsRealTime(t *testing.T) {
	s := playingLink(t)
	for _, step := range []struct {
		name                  string
		passed, counted, want int
	}{
		{"a key within a frame", 16, 5, 5},
		{"the rest of the frame", 0, 11, 16},
		{"a stall that the loop drops", 2000, 16, 2016},
		{"the loop's own count of it", 0, 50, 2016},
	} {
		s.now = s.now.Add(time.Duration(step.passed) * time.Millisecond)
		s.Pump(step.counted)
		if s.Match.Battle().Seat(0).Now() != step.want {
			t.Errorf("after %s the clock reads %d, want %d", step.name, s.Match.Battle().Seat(0).Now(), step.want)
		}
	}
}

// stallingConn holds up the program before each message, as a busy computer may.
type stallingConn struct {
	Conn
	stall func()
}

func (c stallingConn) Next() (protocol.Message, error) {
	message, err := c.Conn.Next()
	if message != nil {
		c.stall()
	}
	return message, err
}

func TestAStallInsideAPumpIsCountedOnce(t *testing.T) {
	s := playingLink(t)
	s.conn = stallingConn{s.conn, func() { s.now = s.now.Add(2 * time.Second) }}
	s.hear(&protocol.Ping{Stamp: 2000})
	s.PumpToNow()
	if got := s.Match.Battle().Seat(0).Now(); got != 2000 {
		t.Errorf("the clock reads %d when the server's reads 2000", got)
	}
	s.expect(Joined, "")
}

func TestAStallIsNotACut(t *testing.T) {
	s := playingLink(t)
	s.now = s.now.Add(5 * time.Second)
	s.hear(&protocol.Ping{Stamp: 1000})
	s.expect(Joined, "")
}

func TestAPumpDoesBoundedWorkAndAsksForAnother(t *testing.T) {
	s := playingLink(t)
	for range maxPerPump + 1 {
		s.last().coming = append(s.last().coming, linkRoom())
	}
	s.Pump(0)
	if len(s.last().coming) != 1 || s.wakes != 1 || s.Idle() != 0 {
		t.Errorf("%d messages wait, after %d wakes", len(s.last().coming), s.wakes)
	}
}

func TestClosingSaysLeaveFirst(t *testing.T) {
	for _, s := range []*scriptedLink{playingLink(t), newScriptedLink(t, "ws://a")} {
		s.Close()
		s.Close()
		s.expect(Ended, "")
		if _, ok := s.last().sent[len(s.last().sent)-1].(*protocol.Leave); !ok || !s.last().closed {
			t.Errorf("%v was sent", s.last().sent)
		}
	}
}
