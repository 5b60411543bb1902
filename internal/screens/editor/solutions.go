package editor

import (
	"context"
	"fmt"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/base/job"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// solutionsScreen lists every solution of a page, and says how many of its queues have one.
type solutionsScreen struct {
	ui.Base
	editor *screen
	// page is a copy of the editor's, with a goal and a pattern or a queue filled in if it lacked them.
	page      fumen.QueuedPage
	halfTurns bool
	menu      ui.Menu

	search  *job.Job[solver.Listing] // nil unless it is running
	listing solver.Listing
	// pictures has a page for each solution, and at is the one on show.
	pictures []fumen.QueuedPage
	at       int
}

func (s *screen) openSolutions() ui.Request {
	if s.traits().Width > solver.MaxWidth {
		return refuseWideField(s.env)
	}
	l := &solutionsScreen{editor: s, page: *s.page()}
	if l.page.Goal.Kind == diagram.NoGoal {
		_, usual, most := diagram.PerfectClear.Counts()
		l.page.Goal = diagram.Goal{Kind: diagram.PerfectClear, Count: ui.Clamp(len(l.page.Board), usual, most)}
	}
	if l.page.Pattern == "" && l.page.Queue == "" {
		l.page.Pattern = anyBag
	}
	l.start()
	return ui.Push(l)
}

func (l *solutionsScreen) Name() string { return "solutions" }

func (l *solutionsScreen) Close() { l.search.Cancel() }

func (l *solutionsScreen) start() {
	l.search.Cancel()
	rules, halfTurns := l.editor.rules.Rules, l.halfTurns
	problem := solver.Problem{Position: l.page.Diagram, Goal: l.page.Goal, Queues: queuesOf(&l.page)}
	l.listing, l.pictures, l.at = solver.Listing{}, nil, 0
	l.search = job.Start(l.editor.env.Jobs, func(ctx context.Context) (solver.Listing, error) {
		finder, _, err := newSolver(rules, halfTurns)
		if err != nil {
			return solver.Listing{}, err
		}
		return finder.List(ctx, problem, solver.DefaultLimit)
	})
}

func (l *solutionsScreen) Update(int) ui.Request {
	result, done := l.search.Take()
	if !done {
		return ui.Stay()
	}
	l.search, l.listing = nil, result.Value
	if result.Err != nil {
		return ui.PopThen(ui.Refuse(l.editor.env, result.Err))
	}
	for _, solution := range l.listing.Solutions {
		l.pictures = append(l.pictures, l.pictureOf(solution.Moves))
	}
	return ui.Stay()
}

// pictureOf paints some moves on the page's stack in grey. Rows that they clear stay in, as players draw them.
func (l *solutionsScreen) pictureOf(moves []movegen.Move) fumen.QueuedPage {
	const mostRowsOfAPiece = 4
	picture := fumen.QueuedPage{Diagram: diagram.Diagram{Board: l.page.Grey()}}
	rows := append(l.page.Rows(), make([]uint32, mostRowsOfAPiece*len(moves))...)
	for i, cells := range solver.Layout(l.editor.rules.Rules, rows, moves) {
		for _, cell := range cells {
			setCell(&picture, l.editor.traits().Width, cell, moves[i].Piece.Kind)
		}
	}
	return picture
}

// train opens the trainer on the solution on show, with the page's pattern, queue and hold.
func (l *solutionsScreen) train() ui.Request {
	page := l.pictures[l.at]
	page.Pattern, page.Queue, page.Hold = l.page.Pattern, l.page.Queue, l.page.Hold
	return l.editor.Train(l.editor.env.Trf("Solution {{.}}", scene.Count(l.at+1)), []fumen.QueuedPage{page})
}

func (l *solutionsScreen) Handle(in control.Input) ui.Request {
	return l.menu.Handle(l.editor.env, in, l.items())
}

func (l *solutionsScreen) turn(by int) {
	if count := len(l.pictures); count > 0 {
		l.at = (l.at + by%count + count) % count
	}
}

// items has the options first, so that the focus stays on one while it changes the answer.
func (l *solutionsScreen) items() []ui.Item {
	env := l.editor.env
	place := fmt.Sprintf("%d / %d", min(l.at+1, len(l.pictures)), len(l.pictures))
	items := []ui.Item{{Label: env.Tr("Solution"), Value: place, Adjust: l.turn}}
	if l.editor.traits().HalfTurn {
		toggle := ui.Toggle(env.Translator, "Half turns", "", &l.halfTurns)
		items = append(items, ui.Item{Label: toggle.Label, Value: toggle.Value, Adjust: func(step int) {
			toggle.Adjust(step)
			l.start()
		}})
	}
	if len(l.pictures) > 0 && l.editor.traits().Width == fumen.Width {
		items = append(items,
			ui.Item{Label: env.Tr("Train this one"), Choose: l.train},
			ui.Item{Label: env.Tr("Copy all as a fumen"), Choose: ui.Staying(func() {
				copyPages(env, slices.Clone(l.pictures))
			})})
	}
	return items
}

func (l *solutionsScreen) Draw(c *ui.Canvas) {
	const leastRows = 8
	page := c.Page(c.Tr("Solutions"))
	c.Scene.Backdrop = scene.Aurora
	shown, size := &l.page, l.editor.traits()
	if len(l.pictures) > 0 {
		shown = &l.pictures[l.at]
	}
	size.Height = ui.Clamp(rowsOf(shown), leastRows, size.Rows)
	var picture ui.Box
	if c.Narrow() {
		picture = page.CutTop(page.H/3, ui.Gap)
	} else {
		picture = page.CutRight(page.W*2/5, 2*ui.Gap)
		picture.H = min(picture.H, picture.W*float32(size.Height)/float32(size.Width))
	}
	drawPage(c, picture, &size, shown)
	c.FittedCard(&page, "", func(room *ui.Box) { l.drawSummary(c, room) })
	l.menu.Draw(c, &page, l.items())
	c.ShortcutPair("", control.PageUp, control.PageDown, func(step int) ui.Request {
		l.turn(10 * step)
		return ui.Stay()
	})
}

func (l *solutionsScreen) drawSummary(c *ui.Canvas, room *ui.Box) {
	const meterHeight = 8
	c.Paragraph(room, goalWords(c.Translator, l.page.Goal), ui.Small())
	if l.search != nil {
		c.Line(room, c.Tr("Searching…"), ui.Heading())
		c.Meter(room.CutTop(meterHeight, 0), l.search.Progress(), scene.Accent)
		return
	}
	found := &l.listing
	switch {
	case found.More:
		c.Line(room, c.Trf("Solutions: over {{.}}", scene.Count(solver.MaxSolutions)), ui.Heading().In(scene.Good))
	case found.TooLarge:
		c.Line(room, c.Trf("Solutions so far: {{.}}", scene.Count(len(l.pictures))), ui.Heading().In(scene.Gold))
	case len(l.pictures) == 0:
		c.Line(room, c.Tr("No solution"), ui.Heading().In(scene.Danger))
	default:
		c.Line(room, c.Trf("Solutions: {{.}}", scene.Count(len(l.pictures))), ui.Heading().In(scene.Good))
	}
	if found.TooLarge {
		c.Paragraph(room, c.Tr("The search reached its limit. There may be more."), ui.Body())
	}
	if l.page.Pattern != "" && found.Queues > 0 {
		c.Paragraph(room, l.share(c.Translator), ui.Body())
	}
	if len(l.pictures) > 0 {
		c.Paragraph(room, l.about(c.Translator, &found.Solutions[l.at]), ui.Body().In(scene.Muted))
	}
}

// share says how many of the pattern's queues have a solution.
func (l *solutionsScreen) share(t *i18n.Translator) string {
	found := &l.listing
	counts := i18n.Args{
		"Solved": scene.Count(found.Solved), "Queues": scene.Count(found.Queues),
		"Share": fmt.Sprintf("%.1f%%", 100*float64(found.Solved)/float64(found.Queues)),
	}
	if patternOf(&l.page).Sampled() {
		return t.Trf("Solved: {{.Solved}} of {{.Queues}} sampled queues ({{.Share}}).", counts)
	}
	return t.Trf("Solved: {{.Solved}} of {{.Queues}} queues ({{.Share}}).", counts)
}

// about gives an order in which a solution's pieces can be placed, and how many queues it suits.
func (l *solutionsScreen) about(t *i18n.Translator, solution *solver.Solution) string {
	order := ""
	for _, move := range solution.Moves {
		order += move.Piece.Kind.String()
	}
	if l.page.Pattern == "" {
		return t.Trf("One order: {{.}}.", order)
	}
	counts := i18n.Args{"Order": order, "Queues": scene.Count(solution.Queues)}
	return t.Trf("Queues for this one: {{.Queues}}. One order: {{.Order}}.", counts)
}
