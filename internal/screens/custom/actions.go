package custom

import (
	"errors"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/base/disk"
	"minofall/internal/base/i18n"
	"minofall/internal/base/paste"
	"minofall/internal/files/config"
	"minofall/internal/game/challenge"
	"minofall/internal/game/rulediff"
	"minofall/internal/game/ruledraft"
	"minofall/internal/scene"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// This file has what the buttons do.

func (s *screen) footButtons() []ui.Button {
	t := s.env.Translator
	reset := ui.Button{Label: t.Tr("Reset"), Do: ui.Staying(s.reset), Dimmed: len(s.changed) == 0}
	if undo := s.undo; undo != nil {
		reset = ui.Button{Label: t.Tr("Undo"), Do: ui.Staying(func() { s.change(*undo) })}
	}
	return []ui.Button{
		{Label: t.Tr(s.Verb), Do: s.use, Tone: scene.Accent, Dimmed: len(s.clashes) > 0},
		{Label: t.Tr("Save as…"), Do: s.askForName},
		{Label: t.Tr("Copy"), Do: ui.Staying(s.copy)},
		{Label: t.Tr("Paste"), Do: ui.Staying(s.paste)},
		reset,
	}
}

// settled reports whether the rules are free of contradictions. If not, it goes to the row that made the first.
func (s *screen) settled() bool {
	if len(s.clashes) == 0 {
		return true
	}
	s.focusOn(s.draft.Latest(s.clashes[0].Keys))
	s.env.Feedback.Cue(sound.MenuBack)
	s.env.Notices.Inform(s.env.Tr("Two rules contradict each other. Change one of them first"))
	return false
}

// use hands the rules over. Changed ones get an ID of their own, so that they are never taken for their base.
func (s *screen) use() ui.Request {
	if !s.settled() {
		return ui.Stay()
	}
	s.remember()
	set := config.RuleSet{ID: s.draft.BaseID, Rules: s.rules}
	if len(s.changed) > 0 {
		set.ID = ui.Cut(set.ID, config.MaxRuleName-2) + config.ChangedMark
	}
	return s.Use(set)
}

func (s *screen) reset() {
	if len(s.changed) > 0 {
		s.replace(s.draft.Without(func(key string) bool { return slices.Contains(s.changed, key) }))
	}
}

func (s *screen) copy() {
	if s.settled() && s.env.Copy(s.inUse().SelfContained().String()) {
		s.env.Notices.Inform(s.env.Tr("Copied. A friend can paste it into their Custom game"))
	}
}

func (s *screen) paste() {
	text, ok := s.env.Paste()
	if !ok {
		return
	}
	d, err := ruledraft.Find(s.env.Tr("clipboard"), text)
	if err != nil {
		// Warnings wait their turn, so those of several tries would follow the player into the game.
		s.env.Notices.Advise(whyNotPasted(s.env.Translator, err))
		return
	}
	s.replace(d)
	s.env.Notices.Inform(s.env.Tr("Pasted. Undo brings back the game before"))
}

func whyNotPasted(t *i18n.Translator, err error) string {
	switch clash, clashes := errors.AsType[*core.ContradictionError](err); {
	case errors.Is(err, paste.ErrNothing):
		return t.Tr("There is no custom game on the clipboard")
	case errors.Is(err, ruledraft.ErrTooLong):
		return t.Trf("The text is too long for a custom game. The limit is {{.}} KB", ruledraft.MaxPasted>>10)
	case clashes:
		return t.Trf("Cannot paste: {{.}}", t.Tr(i18n.Msg(clash.Reason)))
	default:
		return t.Trf("Cannot paste: {{.}}", err.Error())
	}
}

// suggestedName saves a player with a pad from typing: it is that of their own base, or else a free one.
func (s *screen) suggestedName() string {
	if _, exists, _ := s.Rules.PathFor(s.draft.BaseID); exists {
		return s.draft.BaseID
	}
	for n := 1; ; n++ {
		name := s.env.Trf("My game {{.}}", n)
		if _, exists, _ := s.Rules.PathFor(name); !exists {
			return name
		}
	}
}

func (s *screen) askForName() ui.Request {
	if !s.settled() {
		return ui.Stay()
	}
	t := s.env.Translator
	var path string
	var exists bool
	return ui.Ask(s.env, ui.Prompt{
		Title: t.Tr("Save as…"), Detail: t.Tr("It will be among the rules of every mode."), Verb: t.Tr("Save"),
		Text: s.suggestedName(), Limit: config.MaxRuleName,
		Validate: func(name string) (err error) {
			path, exists, err = s.Rules.PathFor(name)
			switch {
			case errors.Is(err, config.ErrBuiltinName), challenge.PlaceOf(strings.TrimSuffix(name, ".toml")) >= 0:
				return errors.New(t.Tr("Built-in rules have that name. Choose another"))
			case err != nil:
				return errors.New(t.Trf("Type a name that has no dot in front, and none of {{.}}", `/ \ : * ? " < > |`))
			default:
				return nil
			}
		},
		Accept: func(name string) ui.Request {
			save := func() { s.toSave = path }
			if !exists {
				save()
				return ui.Stay()
			}
			return ui.Confirm(s.env, ui.Question{
				Title: t.Tr("Replace these rules?"), Detail: t.Trf("You already have rules named “{{.}}”.", name),
				Verb: t.Tr("Replace"), Do: save,
			})
		},
	})
}

// save writes a rule file, which then becomes the base.
func (s *screen) save(path string) {
	if err := s.Files.Save(path, s.textFor(path)); err != nil {
		s.env.Warn(s.env.Trf("Cannot save {{.}}", disk.FileError(path, err).Error()))
		return
	}
	if saved := s.Rules.FromFile(path); saved.Err == nil {
		s.change(s.rebased(saved))
		s.buttons.Focus = 0 // playing it is what comes next
		s.env.Notices.Inform(s.env.Trf("Saved as “{{.}}”", saved.ID))
	}
}

// textFor returns the shortest rule file that gives the present rules at a path. The base will not do if it is
// that very file, or rests on it. Nor will a built-in one whose name a file of the player's has taken.
func (s *screen) textFor(path string) string {
	for _, d := range []ruledraft.Draft{s.inUse(), s.inUse().SelfContained()} {
		if read, err := s.Rules.Try(path, d.String()); err == nil && len(rulediff.Compare(read, s.rules)) == 0 {
			return d.String()
		}
	}
	return s.rules.String()
}
