// Package editor is where positions are painted, saved, and exchanged as fumen strings.
package editor

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/files/positions"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Deps is what the editor needs.
type Deps struct {
	Player    board.Player
	Positions positions.Folder
	// Modern is the rule set for a position that brings none of its own.
	Modern config.RuleSet
	// Play plays a game with undo and retry. It calls keep if the player wants to edit where they have got to.
	Play func(setup core.Setup, keep func(*core.Game)) ui.Request
	// Train opens the trainer on some pages, which it may keep.
	Train   func(name string, pages []fumen.QueuedPage) ui.Request
	Clock   func() time.Time
	NewSeed func() uint64
}

// screen is the editor: a well to paint in, and a panel of controls.
type screen struct {
	ui.Base
	Deps
	env *ui.Env
	document
	painter painter
	// panel is Idle while the keys work the well's cursor.
	panel ui.Panel
}

// New returns the editor with an empty field.
func New(env *ui.Env, deps Deps) ui.Screen {
	return newScreen(env, deps, deps.Modern, make([]fumen.QueuedPage, 1))
}

// FromGame returns the editor with what can be seen of a game, under that game's rules.
func FromGame(env *ui.Env, deps Deps, rulesID string, game *core.Game) ui.Screen {
	rules := config.RuleSet{ID: rulesID, Rules: game.Rules()}
	return newScreen(env, deps, rules, []fumen.QueuedPage{{Diagram: diagram.Of(game)}})
}

// FromFumen returns the editor with the pages of a fumen.
func FromFumen(env *ui.Env, deps Deps, pages []fumen.Page) ui.Screen {
	return newScreen(env, deps, deps.Modern, fumen.WithQueues(pages))
}

func newScreen(env *ui.Env, deps Deps, rules config.RuleSet, pages []fumen.QueuedPage) *screen {
	s := &screen{Deps: deps, env: env, painter: painter{brush: core.Garbage}, panel: ui.Panel{Idle: true}}
	s.contents = contents{rules: rules, pages: pages}
	return s
}

func (s *screen) Name() string { return "editor" }

// Resume ends a stroke whose release went to another screen.
func (s *screen) Resume() { s.painter.lift() }

func (s *screen) Update(int) ui.Request {
	s.fitView()
	return s.finishSave()
}

func (s *screen) Handle(in control.Input) ui.Request {
	if in.Kind == control.MouseMove || in.Kind == control.MouseDown {
		s.panel.Idle = s.painter.down || s.painter.bounds.Contains(in.X, in.Y)
	}
	if s.handleMouse(in) {
		return ui.Stay()
	}
	switch digit, isDigit := in.Control.Digit(); {
	case in.IsBack():
		return s.leave()
	case ui.StepOf(in) != 0:
		return s.turnPages(ui.StepOf(in))
	case in.Kind == control.Press && isDigit && digit > 0:
		s.setBrush(brushes()[digit-1])
	case s.panel.Idle:
		s.handleCursor(in)
	case in.Is(control.Left) && in.Control != 0 && s.panel.AtEdge(-1, 0): // a key that repeats stays in the panel
		s.panel.Idle = true
	default:
		return s.panel.Handle(s.env, in)
	}
	return ui.Stay()
}

// endingStroke makes a shortcut's function from something that must not happen in the middle of a stroke.
func (s *screen) endingStroke(do func()) func() ui.Request {
	return ui.Staying(func() {
		s.painter.lift()
		do()
	})
}

func (s *screen) turnPages(by int) ui.Request {
	s.painter.lift()
	s.turnTo(s.at + by)
	return ui.Stay()
}

// shouldersTurnPages says what Page Up, Page Down and a pad's shoulders do. Otherwise they change
// the colour, for which a pad that is painting has no other buttons.
func (s *screen) shouldersTurnPages(d control.Device) bool {
	return len(s.pages) > 1 && (!s.panel.Idle || d.Kind != control.Pad)
}

func (s *screen) leave() ui.Request {
	if !s.Unsaved() {
		return ui.Back(s.env)
	}
	return s.askToDiscard("Leave without saving?", func() ui.Request { return ui.PopThen(ui.Pop()) })
}

func (s *screen) askToDiscard(title i18n.Msg, then func() ui.Request) ui.Request {
	return ui.Confirm(s.env, DiscardQuestion(s.env.Translator, title, then))
}

// DiscardQuestion is what to ask before doing something that loses the editor's changes.
func DiscardQuestion(t *i18n.Translator, title i18n.Msg, then func() ui.Request) ui.Question {
	return ui.Question{
		Title: t.Tr(title), Detail: t.Tr("The position in the editor has changes that are not saved."),
		Verb: t.Tr("Discard"), Then: then,
	}
}

// replace puts other contents in the editor, once the player has agreed to lose any changes,
// and closes so many screens.
func (s *screen) replace(with contents, leave int) ui.Request {
	load := func() {
		s.load(with)
		s.painter.lift()
		s.painter.rows, s.panel.Focus = 0, 0
		s.fitView()
	}
	if !s.Unsaved() {
		load()
		return ui.Request{Leave: leave}
	}
	return s.askToDiscard("Replace without saving?", func() ui.Request {
		load()
		return ui.Request{Leave: leave + 1}
	})
}

