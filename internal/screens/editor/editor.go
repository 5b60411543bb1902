// Package editor is where positions are painted, saved, and exchanged as fumen strings.
package editor

import (
	"time"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/files/store"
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
	Positions store.Positions
	// Modern is the rule set for a position that brings none of its own.
	Modern config.RuleSet
	// Play plays a game with undo and retry. It calls keep if the player wants to edit where they have got to.
	Play  func(setup core.Setup, keep func(*core.Game)) ui.Request
	Clock func() time.Time
}

// screen is the editor: a well to paint in, and a panel of controls.
type screen struct {
	ui.Base
	Deps
	env *ui.Env
	document
	painter painter
	panel   panel
	// inPanel says that the keys work the panel, and not the well's cursor.
	inPanel bool
}

// New returns the editor with an empty field.
func New(env *ui.Env, deps Deps) ui.Screen {
	return newScreen(env, deps, deps.Modern, make([]fumen.QueuedPage, 1))
}

// FromGame returns the editor with what can be seen of a game, under that game's rules.
func FromGame(env *ui.Env, deps Deps, rulesID string, game *core.Game) ui.Screen {
	return newScreen(env, deps, config.RuleSet{ID: rulesID, Rules: game.Rules()}, []fumen.QueuedPage{{Diagram: diagram.Of(game)}})
}

// FromFumen returns the editor with the pages of a fumen.
func FromFumen(env *ui.Env, deps Deps, pages []fumen.Page) ui.Screen {
	return newScreen(env, deps, deps.Modern, fumen.WithQueues(pages))
}

func newScreen(env *ui.Env, deps Deps, rules config.RuleSet, pages []fumen.QueuedPage) *screen {
	s := &screen{Deps: deps, env: env, painter: painter{brush: core.Garbage}}
	s.contents = contents{rules: rules, pages: pages}
	return s
}

func (s *screen) Name() string { return "editor" }

// Resume ends a stroke whose release went to another screen.
func (s *screen) Resume() { s.painter.lift() }

func (s *screen) Handle(in control.Input) ui.Request {
	if in.Kind == control.MouseMove || in.Kind == control.MouseDown {
		s.inPanel = !s.painter.down && !s.painter.bounds.Contains(in.X, in.Y)
	}
	if s.handleMouse(in) {
		return ui.Stay()
	}
	if do := s.shortcut(in); do != nil {
		s.painter.lift()
		return do()
	}
	switch {
	case s.chooseBrush(in):
	case s.inPanel && in.Is(control.Left) && in.Control != 0 && s.panel.atLeftEdge():
		s.inPanel = false
	case s.inPanel:
		return s.panel.handle(s.env, in)
	default:
		s.handleCursor(in)
	}
	return ui.Stay()
}

// shortcut returns what an input does wherever the focus is, or nil.
func (s *screen) shortcut(in control.Input) func() ui.Request {
	key := func(c control.Control) bool { return in.Kind == control.Press && in.Control == c }
	paging := s.shouldersTurnPages(in.Device)
	switch {
	case in.IsBack():
		return s.leave
	case in.Is(control.Alternate):
		return ui.Staying(func() { s.inPanel = !s.inPanel })
	case in.Is(control.Copy):
		return ui.Staying(s.copyPosition)
	case in.Is(control.Paste):
		return s.paste
	case key(control.KeyP), key(control.PadStart):
		return s.play
	case in.DoesInMenu(control.Undo):
		return ui.Staying(s.undo)
	case in.DoesInMenu(control.Redo):
		return ui.Staying(s.redo)
	case in.Is(control.PageUp) && paging, key(control.KeyComma), in.Kind == control.Scroll && in.Notches > 0:
		return ui.Staying(func() { s.turnTo(s.at - 1) })
	case in.Is(control.PageDown) && paging, key(control.KeyPeriod), in.Kind == control.Scroll:
		return ui.Staying(func() { s.turnTo(s.at + 1) })
	case in.Is(control.First) && len(s.pages) > 1:
		return ui.Staying(func() { s.turnTo(0) })
	case in.Is(control.Last) && len(s.pages) > 1:
		return ui.Staying(func() { s.turnTo(len(s.pages) - 1) })
	default:
		return nil
	}
}

// shouldersTurnPages says what Page Up, Page Down and a pad's shoulders do. Otherwise they change
// the colour, for which a pad that is painting has no other buttons.
func (s *screen) shouldersTurnPages(d control.Device) bool {
	return len(s.pages) > 1 && (s.inPanel || d.Kind != control.Pad)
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
	return ui.Question{Title: t.Tr(title), Detail: t.Tr("The position in the editor has changes that are not saved."), Verb: t.Tr("Discard"), Then: then}
}

