package session

import (
	"fmt"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
)

// AboutFormat returns a format's name, and a line on what it means.
func AboutFormat(f protocol.Format) (name, about i18n.Msg) {
	switch f {
	case protocol.WinnerStays:
		return "Winner stays", "Two play, and the next in line takes on the winner."
	case protocol.RoundRobin:
		return "Round robin", "Everyone plays everyone once, with several matches at a time."
	case protocol.Bracket:
		return "Knockout", "Each winner goes on to the next round, until one is left."
	default:
		return "Everyone at once", "All the players are in one match, and score by their places."
	}
}

// AboutChampion says who has won the round robin or the bracket, or returns "".
func (s *Session) AboutChampion() string {
	switch champion := s.Evening().Champion; {
	case champion == 0:
		return ""
	case s.Room.Settings.Format == protocol.Bracket:
		return s.Env.Trf("{{.}} wins the knockout", s.NameOf(champion))
	default:
		return s.Env.Trf("{{.}} wins the round robin", s.NameOf(champion))
	}
}

// aboutTimer counts the host's timer down.
func (s *Session) aboutTimer() (string, scene.Tone) {
	left := scene.Clock(1000 * s.secondsUntil(s.Evening().StartsAt)).String()
	if self := s.Self(); self != nil && !self.Ready && !self.Watching {
		return s.Env.Trf("Play starts in {{.}}. Say Ready to take part.", left), scene.Gold
	}
	return s.Env.Trf("Play starts in {{.}}, or once everyone is ready.", left), scene.Good
}

// aboutTurn says what comes next for the player, while a format in pairs is running.
func (s *Session) aboutTurn() (string, scene.Tone) {
	t, e, doing := s.Env.Translator, s.Evening(), s.Doing()
	inLine := slices.Index(e.Queue, s.Welcome.Member)
	switch call := s.Call(); {
	case call != nil:
		args := i18n.Args{"Name": s.NameOf(call.Opponent(s.Welcome.Member)), "Seconds": s.secondsUntil(call.StartsAt)}
		return t.Trf("You play {{.Name}} in {{.Seconds}} s", args), scene.Gold
	case doing == protocol.Resting && e.ForfeitsAt != 0 && s.matchesLeft() > 0:
		return t.Trf("Say Ready within {{.}} s, or you forfeit.", s.secondsUntil(e.ForfeitsAt)), scene.Danger
	case doing == protocol.Resting:
		return t.Tr("You are sitting out. Say Ready to play."), scene.Gold
	case e.ForfeitsAt != 0:
		return t.Trf("Those who are away have {{.}} s to come back.", s.secondsUntil(e.ForfeitsAt)), scene.Gold
	case doing == protocol.NextUp:
		return t.Tr("You play the winner"), scene.Good
	case doing == protocol.Playing:
		return t.Tr("The match goes on"), scene.Muted
	case doing == protocol.Spectating:
		return t.Tr("You are a spectator"), scene.Muted
	case doing == protocol.Out:
		return t.Tr("You have no more to play"), scene.Muted
	case inLine >= 0:
		return t.Trf("You are #{{.}} in line", inLine+1), scene.Muted
	case s.Room.Settings.Format == protocol.RoundRobin:
		left := i18n.Plural{One: "You have {{.}} match to play", Other: "You have {{.}} matches to play"}
		return t.Trn(left, s.matchesLeft()), scene.Muted
	default:
		return t.Tr("Waiting for your opponent"), scene.Muted
	}
}

// matchesLeft counts the player's pairings that are still to be decided.
func (s *Session) matchesLeft() (left int) {
	for _, p := range s.Evening().Pairings {
		if !p.Decided() && p.Has(s.Welcome.Member) {
			left++
		}
	}
	return left
}

// AboutLive gives the score of the pair that the player follows, or returns "".
func (s *Session) AboutLive() string {
	at := s.LiveIndex()
	if at < 0 || len(s.Evening().Matches[at].Members) != 2 {
		return ""
	}
	live := &s.Evening().Matches[at]
	first, second := s.NameOf(live.Members[0]), s.NameOf(live.Members[1])
	return fmt.Sprintf("%s %d–%d %s", first, live.Score[0], live.Score[1], second)
}
