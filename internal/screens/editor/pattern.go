package editor

import (
	"errors"
	"iter"
	"slices"

	"minofall/core"
	"minofall/internal/bots/solver"
	"minofall/internal/game/fumen"
	"minofall/internal/game/pattern"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// anyBag stands in for a page that names no pieces.
const anyBag = "*!"

// patternOf returns a page's pattern, which was checked when it was typed or opened.
func patternOf(page *fumen.QueuedPage) pattern.Pattern {
	parsed, _ := pattern.Parse(page.Pattern)
	return parsed
}

// queuesOf yields those of a page's pattern, or else its one queue.
func queuesOf(page *fumen.QueuedPage) iter.Seq[[]core.Kind] {
	if page.Pattern != "" {
		return patternOf(page).Queues()
	}
	return slices.Values([][]core.Kind{solver.Kinds(page.Queue)})
}

func (s *screen) askForPattern() ui.Request {
	t := s.env
	return ui.Ask(t, ui.Prompt{
		Title: t.Tr("Pattern"),
		Detail: t.Tr("[TS] is one of those, [^TS] another, * any. p4 takes four, ! all. " +
			"Leave it empty for a plain queue."),
		Text: s.page().Pattern, Placeholder: "T,*p4", Limit: pattern.MaxText,
		Validate: func(text string) error {
			if _, err := pattern.Parse(text); text != "" && err != nil {
				return errors.New(t.Explain(err))
			}
			return nil
		},
		Accept: func(text string) ui.Request {
			s.edit(func(p *fumen.QueuedPage) { p.Pattern = text })
			return ui.Stay()
		},
	})
}

func (s *screen) drawPattern(c *ui.Canvas, card ui.Box) {
	room, parsed := c.Card(card, ""), patternOf(s.page())
	head := room.CutTop(ui.Label().LineHeight(), ui.SmallGap)
	c.Text(head, c.Tr("PATTERN"), ui.Label())
	if parsed.Sampled() {
		c.Number(head, "Queues: over {{.}}", scene.Count(pattern.MaxQueues), ui.Small().Right())
	} else {
		c.Number(head, "Queues: {{.}}", scene.Count(int(parsed.Count())), ui.Small().Right())
	}
	style := ui.Large().Strong()
	c.Text(room, c.Shorten(ui.Printable(s.page().Pattern), style, room.W), style)
}
