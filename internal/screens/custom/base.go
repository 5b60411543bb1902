package custom

import (
	"errors"

	"minofall/internal/files/config"
	"minofall/internal/game/ruledraft"
	"minofall/internal/scene"
	"minofall/internal/screens/rulepicker"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file finds and changes the rules that a draft starts from.

// lastDraft returns the last custom game. If its base is gone or broken, its changes go onto the usual rules.
func (s *screen) lastDraft() ruledraft.Draft {
	usual := s.Rules.Named(s.Usual)
	if usual.Err != nil {
		usual = s.Rules.Named("modern")
	}
	d := ruledraft.New(usual.ID, usual.Rules)
	id, changes := ruledraft.Split(s.Files.Last(func(text string) error {
		id, changes := ruledraft.Split(text)
		if id == "" {
			return errors.New("it names no base")
		}
		_, err := d.SetLines(changes)
		return err
	}))
	if id == "" {
		return d
	}
	if base := s.Rules.Named(id); base.Err == nil {
		d = ruledraft.New(base.ID, base.Rules)
	} else {
		s.env.Warn(s.env.Trf("Your changes are now on other rules. {{.}}", base.Err.Error()))
	}
	d, _ = d.SetLines(changes) // Last has checked them
	return d
}

// rebased returns the player's changes on another base. Delays and speeds stay the same to the player.
func (s *screen) rebased(base config.RuleSet) ruledraft.Draft {
	from, d := s.valuesOf(s.draft), ruledraft.New(base.ID, base.Rules)
	// The first pass brings over a changed tick rate or unit, on which the conversions of the second depend.
	for range 2 {
		to := s.valuesOf(d)
		for _, key := range s.draft.Changed() {
			row := s.rows[key]
			d, _ = d.Set(key, row.Convert(from, to)) // a value that is too great leaves the base's
			if unit, needed := row.UnitKey(from); needed {
				d, _ = d.Set(unit, from.Key(unit).Value)
			}
		}
	}
	return d
}

func (s *screen) baseItem() ui.Item {
	t := s.env.Translator
	return ui.Item{
		Label: t.Tr("Start from"), Value: label.Rules(t, s.draft.BaseID) + "  ›", Tone: scene.Accent,
		Help:   t.Tr("Any rule set, or a custom game that you saved. Your changes stay."),
		Choose: s.openBases,
	}
}

func (s *screen) openBases() ui.Request {
	sets, at := rulepicker.Sets(s.Rules, s.draft.BaseID)
	var items []ui.Item
	for _, set := range sets {
		it := ui.Item{Label: label.Rules(s.env.Translator, set.ID), Choose: func() ui.Request {
			if set.Err != nil {
				return ui.Refuse(s.env, set.Err)
			}
			s.change(s.rebased(set))
			s.openTab(0)
			return ui.Pop()
		}}
		it.Help, it.HelpTone = rulepicker.About(s.env.Translator, s.Rules, set)
		if set.Err != nil {
			it.Mark = scene.Danger
		}
		items = append(items, it)
	}
	return openList(s.env, "bases", "Start from", items, at)
}
