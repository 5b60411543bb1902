package library

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// This file takes diagrams out of the viewer: one moment for the editor, or a stretch between two marks as a fumen.

// The keys that set the marks, [ and ] on a US keyboard.
const keyMarkStart, keyMarkEnd control.Control = 47, 48

// stretch is a part of a replay. Until its ends are marked, they are those of the whole.
type stretch struct {
	from, to int
	marked   bool
}

// handleDiagrams reports whether an input was one of this file's.
func (v *viewerScreen) handleDiagrams(in control.Input) (request ui.Request, taken bool) {
	switch pressed := in.Kind == control.Press; {
	case in.Is(control.Remove):
		v.paused = true
		return ui.Push(&diagramScreen{viewer: v}), true
	case in.Is(control.Copy):
		return v.copyStretch(), true
	case pressed && in.Control == control.KeyE:
		return v.edit(), true
	case pressed && (in.Control == keyMarkStart || in.Control == keyMarkEnd):
		v.mark(in.Control == keyMarkStart)
		return ui.Stay(), true
	default:
		return ui.Stay(), false
	}
}

func (v *viewerScreen) edit() ui.Request {
	v.paused = true
	return v.Edit(v.viewer.Header().RulesID, v.viewer.Battle().Seat(v.seat()).Game())
}

// mark puts one end of the stretch at this moment. If that passes the other end, the other is forgotten.
func (v *viewerScreen) mark(start bool) {
	s, now := &v.stretch, v.position()
	if s.marked = true; start {
		if s.from = now; s.to <= now {
			s.to = v.viewer.Duration()
		}
	} else if s.to = now; s.from > now {
		s.from = 0
	}
	v.env.Feedback.Cue(sound.MenuMove)
}

func (v *viewerScreen) copyStretch() ui.Request {
	v.paused = true
	return v.CopyStretch(v.viewer, v.seat(), v.stretch.from, v.stretch.to)
}

// drawStretch shows the marks on the timeline.
func (v *viewerScreen) drawStretch(c *ui.Canvas, timeline ui.Box) {
	if !v.stretch.marked {
		return
	}
	scale := timeline.W / float32(max(v.viewer.Duration(), 1))
	span := timeline.Column(scale*float32(v.stretch.from), scale*float32(v.stretch.to-v.stretch.from))
	c.Outline(span.Centred(span.W+6, 20), scene.Gold, 4, 2)
}

// diagramScreen is the menu of those things, over the paused replay.
type diagramScreen struct {
	ui.Base
	viewer *viewerScreen
	menu   ui.Menu
}

func (d *diagramScreen) Name() string { return "diagram" }

func (d *diagramScreen) items() []ui.Item {
	v, t := d.viewer, d.viewer.env
	// Each choice closes the menu first.
	closing := func(do func() ui.Request) func() ui.Request {
		return func() ui.Request { return ui.PopThen(do()) }
	}
	marking := func(start bool) func() ui.Request {
		return func() ui.Request {
			v.mark(start)
			return ui.Pop()
		}
	}
	items := []ui.Item{
		{Label: t.Tr("Edit this position"), Choose: closing(v.edit)},
		{Label: t.Tr("Mark the start"), Value: scene.Clock(v.stretch.from).String(), Choose: marking(true)},
		{Label: t.Tr("Mark the end"), Value: scene.Clock(v.stretch.to).String(), Choose: marking(false)},
		{Label: t.Tr("Copy that stretch as a fumen"), Choose: closing(v.copyStretch)},
	}
	if v.viewer.Battle().Seats() > 1 {
		items = append(items, ui.Item{Label: t.Tr("Field"), Value: v.seatName(), Adjust: func(step int) { v.follow(v.seat() + step) }})
	}
	return items
}

func (d *diagramScreen) Handle(in control.Input) ui.Request {
	if request, taken := d.viewer.handleDiagrams(in); taken && !in.Is(control.Remove) {
		return ui.PopThen(request)
	}
	return d.menu.HandleOrBack(d.viewer.env, in, d.items())
}

func (d *diagramScreen) Draw(c *ui.Canvas) {
	const pitch = 52
	v, items := d.viewer, d.items()
	rows, picture := ui.SplitOffPicture(c.Page(c.Trf("Diagram at {{.}}", scene.Clock(v.position()))))
	hud.DrawPicture(c, picture, v.viewer.Battle().Seat(v.seat()).Game())
	list := rows.Row(0, pitch*float32(len(items)))
	d.menu.DrawSized(c, list, pitch, 21, items)
	c.Text(rows.Row(list.H+20, 130).Inset(20, 0), c.Tr("A fumen is text that holds a diagram, for sharing. Go to a moment to mark it. The stretch between the marks is copied with a page for each piece."),
		ui.Style{Size: 16, Tone: scene.Muted, Wrap: true})
	d.menu.DrawHints(c, items)
	if keys := c.Devices; keys.Last.Kind == control.Keyboard {
		c.HintKeys("Edit", keys.KeyLabel(control.KeyE), "")
		c.HintKeys("Mark", keys.KeyLabel(keyMarkStart), keys.KeyLabel(keyMarkEnd))
		c.Hint("Copy", control.Copy)
	}
	c.Hint("Back", control.Back)
}
