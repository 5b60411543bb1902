package session

import "minofall/internal/online/protocol"

// Rating returns a member's rating among friends and its change tonight, from the matches that this computer has
// seen. A computer, a stranger and a person with no key have none. It is cheap enough for every frame.
func (s *Session) Rating(m *protocol.Member) (rating, change int, rated bool) {
	return s.Deps.Store.Friends().Tonight(m.Key, s.Deps.Now())
}
