package seat

import (
	"fmt"

	"minofall/core"
)

// comboBroken reports whether the latest piece ended a combo. Until two pieces in a row
// have cleared lines there is none to end, so an awkward first piece loses nothing.
func comboBroken(s *Seat) bool {
	return s.stats.LongestCombo > 0 && s.game.Status().Clears == 0 || completed(s)
}

// RulesFor returns a rule set as the mode plays it: the same, unless the mode has a field of its own width.
func (m Mode) RulesFor(rules *core.Rules) (*core.Rules, error) {
	width := m.Spec().width
	if width == 0 || rules == nil {
		return rules, nil
	}
	if rules.Traits().Big {
		width *= 2
	}
	return rules.With(string(m), fmt.Sprintf("field.width = %d\ngarbage.hole_width = 1", width))
}
