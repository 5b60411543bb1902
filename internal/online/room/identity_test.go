package room_test

import (
	"slices"
	"testing"

	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// visit is all that a client sent on one connection. It begins with a Hello and a Proof.
type visit struct {
	connection any
	messages   [][]byte
}

// visitedServer is a server at which Ann has opened a room, played, been cut off and restarted.
type visitedServer struct {
	*roomtest.Network
	ann, bob *roomtest.Peer
	// seen is every connection that was made to it meanwhile.
	seen []*visit
}

func visitServer(t *testing.T, name string, identity *protocol.Identity) *visitedServer {
	t.Helper()
	s := &visitedServer{Network: roomtest.New(t, 1)}
	s.Name = name
	s.Overhear = func(connection any, data []byte) {
		at := slices.IndexFunc(s.seen, func(v *visit) bool { return v.connection == connection })
		if at < 0 {
			at, s.seen = len(s.seen), append(s.seen, &visit{connection: connection})
		}
		s.seen[at].messages = append(s.seen[at].messages, data)
	}
	s.ann = s.EnterAs(identity, protocol.Hello{Name: "Ann", Identity: "Ann's", Create: s.Narrow(1)}, 30)
	s.bob = s.Enter(protocol.Hello{Name: "Bob"}, 30)
	s.Play(s.ann, s.bob)
	s.ann.Cut(500, true)
	s.Wait(1000)
	s.bob.TopOut()
	s.Finish(5000)
	s.ann.Restart(500)
	s.Wait(1000)
	s.Overhear = nil
	return s
}

// repeat sends a Hello, the answer to any challenge, and the rest. It fails if that gives Ann's place, name or key.
func (s *visitedServer) repeat(hello protocol.Hello, answer func(*protocol.Challenge) []byte, rest [][]byte) {
	s.Helper()
	conn, member, answered := s.Connect(0, func() int { return s.Now }), 0, false
	conn.Send(protocol.Encode(&hello))
	for range 20 {
		s.Wait(roomtest.Step)
		switch message, _ := conn.Next(); m := message.(type) {
		case *protocol.Challenge:
			conn.Send(answer(m))
		case *protocol.Refusal:
			answered = true
		case *protocol.Welcome:
			member, answered = m.Member, true
		case *protocol.Room:
			if got := m.Member(member); got.ID == 1 || got.Name == "Ann" || got.Key == s.ann.Identity().Key() {
				s.Fatalf("the Hello %+v gave %+v", hello, *got)
			}
		}
	}
	if !answered {
		s.Fatalf("the Hello %+v had no answer", hello)
	}
	for _, data := range rest {
		conn.Send(data)
	}
	conn.Send(protocol.Encode(&protocol.Leave{}))
	s.Wait(2 * roomtest.Step)
}

// repeatAll tries each of Ann's visits to a server on this one, in every way open to whoever saw them.
// It returns how many visits there were.
func (s *visitedServer) repeatAll(from *visitedServer, otherName string) (visits int) {
	s.Helper()
	ann, stranger := s.ann.Identity(), protocol.NewIdentity()
	asStranger := func(c *protocol.Challenge) []byte { return protocol.Encode(c.Answer(stranger, s.Name)) }
	// The other server can pass a challenge on to Ann, who signs it with that server's name. It can change the name too.
	passedOn := func(c *protocol.Challenge) []byte { return protocol.Encode(c.Answer(ann, otherName)) }
	renamed := func(c *protocol.Challenge) []byte {
		return protocol.Encode(&protocol.Proof{Server: s.Name, Signature: c.Answer(ann, otherName).Signature})
	}
	for _, v := range from.seen {
		seen, err := protocol.ReadHello(v.messages[0])
		if err != nil || seen.Name != "Ann" {
			continue
		}
		visits++
		asSeen, rest := func(*protocol.Challenge) []byte { return v.messages[1] }, v.messages[2:]
		for _, token := range []string{"", seen.Token, s.ann.Welcome.Token} {
			hello := *seen
			hello.Create, hello.Code, hello.Token = nil, roomtest.Code, token
			for _, answer := range []func(*protocol.Challenge) []byte{asSeen, asStranger, passedOn, renamed} {
				s.repeat(hello, answer, rest)
			}
			for _, key := range []string{"", stranger.Key()} {
				hello.Key = key
				s.repeat(hello, asStranger, rest)
			}
		}
	}
	return visits
}

func TestWhatAServerHasSeenTakesNoPlace(t *testing.T) {
	identity := protocol.NewIdentity()
	home, other := visitServer(t, "ws://home", identity), visitServer(t, "ws://other", identity)
	before := *home.ann.Self()
	repeatBoth := func() {
		t.Helper()
		if visits := home.repeatAll(other, other.Name) + home.repeatAll(home, other.Name); visits != 6 {
			t.Fatalf("%d visits were repeated, want three to each server", visits)
		}
	}
	repeatBoth()
	home.ann.Cut(60_000, true)
	repeatBoth() // while she is cut off, and then away
	home.Until("Ann's return", 60_000, home.ann.InRoom)
	home.Wait(500)
	if ann := home.ann; *ann.Self() != before || !ann.IsHost() || before.Wins != 1 || len(ann.Room.Members) != 2 {
		t.Errorf("Ann was %+v, and is back in the room %+v", before, ann.Room)
	}
}
