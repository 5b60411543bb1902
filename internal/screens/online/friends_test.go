package online_test

import "testing"

// Only someone whose key the room has shown is offered a suggestion.
func TestAHostedRoomKnowsItsHostAndGuestsByKey(t *testing.T) {
	p := &party{T: t}
	host, invite := p.host()
	p.join("Bob", invite)
	p.await(host, "room", "Bob")
	for _, name := range []string{"Ann", "Bob"} {
		host.Click(name)
		p.await(host, "member", "Suggested attack", "Too few matches")
		host.Tap("Esc")
	}
}
