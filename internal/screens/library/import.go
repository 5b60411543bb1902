package library

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// importScreen shows an import's progress, and then what was refused and why.
type importScreen struct {
	ui.Base
	*Importer
	// watch opens the game, if just one file was given.
	watch func(path string) ui.Request
	// done says that the work has ended, and asked that the player has had the chance to give their name.
	done, asked bool

	panel ui.Panel
	list  ui.List
}

// NewImport returns the screen of an importer's work.
func NewImport(importer *Importer, watch func(path string) ui.Request) ui.Screen {
	return &importScreen{Importer: importer, watch: watch}
}

// IsImport reports whether a screen came from NewImport.
func IsImport(s ui.Screen) bool {
	_, is := s.(*importScreen)
	return is
}

func (s *importScreen) Name() string {
	if s.done {
		return "imported"
	}
	return "importing"
}

func (s *importScreen) Close() { s.unseen = !s.done }

func (s *importScreen) Update(int) ui.Request {
	choices, r := s.store.ImportChoices(), &s.report
	s.done = s.job == nil && choices != nil
	switch names := byFrequency(r.names); {
	case !s.done:
	case !choices.Asked && !s.asked && len(names) > 0:
		s.asked = true
		return ui.Unasked(ui.Push(newNameQuestion(s.env, s.store, names)))
	case r.added+r.known == 1 && r.refused == 0 && s.watch != nil:
		watch := s.watch
		s.watch = nil
		return ui.PopThen(watch(r.last))
	}
	return ui.Stay()
}

func (s *importScreen) Handle(in control.Input) ui.Request {
	if s.done && len(s.report.problems) > 0 {
		s.list.Move(s.env, in, len(s.report.problems))
		return ui.Stay()
	}
	return s.panel.Handle(s.env, in)
}

func (s *importScreen) Draw(c *ui.Canvas) {
	switch {
	case !s.done:
		s.drawProgress(c)
	case len(s.report.problems) == 0:
		s.panel.Dialog(c, ui.Dialog{
			Title: c.Tr("Import"), Detail: c.Tr("Imported games are in Replays. They are never ranked."),
			Warning: s.Summary(),
			Buttons: []ui.Button{{Label: c.Tr("Done"), Tone: scene.Accent, Do: ui.Pop}},
		})
		c.OnBack("Back", ui.Pop)
	default:
		s.drawProblems(c)
	}
}

func (s *importScreen) drawProgress(c *ui.Canvas) {
	s.panel.Dialog(c, ui.Dialog{
		Title: c.Tr("Importing…"), Detail: c.Tr("You can hide this, and the import will go on."),
		Progress: func(c *ui.Canvas, bar ui.Box) {
			if s.job != nil {
				c.Meter(bar, s.job.Progress(), scene.Accent)
			}
		},
		Buttons: []ui.Button{{Label: c.Tr("Hide"), Do: ui.Pop}, {Label: c.Tr("Stop"), Do: ui.Staying(s.Stop)}},
	})
	c.OnBack("Hide", ui.Pop)
}

func (s *importScreen) drawProblems(c *ui.Canvas) {
	page, name, why := c.Page(c.Tr("Import")), ui.Body().Strong(), ui.Small().In(scene.Gold).Wrapped()
	c.Line(&page, s.Summary(), ui.Heading())
	page.CutTop(ui.SmallGap, 0)
	room := c.Card(page, c.Tr("NOT IMPORTED"))
	pitch := name.LineHeight() + 2*why.LineHeight() + 2*ui.SmallGap
	s.list.Draw(c, room, pitch, len(s.report.problems), true, func(i int, row ui.Box) {
		p := &s.report.problems[i]
		row = row.Inset(ui.Gap, 2)
		what := c.Shorten(ui.Printable(p.file), name, row.W*0.7)
		if p.leftOut {
			what = c.Trf("{{.File}}, round {{.Round}}", i18n.Args{"File": what, "Round": p.Number + 1})
		}
		c.Line(&row, what, name)
		c.Text(row, c.Shorten(ui.Printable(p.Reason), ui.Small(), row.W*1.7), why)
	})
	c.HintPair("Choose", control.Up, control.Down)
	c.Shortcut("Done", control.Confirm, ui.Pop)
}