func (s *screen) startAfresh() ui.Request {
	return s.replace(contents{rules: s.rules, pages: make([]fumen.QueuedPage, 1)}, 0)
}

func (s *screen) play() ui.Request {
	if s.page().Goal.Kind != diagram.NoGoal {
		return s.playForGoal()
	}
	start := s.page().Diagram
	if s.page().Pattern != "" {
		start.Queue, start.Bag = diagram.Letters(patternOf(s.page()).Random(s.newRandom())), ""
	}
	setup := start.Setup(s.rules.Rules)
	setup.QueueEnds, setup.Bag = false, lettersOf(bagAfter(start, ""))
	return s.Play(setup, func(game *core.Game) {
		reached, used := diagram.Of(game), game.Status().Pieces
		if start.Hold == "" && reached.Hold != "" {
			used++
		}
		// The queue that was set may go on past the previews.
		if rest := start.Queue[min(used, len(start.Queue)):]; len(rest) > len(reached.Queue) {
			reached.Queue, reached.Bag = rest, setup.Bag
		}
		s.edit(func(p *fumen.QueuedPage) { p.Diagram, p.Piece, p.Rotation, p.Pattern = reached, nil, "", "" })
	})
}

func (s *screen) newRandom() *rand.Rand { return rand.New(rand.NewPCG(s.NewSeed(), 0)) }

// train starts from the page on show.
func (s *screen) train() ui.Request {
	if s.traits().Width != fumen.Width {
		s.env.Warn(s.env.Tr("Training needs a field of ten columns."))
		return ui.Stay()
	}
	return s.Train(cmp.Or(s.name, s.env.Tr("Your diagram")), slices.Clone(s.pages[s.at:]))
}

func (s *screen) Draw(c *ui.Canvas) {
	c.Scene.Backdrop = scene.Aurora
	well, side := s.layOut(c)
	s.drawWell(c, well)
	s.drawHeading(c, &side)
	s.drawPanel(c, side)
	s.addShortcuts(c)
}

// layOut puts the well beside the panel, or above it in a very tall window.
func (s *screen) layOut(c *ui.Canvas) (well, panel ui.Box) {
	const gap, narrowestPanel, widestPanel, panelHeight, lowestWell = 2 * ui.Gap, 350, 540, 680, 440
	body, traits := c.Body().Inset(ui.Padding, ui.Padding), s.traits()
	if body.H > panelHeight+lowestWell {
		panel = body.CutBottom(panelHeight, gap)
		return body, panel
	}
	wellWidth := min(body.H, panelHeight) * float32(traits.Width) / float32(traits.Height)
	wellWidth = min(wellWidth, body.W-gap-narrowestPanel)
	body = body.Within(wellWidth+gap+widestPanel, panelHeight)
	well = body.CutLeft(wellWidth, gap)
	return well, body
}

func (s *screen) drawHeading(c *ui.Canvas, area *ui.Box) {
	about, tone := label.Rules(c.Translator, s.rules.ID), scene.Muted
	if left := s.showSavedUntil - c.Now; left > 0 {
		about, tone = label.Join(about, c.Tr("Position saved")), scene.Good
		c.WakeIn(left)
	}
	if s.Unsaved() {
		about, tone = label.Join(about, c.Tr("Not saved")), scene.Gold
	}
	head := area.CutTop(ui.Title().LineHeight(), 0)
	c.BackButton(&head)
	c.Text(head, cmp.Or(s.name, c.Tr("Editor")), ui.Title())
	c.Text(area.CutTop(ui.Small().LineHeight(), ui.SmallGap), ui.Printable(about), ui.Small().In(tone))
}

func (s *screen) addShortcuts(c *ui.Canvas) {
	otherPart := i18n.Msg("Field")
	c.OnBack("Back", nil) // Handle must see where a right click lands
	c.KeyShortcut("Play", control.KeyP, s.play)
	c.KeyShortcut("Play", control.PadStart, s.play)
	if s.panel.Idle {
		otherPart = "Tools"
		s.addPaintShortcuts(c)
	}
	c.ShortcutPair(s.shouldersLabel(c.Devices.Last), control.PageUp, control.PageDown, func(step int) ui.Request {
		if s.shouldersTurnPages(s.env.Devices.Last) {
			return s.turnPages(step)
		}
		s.cycleBrush(step)
		return ui.Stay()
	})
	if len(s.pages) > 1 {
		c.ShortcutPair("", control.First, control.Last,
			func(way int) ui.Request { return s.turnPages(way * len(s.pages)) })
	}
	c.Shortcut(otherPart, control.Alternate, s.endingStroke(func() { s.panel.Idle = !s.panel.Idle }))
	c.ActionShortcut("Undo", control.Undo, s.endingStroke(s.undo))
	c.ActionShortcut("", control.Redo, s.endingStroke(s.redo))
	c.Shortcut("", control.Copy, s.endingStroke(s.copyPosition))
	c.Shortcut("", control.Paste, s.paste)
}

// shouldersLabel is the hint for those controls. A keyboard has the digits for colours, so it needs none for that.
func (s *screen) shouldersLabel(d control.Device) i18n.Msg {
	switch {
	case s.shouldersTurnPages(d):
		return "Page"
	case d.Kind == control.Pad:
		return "Colour"
	default:
		return ""
	}
}
