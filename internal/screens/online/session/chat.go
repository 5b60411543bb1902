package session

import (
	"slices"
	"strings"

	"minofall/internal/files/config"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// talk is the player's side of the chat.
type talk struct {
	// Draft is the line that is being typed. Every screen of the room shows the same one.
	Draft ui.Field
	// mutedIDs is the muted members who have no key to be remembered by.
	mutedIDs []int
}

// noteChat saves a change of name, and gives back a line that was not sent as soon as there is room for it.
func (s *Session) noteChat() {
	if s.NewName != "" {
		s.Deps.Choice.Name, s.NewName = s.NewName, ""
		s.Deps.Save()
	}
	if s.Draft.Text() != "" {
		return
	}
	if text, ok := s.TakeUnsent(); ok {
		s.Draft.SetText(text)
		// The caret goes to the end, or the next letter would replace the whole line.
		s.Draft.Handle(s.Env, control.Input{Kind: control.Press, Command: control.Last})
	}
}

// SendDraft sends the line that was typed, or keeps it and says why it cannot go.
func (s *Session) SendDraft() {
	switch {
	case s.Type(s.Draft.Text()):
		s.Draft.SetText("")
	case !s.InRoom():
		s.Env.Warn(s.Env.Tr("The line is kept until the connection is back"))
	}
}

// IsMuted reports whether the player has muted one member.
func (s *Session) IsMuted(member int, key string) bool {
	return slices.Contains(s.mutedIDs, member) || (key != "" && strings.Contains(s.Deps.Choice.Muted, key))
}

// ToggleMute mutes a member, or lets them be heard again. One who has a key stays muted in later rooms.
func (s *Session) ToggleMute(m *protocol.Member) {
	keys := strings.Fields(s.Deps.Choice.Muted)
	switch {
	case s.IsMuted(m.ID, m.Key):
		s.mutedIDs = slices.DeleteFunc(s.mutedIDs, func(id int) bool { return id == m.ID })
		keys = slices.DeleteFunc(keys, func(key string) bool { return key == m.Key })
	case m.Key == "" || config.CheckMuted(m.Key) != nil:
		s.mutedIDs = append(s.mutedIDs, m.ID)
	default:
		keys = append(keys[max(len(keys)-config.MaxMuted+1, 0):], m.Key)
	}
	s.Deps.Choice.Muted = strings.Join(keys, " ")
	s.Deps.Save()
}

// Hears reports whether a line is to be shown. Muting hides changes of name too, since a name can carry a message.
func (s *Session) Hears(line *client.Line) bool {
	if line.Member == s.Welcome.Member || (!line.Said() && line.Kind != client.Renamed) {
		return true
	}
	return !s.Deps.Choice.MuteAll && !s.IsMuted(line.Member, line.Key)
}

// LastSaid returns the latest phrase that is to be shown, or with typed set the latest phrase or typed line.
// It may return nil.
func (s *Session) LastSaid(typed bool) *client.Line {
	for i := len(s.Chat) - 1; i >= 0; i-- {
		line := &s.Chat[i]
		if (line.Kind == client.Phrase || (typed && line.Kind == client.Typed)) && s.Hears(line) {
			return line
		}
	}
	return nil
}
