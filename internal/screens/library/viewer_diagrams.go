package library

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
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

func (v *viewerScreen) openDiagramMenu() ui.Request {
	v.paused = true
	return ui.Push(&diagramScreen{viewer: v})
}

func (v *viewerScreen) edit() ui.Request {
	v.paused = true
	return v.Edit(v.viewer.Header().RulesID, v.viewer.Battle().Seat(v.seat()).Game())
}

// markStretch puts the start (−1) or the end (1) of the stretch at this moment.
// If that passes the other end, the other is forgotten.
func (v *viewerScreen) markStretch(end int) ui.Request {
	s, now := &v.stretch, v.position()
	s.marked = true
	switch {
	case end < 0 && now < s.to:
		s.from = now
	case end < 0:
		s.from, s.to = now, v.viewer.Duration()
	case now >= s.from:
		s.to = now
	default:
		s.from, s.to = 0, now
	}
	v.env.Feedback.Cue(sound.MenuMove)
	return ui.Stay()
}

func (v *viewerScreen) copyStretch() ui.Request {
	v.paused = true
	return v.CopyStretch(v.viewer, v.seat(), v.stretch.from, v.stretch.to)
}

// drawStretch shows the marks on the timeline.
func (v *viewerScreen) drawStretch(c *ui.Canvas, timeline ui.Box) {
	if v.stretch.marked {
		c.Outline(v.span(timeline, v.stretch.from, v.stretch.to).Inset(-3, 5), scene.Gold, 4, 2)
	}
}

// diagramScreen is the menu for taking diagrams, over the paused replay.
type diagramScreen struct {
	ui.Base
	viewer *viewerScreen
	menu   ui.Menu
}

func (d *diagramScreen) Name() string { return "diagram" }

// These do what the viewer's keys do, and close the menu first.

func (d *diagramScreen) edit() ui.Request { return ui.PopThen(d.viewer.edit()) }

func (d *diagramScreen) mark(end int) ui.Request { return ui.PopThen(d.viewer.markStretch(end)) }

func (d *diagramScreen) copyStretch() ui.Request { return ui.PopThen(d.viewer.copyStretch()) }

func (d *diagramScreen) switchStack() ui.Request {
	d.viewer.switchStack()
	return ui.Pop()
}

// items takes the followed seat's name as it is to be shown.
func (d *diagramScreen) items(seatName string) []ui.Item {
	v, t := d.viewer, d.viewer.env
	from, to := scene.Clock(v.stretch.from).String(), scene.Clock(v.stretch.to).String()
	items := []ui.Item{
		{Label: t.Tr("Edit this position"), Choose: d.edit},
		{Label: t.Tr("Mark the start"), Value: from, Choose: func() ui.Request { return d.mark(-1) }},
		{Label: t.Tr("Mark the end"), Value: to, Choose: func() ui.Request { return d.mark(1) }},
		{Label: t.Tr("Copy that stretch as a fumen"), Choose: d.copyStretch},
	}
	if v.view.Traits().HidesStack {
		items = append(items, ui.Item{Label: t.Tr(v.stackSwitchName()), Choose: d.switchStack})
	}
	if v.viewer.Battle().Seats() > 1 {
		items = append(items, ui.Item{
			Label: t.Tr("Field"), Value: seatName, Adjust: func(step int) { v.follow(v.seat() + step) },
		})
	}
	return items
}

func (d *diagramScreen) Handle(in control.Input) ui.Request {
	return d.menu.Handle(d.viewer.env, in, d.items(""))
}

func (d *diagramScreen) Draw(c *ui.Canvas) {
	v := d.viewer
	page := c.Page(c.Trf("Diagram at {{.}}", scene.Clock(v.position())))
	playfield.DrawPicture(c, page.CutPicture(), v.viewer.Battle().Seat(v.seat()).Game())
	name := label.Player(c.Translator, v.viewer.Header().Players[v.seat()], v.seat())
	d.menu.Draw(c, &page, d.items(c.Shorten(name, ui.Large(), page.W/3)))
	page = page.Inset(ui.Padding, 0)
	about := c.Tr("A fumen is text that holds a diagram, for sharing. Go to a moment to mark it. The stretch between the marks is copied with a page for each piece.")
	c.Paragraph(&page, about, ui.Body().In(scene.Muted))
	c.KeyShortcut("Edit", control.KeyE, d.edit)
	c.KeyShortcutPair("Mark", keyMarkStart, keyMarkEnd, d.mark)
	c.Shortcut("Copy", control.Copy, d.copyStretch)
}
