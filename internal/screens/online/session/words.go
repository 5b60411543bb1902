package session

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/view/label"
)

// MemberName names a member as the next match will, where computers of one strength get letters in the room's order.
func (s *Session) MemberName(m *protocol.Member) string {
	players, index := []seat.Player{{Name: m.Name, Strength: m.Strength}}, 0
	for _, other := range s.Room.Members {
		switch p := (seat.Player{Name: other.Name, Strength: other.Strength}); {
		case other.ID < m.ID:
			players, index = slices.Insert(players, index, p), index+1
		case other.ID > m.ID:
			players = append(players, p)
		}
	}
	return label.Among(s.Env.Translator, players, index)
}

// ToneOf marks the player's own name among the members'.
func (s *Session) ToneOf(member int) scene.Tone {
	if member == s.Welcome.Member {
		return scene.Accent
	}
	return scene.NoTone
}

// RoomRulesName names a room's rules, so that the host's own cannot pass for built-in ones.
func RoomRulesName(t *i18n.Translator, s protocol.Settings) string {
	if s.Own && !config.IsUnsaved(s.Rules) {
		return t.Trf("{{.}} (own rules)", s.Rules)
	}
	return label.Rules(t, s.Rules)
}

// SidesName says who plays whom.
func SidesName(teams bool) i18n.Msg {
	if teams {
		return "Two teams"
	}
	return "All against all"
}

// ListedName says how a room is found.
func ListedName(listed bool) i18n.Msg {
	if listed {
		return "Listed"
	}
	return "By code"
}

// AboutRoom sums a room's settings up in a line.
func AboutRoom(t *i18n.Translator, s protocol.Settings) string {
	format := SidesName(s.Teams)
	if s.Format != protocol.AllAtOnce {
		format, _ = AboutFormat(s.Format)
	}
	return label.Join(RoomRulesName(t, s), label.Goal(t, seat.Versus, s.Rounds), t.Tr(format))
}

// SeatsTaken says how full a room is.
func SeatsTaken(t *i18n.Translator, players, seats int) string {
	return t.Trf("{{.Players}} of {{.Seats}} seats", i18n.Args{"Players": players, "Seats": seats})
}

// Seated returns the members who will play the next match, or those who will watch it.
func Seated(room *protocol.Room, watching bool) []protocol.Member {
	return slices.DeleteFunc(slices.Clone(room.Members), func(m protocol.Member) bool { return m.Watching != watching })
}

func (s *Session) onlyBotsPlayOn() bool {
	if s.Match == nil || s.Match.Battle().Over() {
		return false
	}
	b := s.Match.Battle()
	for seat, p := range b.Setup().Players {
		if !p.IsBot() && !b.Seat(seat).Over() {
			return false
		}
	}
	return true
}

// isAbsent reports whether the next match starts without a player.
func (s *Session) isAbsent(m protocol.Member) bool {
	row := s.Evening().Row(m.ID)
	return m.Away || (row != nil && row.Doing == protocol.Resting)
}

// WaitingFor says why the match has not started.
func (s *Session) WaitingFor() (string, scene.Tone) {
	t, players := s.Env.Translator, slices.DeleteFunc(Seated(&s.Room, false), s.isAbsent)
	oneTeam := !slices.ContainsFunc(players, func(m protocol.Member) bool { return m.Team != players[0].Team })
	cut := slices.IndexFunc(players, func(m protocol.Member) bool { return m.Cut })
	unready := slices.DeleteFunc(slices.Clone(players), func(m protocol.Member) bool { return m.Ready })
	switch {
	case s.State() == link.Cut && s.Reply() != "":
		return s.ReplyWords(), scene.Danger
	case s.State() == link.Cut:
		words, left := s.CutWords(false)
		return t.Trf(words, left.String()), scene.Danger
	case s.Evening().Running:
		return s.aboutTurn()
	case s.Evening().StartsAt != 0:
		return s.aboutTimer()
	case s.Room.Playing && s.onlyBotsPlayOn():
		return t.Tr("Only computers play on. They stop when everyone is ready."), scene.Muted
	case s.Room.Playing:
		return t.Tr("A match is being played."), scene.Muted
	case s.Doing() == protocol.Resting:
		return t.Tr("You are sitting out. Say Ready to play."), scene.Gold
	case len(players) < 2 && len(Seated(&s.Room, false)) >= 2:
		return t.Tr("Waiting for those who are away or sitting out."), scene.Gold
	case len(players) < 2 && s.IsHost():
		return t.Tr("A match needs two. Share the invite, or add a computer."), scene.Gold
	case len(players) < 2:
		return t.Tr("A match needs two players."), scene.Gold
	case s.Room.Settings.Teams && oneTeam:
		return t.Tr("Each team needs a player."), scene.Gold
	case cut >= 0:
		return t.Trf("Waiting for {{.}} to reconnect.", s.MemberName(&players[cut])), scene.Gold
	case len(unready) == 0:
		return t.Tr("Waiting for the host to start."), scene.Muted
	case len(unready) > 1:
		return t.Trf("Waiting for {{.}} players to be ready.", len(unready)), scene.Muted
	case unready[0].ID == s.Welcome.Member:
		return t.Tr("The match starts when you are ready."), scene.Good
	default:
		return t.Trf("Waiting for {{.}} to be ready.", s.MemberName(&unready[0])), scene.Muted
	}
}
