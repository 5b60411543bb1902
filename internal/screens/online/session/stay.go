package session

import (
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/files/stay"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
)

// noted is what the store was last told of the room, and when by Env.Now.
type noted struct {
	token    string
	settings protocol.Settings
	rules    string
	at       int
}

// noteStay keeps the note by which the game can offer to come back, if it is killed.
func (s *Session) noteStay(host string) {
	const renewEvery = int(stay.RenewEvery / time.Millisecond)
	now := noted{token: s.Welcome.Token, at: s.noted.at}
	if s.Hosted != nil { // only a host's note holds the room's game
		now.settings, now.rules = s.Room.Settings, s.OwnRules()
	}
	if !s.Welcome.Kept || (now == s.noted && s.Env.Now < s.noted.at+renewEvery) {
		return
	}
	now.at = s.Env.Now
	s.noted = now
	if s.Hosted != nil {
		s.Deps.Store.KeepStay(stay.Note{Keys: s.Hosted.keys, Port: s.Hosted.Port, Custom: s.CustomGame()})
	} else {
		s.Deps.Store.KeepStay(stay.Note{Invite: s.Dialled().String(), Token: s.Welcome.Token, Host: host})
	}
}

// ReplyWords takes the place of CutWords while the link that is Cut has a Reply.
func (s *Session) ReplyWords() string {
	return s.Env.Trf("Cut off. Send the host this code: {{.}}", s.Reply())
}

// CutWords says what is happening while the link is Cut. The number goes in the message's place for one.
func (s *Session) CutWords(hasSeat bool) (i18n.Msg, scene.Number) {
	seconds := s.SecondsLeft()
	minutes := scene.Count((seconds + 59) / 60)
	switch s.Outage() {
	case link.Lasting:
		return "Cut off. Your place is kept. Trying for {{.}} min more…", minutes
	case link.HostAsleep:
		return "The host may be asleep. Trying for {{.}} min more…", minutes
	case link.HostStopped:
		return "The host's game has stopped. Waiting {{.}} s for it…", scene.Count(seconds)
	default:
		if hasSeat {
			return "The connection is cut. Play on: {{.}} s to get it back", scene.Count(seconds)
		}
		return "The connection is cut. Trying for {{.}} s more…", scene.Count(seconds)
	}
}
