package library

import (
	"cmp"
	"context"
	"path/filepath"

	"minofall/internal/base/job"
	"minofall/internal/files/imports"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// pickerScreen walks through folders, to choose a file or a folder to import.
type pickerScreen struct {
	ui.Base
	env   *ui.Env
	store Imports
	// names are those in the library's imported games.
	names []string
	pick  func(path string) ui.Request

	choices *store.ImportChoices
	reading *job.Job[imports.Folder]
	folder  imports.Folder
	rows    []pickerRow
	list    ui.List
}

type pickerRow struct {
	words string
	style ui.Style
	do    func() ui.Request
}

func (s *pickerScreen) Name() string { return "import" }

func (s *pickerScreen) Close() { s.reading.Cancel() }

// open lists a folder in the background, since it may be on a slow disk.
func (s *pickerScreen) open(read func() (imports.Folder, error)) ui.Request {
	s.reading.Cancel()
	s.reading = job.Start(s.env.Jobs, func(context.Context) (imports.Folder, error) { return read() })
	return ui.Stay()
}

func (s *pickerScreen) Update(int) ui.Request {
	if choices := s.store.ImportChoices(); choices != s.choices {
		if s.choices == nil {
			s.open(func() (imports.Folder, error) { return imports.FirstFolder(choices.Folder) })
		}
		s.choices = choices
		s.listRows()
	}
	result, done := s.reading.Take()
	switch {
	case done && result.Err != nil:
		s.env.Warn(s.env.Trf("Cannot read {{.}}", result.Err.Error()))
	case done:
		s.folder, s.list = result.Value, ui.List{}
		s.listRows()
	}
	return ui.Stay()
}

func (s *pickerScreen) listRows() {
	t, f := s.env.Translator, s.folder
	s.rows = nil
	add := func(words string, style ui.Style, do func() ui.Request) {
		s.rows = append(s.rows, pickerRow{words, style, do})
	}
	addFolder := func(words, path string) {
		add(words, ui.Body(), func() ui.Request {
			return s.open(func() (imports.Folder, error) { return imports.ReadFolder(path) })
		})
	}
	if f.Path == "" {
		return
	}
	action := ui.Body().Strong().In(scene.Accent)
	if len(s.names) > 0 {
		add(t.Trf("Your name: {{.}}", cmp.Or(s.choices.Name, t.Tr("not chosen"))), action, func() ui.Request {
			return ui.Push(newNameQuestion(s.env, s.store, s.names))
		})
	}
	add(t.Tr("Import everything in this folder"), action, func() ui.Request { return s.choose(f.Path) })
	if parent := filepath.Dir(f.Path); parent != f.Path {
		addFolder("↑ "+t.Tr("Up one folder"), parent)
	}
	for _, drive := range f.Drives {
		addFolder(drive, drive)
	}
	for _, name := range f.Replays {
		add(name, ui.Body().Strong(), func() ui.Request { return s.choose(filepath.Join(f.Path, name)) })
	}
	for _, name := range f.Folders {
		addFolder(name+string(filepath.Separator), filepath.Join(f.Path, name))
	}
}

func (s *pickerScreen) choose(path string) ui.Request {
	folder := s.folder.Path
	s.store.ChangeImportChoices(func(c *store.ImportChoices) { c.Folder = folder })
	return ui.PopThen(s.pick(path))
}

func (s *pickerScreen) Handle(in control.Input) ui.Request {
	if s.list.Move(s.env, in, len(s.rows)) {
		return s.rows[s.list.Focus].do()
	}
	return ui.Stay()
}

func (s *pickerScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Import"))
	c.Paragraph(&page, c.Tr("Choose a TETR.IO replay (.ttr, .ttrm) or a folder of them. "+
		"You can also drop them on the window."), ui.Body().In(scene.Muted))
	page.CutTop(ui.SmallGap, 0)
	room := c.Card(page, "")
	drawChoice(c, room.CutTop(ui.Small().LineHeight(), ui.SmallGap), s.folder.Path, ui.Small())
	s.list.Draw(c, room, choicePitch, len(s.rows), true, func(i int, row ui.Box) {
		drawChoice(c, row, s.rows[i].words, s.rows[i].style)
	})
	s.list.Hints(c, "Select")
}
