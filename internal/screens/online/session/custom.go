package session

import (
	"strings"

	"minofall/internal/files/config"
	"minofall/internal/online/protocol"
)

// IsCustom reports whether a room has a custom game that is in no file.
func IsCustom(room protocol.Settings) bool { return strings.HasSuffix(room.Rules, config.ChangedMark) }

// CustomGame returns what would open another room like this one, if it [IsCustom]. Otherwise it returns nil.
func (s *Session) CustomGame() *protocol.Configure {
	if !IsCustom(s.Room.Settings) {
		return nil
	}
	rules, err := s.RoomRules()
	if err != nil {
		return nil
	}
	c := &protocol.Configure{Settings: s.Room.Settings}
	c.SetRuleFile(rules)
	return c
}
