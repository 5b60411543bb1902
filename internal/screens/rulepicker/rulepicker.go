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
	sets, at := Sets(folder, *id)
	return Picker{folder: folder, sets: sets, at: at, id: id}
}

// Sets returns the rule sets in the order of menus, and the place of the chosen one among them.
func Sets(folder config.RuleFolder, chosen string) (sets []config.RuleSet, at int) {
	sets = folder.All()
	slices.SortStableFunc(sets, func(a, b config.RuleSet) int { return Rank(a.ID) - Rank(b.ID) })
	at = slices.IndexFunc(sets, func(s config.RuleSet) bool { return strings.EqualFold(s.ID, chosen) })
	if at < 0 {
		// The chosen file is gone. It stays in the list, with an error that says so.
		return append(sets, folder.Named(chosen)), len(sets)
	}
	return sets, at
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

// About is [About] for the chosen rule set.
func (p *Picker) About(t *i18n.Translator) (string, scene.Tone) {
	return About(t, p.folder, p.Current())
}

// About describes a rule set, or says what is wrong with it.
func About(t *i18n.Translator, folder config.RuleFolder, set config.RuleSet) (string, scene.Tone) {
	if set.Err != nil {
		path := folder.Path() + string(filepath.Separator)
		return ui.Printable(strings.ReplaceAll(set.Err.Error(), path, "")), scene.Danger
	}
	return label.AboutRules(t, set.ID, set.Rules.Traits()), scene.Muted
}

// OpenEditor opens the Custom game screen for a match. use gets the rules that the player has made.
type OpenEditor func(use func(config.RuleSet) ui.Request) ui.Request

// Item returns the menu item that opens the editor.
func (open OpenEditor) Item(t *i18n.Translator, use func(config.RuleSet) ui.Request) ui.Item {
	return ui.Item{
		Label: t.Tr("Custom game…"), Help: t.Tr("Change the field, the pieces, the speed and the garbage, or add a twist."),
		Choose: func() ui.Request { return open(use) },
	}
}