// replace puts other contents in the editor, once the player has agreed to lose any changes, and closes so many screens.
func (s *screen) replace(with contents, leave int) ui.Request {
	load := func() {
		s.load(with)
		s.painter.rows, s.panel.grid.Focus = 0, 0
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
	start := s.page().Diagram
	setup := start.Setup(s.rules.Rules)
	setup.QueueEnds = false
	return s.Play(setup, func(game *core.Game) {
		reached, used := diagram.Of(game), game.Status().Pieces
		if start.Hold == "" && reached.Hold != "" {
			used++
		}
		// The queue that was set may go on past the previews.
		if rest := start.Queue[min(used, len(start.Queue)):]; len(rest) > len(reached.Queue) {
			reached.Queue = rest
		}
		s.edit(func(p *fumen.QueuedPage) { p.Diagram, p.Piece, p.Rotation = reached, nil, "" })
	})
}

func (s *screen) Draw(c *ui.Canvas) {
	const margin, gap, narrowestPanel, widestPanel, panelBelow = 20, 26, 330, 540, 560
	c.Scene.Backdrop = scene.Aurora
	body, traits := c.Body().Inset(margin, margin), s.traits()
	var well, panel ui.Box
	if body.H > panelBelow+440 {
		well, panel = body.Row(0, body.H-panelBelow-gap), body.Row(body.H-panelBelow, panelBelow)
	} else {
		body = body.Centred(body.W, min(body.H, 680))
		wellWidth := min(body.H*float32(traits.Width)/float32(traits.Height), body.W-gap-narrowestPanel)
		body = body.Centred(min(body.W, wellWidth+gap+widestPanel), body.H)
		well, panel = body.Column(0, wellWidth), body.Column(wellWidth+gap, body.W-wellWidth-gap)
	}
	s.drawWell(c, well)
	s.drawHeading(c, panel.Row(0, 58))
	s.drawPanel(c, panel.Row(68, panel.H-68))
	s.drawHints(c)
}

func (s *screen) drawHeading(c *ui.Canvas, b ui.Box) {
	const backWidth = 96
	title, about, tone := s.name, label.Rules(c.Translator, s.rules.ID), scene.Muted
	if title == "" {
		title = c.Tr("Editor")
	}
	if left := s.showSavedUntil - c.Now; left > 0 {
		about, tone = label.Join(about, c.Tr("Position saved")), scene.Good
		c.WakeIn(left)
	}
	if s.Unsaved() {
		about, tone = label.Join(about, c.Tr("Not saved")), scene.Gold
	}
	words := b.Column(0, b.W-backWidth-12)
	c.Text(words.Row(-4, 42), title, ui.Style{Size: 32, Bold: true})
	c.Text(words.Row(38, 20), ui.Printable(about), ui.Style{Size: 15, Tone: tone})
	c.MouseButton(ui.BoxAt(b.Right()-backWidth, b.Y, backWidth, 36), c.Tr("‹ Back"), control.Back)
}

func (s *screen) drawHints(c *ui.Canvas) {
	device := c.Devices.Last
	if device.Kind == control.Mouse {
		c.HintKeys("Paint", c.Tr("Click"), "")
		c.HintKeys("Erase", c.Tr("Right click"), "")
		c.HintKeys("Colour", c.Tr("Wheel"), "")
		return
	}
	if s.inPanel {
		c.Hint("Select", control.Confirm)
	} else {
		c.Hint("Paint", control.Confirm)
		c.Hint("Erase", control.Remove)
	}
	other, paging := i18n.Msg("Tools"), s.shouldersTurnPages(device)
	if s.inPanel {
		other = "Field"
	}
	if paging {
		c.HintPair("Page", control.PageUp, control.PageDown)
	}
	if device.Kind == control.Pad {
		if !paging {
			c.HintPair("Colour", control.PageUp, control.PageDown)
		}
		c.Hint(other, control.Alternate)
		c.HintKeys("Play", c.Devices.Label(device, control.PadStart), "")
	} else {
		c.HintKeys("Colour", "1–9", "")
		c.HintKeys(other, c.Devices.KeyLabel(control.KeyTab), "")
		c.HintKeys("Play", c.Devices.KeyLabel(control.KeyP), "")
	}
	c.HintAction("Undo", control.Undo, control.NoAction)
	c.Hint("Back", control.Back)
}
