package session

import "minofall/internal/online/client"

// terms is the rules and the rounds that the room had when a match was its latest.
type terms struct {
	match           *client.Match
	rules           string
	edition, rounds int
}

func (s *Session) terms() terms {
	return terms{match: s.Match, rules: s.Room.Settings.Rules, edition: s.Room.Edition, rounds: s.Room.Settings.Rounds}
}

func (s *Session) noteTerms() {
	if s.played.match != s.Match {
		s.played = s.terms()
	}
}

// TermsChanged reports whether the room's rules or rounds have changed since the latest match began.
func (s *Session) TermsChanged() bool { return s.Match != nil && s.played != s.terms() }
