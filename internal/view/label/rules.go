package label

import (
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/challenge"
	"minofall/internal/view/ui"
)

// builtin returns a built-in rule set's name and description as messages, so that they
// are translated. A test checks that they match the rule files.
func builtin(id string) (name, about i18n.Msg) {
	switch id {
	case "modern":
		return "Modern", "Seven-bag, hold, wall kicks and T-spins: the game as it is played today."
	case "league":
		return "League", "Today's competitive rules: spins for every piece, combos that multiply, and surge."
	case "wide":
		return "Wide", "A field of 20 by 30, where bright pieces settle into grey stone."
	case "compact":
		return "Compact", "A low field, where each piece enters anywhere and any way up."
	case "ladder":
		return "Ladder", "Fifteen speeds to climb, from any rung and any pile of rubble."
	case "plain":
		return "Plain", "Ten points a line, with pieces that hang from their top cell."
	case "paper":
		return "Paper", "Coloured pieces on a white page, at one unhurried speed."
	case "retro":
		return "Retro", "The 1989 console game, at its own frame rate and with its own timing."
	case "arcade":
		return "Arcade", "The 1998 arcade game: 999 levels, instant gravity, and a grade at the end."
	default:
		return "", ""
	}
}

// Rules names a rule set. A player's own goes by its file's name, since two files may give the same name inside.
func Rules(t *i18n.Translator, id string) string {
	if name, _ := builtin(id); name != "" {
		return t.Tr(name)
	}
	if base, changed := strings.CutSuffix(id, config.ChangedMark); changed && !config.IsUnsaved(base) {
		return t.Trf("{{.}}, changed", Rules(t, base))
	}
	if name := challenge.NameOf(id); name != "" {
		return t.Tr(name)
	}
	return ui.Printable(id)
}

// AboutRules describes a rule set.
func AboutRules(t *i18n.Translator, id string, traits core.Traits) string {
	if _, about := builtin(id); about != "" {
		return t.Tr(about)
	}
	return Join(traits.Name, traits.Description)
}

// OwnTiming says which of the player's handling a rule set overrides, or returns "".
func OwnTiming(t *i18n.Translator, id string, traits core.Traits) string {
	switch {
	case traits.OwnRepeat && traits.OwnSoftDrop:
		return t.Trf("{{.}} has its own DAS, ARR and soft-drop speed.", Rules(t, id))
	case traits.OwnRepeat:
		return t.Trf("{{.}} has its own DAS and ARR.", Rules(t, id))
	case traits.OwnSoftDrop:
		return t.Trf("{{.}} has its own soft-drop speed.", Rules(t, id))
	default:
		return ""
	}
}
