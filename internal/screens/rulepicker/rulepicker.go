// Package rulepicker is the menu item that chooses a rule set, for the screens that start games.
package rulepicker

import (
	"path/filepath"
	"slices"
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Picker chooses among the built-in rule sets and the player's own.
type Picker struct {
	folder config.RuleFolder
	sets   []config.RuleSet
	at     int
	id     *string
}

// New reads the rule files. id is the setting that remembers the choice.
func New(folder config.RuleFolder, id *string) Picker {
	p := Picker{folder: folder, sets: folder.All(), id: id}
	slices.SortStableFunc(p.sets, func(a, b config.RuleSet) int { return Rank(a.ID) - Rank(b.ID) })
	p.at = slices.IndexFunc(p.sets, func(s config.RuleSet) bool { return strings.EqualFold(s.ID, *id) })
	if p.at < 0 {
		// The chosen file is gone. It stays in the list, with an error that says so.
		p.at, p.sets = len(p.sets), append(p.sets, folder.Named(*id))
	}
	return p
}

// Rank puts the rule sets that most people play before the rest, which all rank alike.
func Rank(id string) int {
	first := []string{"modern", "league", "retro", "arcade"}
	if at := slices.Index(first, id); at >= 0 {
		return at
	}
	return len(first)
}

// Current returns the chosen rule set, which may be a broken one.
func (p *Picker) Current() config.RuleSet { return p.sets[p.at] }

// Item returns the menu item. It calls changed after each change.
func (p *Picker) Item(t *i18n.Translator, changed func()) ui.Item {
	it := ui.Item{Label: t.Tr("Rules"), Value: label.Rules(t, p.Current().ID), Adjust: func(step int) {
		p.at = (p.at + step + len(p.sets)) % len(p.sets)
		*p.id = p.Current().ID
		changed()
	}}
	if p.Current().Err != nil {
		it.Tone = scene.Danger
	}
	return it
}

// About describes the chosen rule set, or says what is wrong with it.
func (p *Picker) About(t *i18n.Translator) (string, scene.Tone) {
	set := p.Current()
	if set.Err != nil {
		folder := p.folder.Path() + string(filepath.Separator)
		return ui.Printable(strings.ReplaceAll(set.Err.Error(), folder, "")), scene.Danger
	}
	return label.AboutRules(t, set.ID, set.Rules.Traits()), scene.Muted
}
