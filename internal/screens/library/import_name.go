package library

import (
	"cmp"
	"maps"
	"slices"

	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// nameScreen asks which name in the imported games is the player's own.
type nameScreen struct {
	ui.Base
	env   *ui.Env
	store Imports
	names []string // the last is "", for none of them
	list  ui.List
	// before is what the store held when the player answered. Once that changes, the answer has been saved.
	before *store.ImportChoices
}

func newNameQuestion(env *ui.Env, imports Imports, names []string) ui.Screen {
	return &nameScreen{env: env, store: imports, names: append(slices.Clip(names), "")}
}

// byFrequency returns each name once, the commonest first. A player is in all of their own games.
func byFrequency(names []string) []string {
	games := map[string]int{}
	for _, name := range names {
		games[name]++
	}
	delete(games, "")
	return slices.SortedFunc(maps.Keys(games), func(a, b string) int {
		return cmp.Or(games[b]-games[a], cmp.Compare(a, b))
	})
}

func (s *nameScreen) Name() string { return "own-name" }

func (s *nameScreen) Handle(in control.Input) ui.Request {
	if s.before == nil && s.list.Move(s.env, in, len(s.names)) {
		name := s.names[s.list.Focus]
		s.before = s.store.ImportChoices()
		s.store.ChangeImportChoices(func(c *store.ImportChoices) { c.Name, c.Asked = name, true })
	}
	return ui.Stay()
}

// Update leaves once the answer is saved, so that a game which opens next is seen from the right seat.
func (s *nameScreen) Update(int) ui.Request {
	if s.before != nil && s.store.ImportChoices() != s.before {
		return ui.Pop()
	}
	return ui.Stay()
}

func (s *nameScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Which name is yours?"))
	c.Paragraph(&page, c.Tr("Review starts with your moves, and Replays says whether you won. "+
		"You can change this under Import in Replays."), ui.Body().In(scene.Muted))
	page.CutTop(ui.SmallGap, 0)
	s.list.Draw(c, c.Card(page, ""), choicePitch, len(s.names), true, func(i int, row ui.Box) {
		if s.names[i] == "" {
			drawChoice(c, row, c.Tr("None of these"), ui.Body().In(scene.Muted))
		} else {
			drawChoice(c, row, s.names[i], ui.Body().Strong())
		}
	})
	s.list.Hints(c, "Select")
}

const choicePitch = 38

// drawChoice draws one row of a list whose words may come from a file.
func drawChoice(c *ui.Canvas, row ui.Box, words string, style ui.Style) {
	row = row.Inset(ui.Gap, 0)
	c.Text(row, c.Shorten(ui.Printable(words), style, row.W), style)
}
