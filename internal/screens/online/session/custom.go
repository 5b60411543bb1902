package session

import (
	"minofall/internal/files/config"
	"minofall/internal/online/protocol"
)

// CustomGame returns what would open another room like this one, or nil unless its rules are in no file.
func (s *Session) CustomGame() *protocol.Configure {
	if !config.IsUnsaved(s.Room.Settings.Rules) {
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
