package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/base/job"
	"minofall/internal/files/config"
	"minofall/internal/files/positions"
	"minofall/internal/game/pattern"
	"minofall/internal/view/ui"
)

func (s *screen) askForName() ui.Request {
	t := s.env
	return ui.Ask(t, ui.Prompt{
		Title: t.Tr("Save the position"), Detail: t.Tr("Give it a name, in any language."),
		Text: s.name, Verb: t.Tr("Save"), Limit: positions.MaxName,
		Validate: func(name string) error {
			if name == "" {
				return errors.New(t.Tr("It needs a name."))
			}
			return nil
		},
		Accept: func(name string) ui.Request {
			s.save(name, false)
			return ui.Stay()
		},
	})
}

// pendingSave is a revision on its way to the disk.
type pendingSave struct {
	name     string
	revision int
	write    *job.Job[struct{}]
}

func (s *screen) save(name string, replace bool) {
	position := positions.Position{Name: name, Saved: s.Clock(), Rules: s.rules.ID, Pages: slices.Clone(s.pages)}
	// Rules that are not built in are stored whole, so that the position outlives their file.
	if builtin, err := core.Builtin(s.rules.ID); err != nil || builtin.String() != s.rules.Rules.String() {
		position.RuleFile = s.rules.Rules.String()
	}
	s.saving = &pendingSave{name, s.revision, s.Positions.Save(position, replace)}
}

// finishSave reports on a save once the disk has answered.
func (s *screen) finishSave() ui.Request {
	if s.saving == nil {
		return ui.Stay()
	}
	result, done := s.saving.write.Take()
	if !done {
		return ui.Stay()
	}
	t, name, revision, err := s.env, s.saving.name, s.saving.revision, result.Err
	s.saving = nil
	switch {
	case errors.Is(err, positions.ErrNameTaken):
		return ui.Confirm(t, ui.Question{
			Title: t.Tr("Replace the saved position?"), Detail: name,
			Verb: t.Tr("Replace"), Do: func() { s.save(name, true) },
		})
	case err != nil:
		t.Warn(t.Trf("Cannot save {{.}}", name+": "+err.Error()))
	default:
		s.name, s.saved = name, revision
		t.Log.Info("position saved")
		s.showSavedUntil = t.Now + 2000 // under the title, which a notice would cover
	}
	return ui.Stay()
}

// contentsOf readies a saved position for editing, or says what is wrong with it.
func contentsOf(p *positions.Position) (contents, error) {
	rules, err := core.Builtin(p.Rules)
	if p.RuleFile != "" {
		rules, err = core.ParseRules(core.RuleFile{Name: "its rules", Text: []byte(p.RuleFile), Baseline: true}, nil)
	}
	if err != nil {
		return contents{}, err
	}
	c := contents{name: p.Name, rules: config.RuleSet{ID: p.Rules, Rules: rules}, pages: slices.Clone(p.Pages)}
	for i := range c.pages {
		page := &c.pages[i]
		page.Queue, page.Hold = strings.ToUpper(page.Queue), strings.ToUpper(page.Hold)
		page.Bag = strings.ToUpper(page.Bag)
	}
	return c, c.check()
}

// check says why the pages do not suit the rules, if they do not.
func (c *contents) check() error {
	traits := c.rules.Rules.Traits()
	outside := func(cell [2]int) bool {
		return cell[0] < 0 || cell[0] >= traits.Width || cell[1] < 0 || cell[1] >= traits.Rows
	}
	for i, page := range c.pages {
		setup := page.Setup(c.rules.Rules)
		setup.QueueEnds, setup.Board = false, page.Board // full rows must fit too
		_, err := core.New(setup)
		if piece := page.Piece; piece != nil && (len(piece.Cells) != 4 || slices.ContainsFunc(piece.Cells, outside)) {
			err = errors.New("its piece is not four cells of the field")
		}
		if err == nil && page.Pattern != "" {
			_, err = pattern.Parse(page.Pattern)
		}
		if err := cmp.Or(err, page.Goal.Check()); err != nil {
			return fmt.Errorf("page %d: %w", i+1, err)
		}
	}
	return nil
}
