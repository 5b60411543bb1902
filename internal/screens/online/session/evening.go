package session

import (
	"cmp"
	"errors"
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// InPairs reports whether the room's format is played in pairs, so that others play while the player waits.
func (s *Session) InPairs() bool { return s.Room.Settings.Format != protocol.AllAtOnce }

// Doing returns what the room takes the player to be doing.
func (s *Session) Doing() protocol.Doing {
	if row := s.Evening().Row(s.Welcome.Member); row != nil {
		return row.Doing
	}
	if self := s.Self(); self == nil || self.Watching {
		return protocol.Spectating
	}
	return protocol.Waiting
}

// Call returns the pairing to which the player has been called, or nil.
func (s *Session) Call() *protocol.Pairing { return s.Evening().CallOf(s.Welcome.Member) }

// Live returns the match that the player follows, if it is under way. Otherwise it returns nil.
func (s *Session) Live() *client.Match {
	if s.Match == nil || s.Match.Complete() {
		return nil
	}
	return s.Match
}

// LiveIndex returns the index of the session's match in the evening's Matches, or -1.
func (s *Session) LiveIndex() int {
	return slices.IndexFunc(s.Evening().Matches, func(m protocol.LiveMatch) bool {
		return s.Match != nil && m.Match == s.Match.Number()
	})
}

// CanSwitch reports whether there is another match that the player may watch.
func (s *Session) CanSwitch() bool {
	return len(s.Evening().Matches) > 1 && s.Evening().MatchOf(s.Welcome.Member) == nil
}

// Switch asks for the match that is one step before or after the session's.
func (s *Session) Switch(step int) ui.Request {
	if matches := s.Evening().Matches; len(matches) > 0 {
		s.Env.Feedback.Cue(sound.MenuMove)
		s.Watch(matches[(max(s.LiveIndex(), 0)+step+len(matches))%len(matches)].Match)
	}
	return ui.Stay()
}

// WatchAny asks for a match that is under way, once the session's own has ended.
func (s *Session) WatchAny() {
	if matches := s.Evening().Matches; s.Live() == nil && s.LiveIndex() < 0 && len(matches) > 0 && s.left != s.Match {
		s.left = s.Match
		s.Watch(matches[0].Match)
	}
}

// SetMeanwhile tells the room how the player spends the wait, now or once the connection is back.
func (s *Session) SetMeanwhile(doing protocol.Doing) {
	if s.HasEvening() {
		s.SendSoon(&protocol.Meanwhile{Doing: doing})
		s.SendDelayed()
	}
}

// StopQuestion asks the host before a match is stopped. then says where to go afterwards.
func (s *Session) StopQuestion(live *protocol.LiveMatch, then func() ui.Request) ui.Question {
	t, number := s.Env.Translator, live.Match
	detail := t.Tr("It counts for nobody.")
	if s.Evening().Running {
		detail = t.Tr("It counts for nobody. Both players sit out until they say Ready.")
	}
	return ui.Question{
		Title: t.Tr("Stop the match?"), Detail: detail, Warning: s.MatchName(live), Verb: t.Tr("Stop the match"),
		Then: func() ui.Request {
			s.Stop(number)
			return then()
		},
	}
}

// RoomRules returns the rules of the room's next match.
func (s *Session) RoomRules() (*core.Rules, error) {
	switch settings, text := s.Room.Settings, s.OwnRules(); {
	case !settings.Own:
		return core.Builtin(settings.Rules)
	case text != "":
		return core.ParseRules(core.RuleFile{Name: settings.Rules, Text: []byte(text), Baseline: true}, nil)
	case s.HasEvening():
		return nil, errors.New(s.Env.Tr("The rules are on their way."))
	case s.Match != nil && s.Match.Journal().Header.RulesID == settings.Rules:
		return s.Match.Battle().Setup().Rules, nil
	default:
		return nil, errors.New(s.Env.Tr("This older server sends the host's own rules only with a match"))
	}
}

// announced is what the player has last been told of the evening.
type announced struct {
	// call and timer are the times at which the player's call and the host's timer run out, or zero.
	call, timer int
	champion    int
}

// announce tells the player of a call or a timer, whichever screen is on top, and logs a winner.
func (s *Session) announce() {
	e, before := s.Evening(), s.announced
	s.announced = announced{timer: e.StartsAt, champion: e.Champion}
	if call := s.Call(); call != nil {
		s.announced.call = call.StartsAt
	}
	switch now := s.announced; {
	case now.call != 0 && now.call != before.call:
		opponent := s.NameOf(s.Call().Opponent(s.Welcome.Member))
		s.Env.Log.Info("called", "opponent", opponent)
		s.Env.Feedback.Cue(sound.Level)
		if !s.ShowsCall {
			s.Env.Notices.Inform(s.Env.Trf("It is your turn to play {{.}}", opponent))
		}
	case now.timer != 0 && now.timer != before.timer:
		s.Env.Feedback.Cue(sound.Countdown)
		s.Env.Notices.Inform(s.Env.Tr("The host has started the timer"))
	case now.champion != 0 && now.champion != before.champion:
		s.Env.Log.Info("champion", "name", s.NameOf(e.Champion))
	}
}

// untilNextSecond returns the milliseconds until a countdown on show changes. With none, it is a whole second.
func (s *Session) untilNextSecond() int {
	const second = 1000
	e := s.Evening()
	return (s.Until(cmp.Or(s.announced.call, e.StartsAt, e.ForfeitsAt))+second-1)%second + 1
}

// secondsUntil rounds up, so that a countdown shows zero only once it has run out.
func (s *Session) secondsUntil(at int) int { return (s.Until(at) + 999) / 1000 }

// NameOf names a member, or one who has left and still has a row of the table.
func (s *Session) NameOf(member int) string {
	if m := s.Room.Member(member); m != nil {
		return s.MemberName(m)
	}
	if row := s.Evening().Row(member); row != nil {
		return s.MemberName(&protocol.Member{ID: member, Name: row.Name, Strength: row.Strength})
	}
	return s.Env.Tr("Gone")
}

// MatchName says who plays in a match.
func (s *Session) MatchName(live *protocol.LiveMatch) string {
	if len(live.Members) > 2 {
		return s.Env.Trf("{{.}} players", len(live.Members))
	}
	return s.Env.Trf("{{.A}} v {{.B}}", i18n.Args{"A": s.NameOf(live.Members[0]), "B": s.NameOf(live.Members[1])})
}
