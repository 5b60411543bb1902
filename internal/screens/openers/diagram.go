package openers

import (
	"errors"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/fumen"
	"minofall/internal/teach/opener"
	"minofall/internal/view/ui"
)

// Diagram is pages from the editor, made ready for the trainer.
type Diagram struct {
	name string
	book *opener.Book
	// used counts the pages that are trained, out of those that were given.
	used, given int
}

// DiagramOf works out how some pages can be built. It may run on any goroutine.
func DiagramOf(rules *core.Rules, name string, pages []fumen.QueuedPage) (Diagram, error) {
	book, used, err := opener.FromPages(rules, pages)
	return Diagram{name, book, used, len(pages)}, err
}

// Train opens the trainer.
func (d Diagram) Train(env *ui.Env, deps Deps) ui.Request {
	s := newTrainer(env, deps, d.book, d.book.Openers)
	s.diagram, s.Card.Detail = d.name, nil
	s.Card.Words = env.Tr("Build it in any order that works. The outlines fade as you learn it.")
	if d.used < d.given {
		counts := i18n.Args{"Used": d.used, "Given": d.given}
		s.Card.Words = env.Trf(
			"Pages trained: {{.Used}} of {{.Given}}. The rest do not follow on, or are too many.", counts)
	}
	return ui.Push(s)
}

// Refuse tells the player why DiagramOf failed.
func Refuse(env *ui.Env, err error) ui.Request {
	switch {
	case errors.Is(err, opener.ErrNoPieces):
		env.Warn(env.Trf(
			"To train a page, paint up to {{.}} whole pieces in their own colours. Grey cells are the stack.",
			opener.MaxPieces))
	case errors.Is(err, opener.ErrUnbuildable):
		env.Warn(env.Tr("No order of these pieces builds the page."))
	case errors.Is(err, opener.ErrPattern):
		env.Warn(env.Tr("No queue of the pattern builds the page."))
	default:
		return ui.Refuse(env, err)
	}
	return ui.Stay()
}
