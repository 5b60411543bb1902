package editor

import (
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// goalScreen sets the goal of the page on show. One visit is one step of undo.
type goalScreen struct {
	ui.Base
	editor *screen
	goal   diagram.Goal
	menu   ui.Menu
}

func (s *screen) openGoal() ui.Request { return ui.Push(&goalScreen{editor: s, goal: s.page().Goal}) }

func (g *goalScreen) Name() string { return "goal" }

// Close keeps the goal, however the screen is left.
func (g *goalScreen) Close() { g.editor.edit(func(p *fumen.QueuedPage) { p.Goal = g.goal }) }

func (g *goalScreen) Handle(in control.Input) ui.Request {
	return g.menu.Handle(g.editor.env, in, g.items())
}

func (g *goalScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Goal"))
	c.Scene.Backdrop = scene.Aurora
	g.menu.Draw(c, &page, g.items())
}

func (g *goalScreen) items() []ui.Item {
	t := g.editor.env.Translator
	name, unit, _ := goalTerms(g.goal.Kind)
	items := []ui.Item{{Label: t.Tr("Goal"), Value: t.Tr(name), Adjust: g.cycleKind}}
	if least, _, most := g.goal.Kind.Counts(); most > 0 {
		items = append(items, ui.Stepper(t, unit, "", &g.goal.Count, ui.Span(least, most, 1), strconv.Itoa))
	}
	items = append(items, ui.Item{Label: t.Tr("Done"), Choose: ui.Pop})
	for i := range items {
		items[i].Help = goalWords(t, g.goal)
	}
	return items
}

func (g *goalScreen) cycleKind(step int) {
	g.goal.Kind = ui.Cycle(diagram.GoalKinds(), g.goal.Kind, step)
	_, g.goal.Count, _ = g.goal.Kind.Counts()
}

// goalTerms returns a kind's name, what it counts, and a sentence with a placeholder for any count.
func goalTerms(kind diagram.GoalKind) (name, unit, sentence i18n.Msg) {
	switch kind {
	case diagram.PerfectClear:
		return "Perfect clear", "Lines", "Goal: a perfect clear. Lines: up to {{.}}."
	case diagram.TSpin:
		return "T-spin", "Lines", "Goal: a T-spin. Lines: {{.}} or more."
	case diagram.Quad:
		return "Quad", "", "Goal: four lines at once."
	case diagram.Lines:
		return "Lines", "Lines", "Goal: clear lines, {{.}} in all."
	case diagram.Combo:
		return "Combo", "Pieces", "Goal: {{.}} clears in a row."
	case diagram.Dig:
		return "Dig", "", "Goal: clear every grey cell."
	default:
		return "None", "", "With a goal, Play from here judges each attempt, and Solutions lists the ways to it."
	}
}

func goalWords(t *i18n.Translator, goal diagram.Goal) string {
	_, unit, sentence := goalTerms(goal.Kind)
	if unit == "" {
		return t.Tr(sentence)
	}
	return t.Trf(sentence, goal.Count)
}
