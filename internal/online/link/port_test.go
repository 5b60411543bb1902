package link

import (
	"testing"

	"minofall/internal/online/protocol"
)

func TestAnInviteWithNoPortTriesTheDefaultOneToo(t *testing.T) {
	for name, fail := range map[string]func(*scriptedLink){
		"refused":    func(s *scriptedLink) { s.last().err = &Failure{Message: NothingListening} },
		"a web site": func(s *scriptedLink) { s.last().err = &Failure{Message: NotAServer} },
		"a firewall": func(s *scriptedLink) { s.pass(5000) },
	} {
		s := newScriptedLink(t, "ws://[::1]")
		fail(s)
		s.hear()
		s.hear(linkWelcome(), linkRoom())
		s.expect(Joined, "")
		if got := s.Invite().Server; len(s.conns) != 2 || got != "ws://[::1]:47470" || len(s.last().sent) == 0 {
			t.Errorf("%s: %d connections led to %s", name, len(s.conns), got)
		}
	}
}

func TestNoOtherPortIsTriedIfTheAddressIsExactOrAServerAnswers(t *testing.T) {
	nothing := &Failure{Message: NothingListening}
	for server, err := range map[string]error{
		"ws://host:80": nothing, "wss://host": nothing, "ws://host/blocks": nothing,
		"ws://host": &protocol.Refusal{Reason: protocol.ServerFull},
	} {
		s := newScriptedLink(t, server)
		s.last().err = err
		s.hear()
		if len(s.conns) != 1 || s.State() != Ended {
			t.Errorf("%s was dialled %d times", server, len(s.conns))
		}
	}
}
