package editor

import (
	"strings"

	"minofall/core"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// The queue is shown a bag to a row.
const queueAcross, queueDown = 7, 4

// queueScreen edits the queue like a line of text, whose letters are pieces. All that is done in one visit is one step of undo.
type queueScreen struct {
	ui.Base
	editor *screen
	queue  string
	caret  int
	// top is the first row in view.
	top   int
	slots scene.Rect
	panel panel
}

func (s *screen) openQueue() ui.Request {
	return ui.Push(&queueScreen{editor: s, queue: s.page().Queue, caret: len(s.page().Queue)})
}

func (q *queueScreen) Name() string { return "queue" }

// Close keeps the queue, however the screen is left.
func (q *queueScreen) Close() { q.editor.edit(func(p *fumen.QueuedPage) { p.Queue = q.queue }) }

func (q *queueScreen) Handle(in control.Input) ui.Request {
	env := q.editor.env
	switch typed := q.letterOf(in); {
	case in.Is(control.Paste):
		q.paste()
	case typed != "":
		q.insert(typed)
	case in.Kind == control.Press && in.Control == control.KeyBackspace, in.Is(control.Remove):
		q.erase()
	case in.IsBack():
		return ui.Back(env)
	case in.Is(control.PageUp):
		q.caret = max(q.caret-1, 0)
	case in.Is(control.PageDown):
		q.caret = min(q.caret+1, len(q.queue))
	case in.Is(control.First):
		q.caret = 0
	case in.Is(control.Last):
		q.caret = len(q.queue)
	case in.Kind == control.Scroll:
		q.caret = ui.Clamp(q.caret-in.Notches*queueAcross, 0, len(q.queue))
	case in.IsLeftClick() && q.slots.Contains(in.X, in.Y):
		x, y := (2*queueAcross*(in.X-q.slots.X)/q.slots.W+1)/2, queueDown*(in.Y-q.slots.Y)/q.slots.H
		q.caret = min((q.top+y)*queueAcross+x, len(q.queue))
	default:
		return q.panel.handle(env, in)
	}
	return ui.Stay()
}

// letterOf returns the piece whose letter is printed on a key that was pressed, or "".
func (q *queueScreen) letterOf(in control.Input) string {
	if in.Kind != control.Press || in.Control == 0 || in.Control.OnPad() || in.Action == control.Undo || in.Action == control.Redo {
		return ""
	}
	letter := q.editor.env.Devices.KeyLabel(in.Control)
	if len(letter) != 1 { // a layout without Latin letters
		letter = in.Control.String()
	}
	if len(letter) != 1 || kindIn(letter) == core.Garbage || letter == "." {
		return ""
	}
	return letter
}

func (q *queueScreen) insert(letters string) {
	env := q.editor.env
	if len(q.queue)+len(letters) > fumen.MaxQueue {
		env.Notices.Inform(env.Trf("A queue holds {{.}} pieces at most", scene.Count(fumen.MaxQueue)))
		return
	}
	q.queue, q.caret = q.queue[:q.caret]+letters+q.queue[q.caret:], q.caret+len(letters)
	env.Feedback.Cue(sound.Move)
}

func (q *queueScreen) paste() {
	env := q.editor.env
	text, ok := env.Paste()
	switch letters := strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), ""); {
	case !ok:
	case strings.Trim(letters, "IOTSZJLiotszjl") != "":
		env.Warn(env.Tr("A queue is made of the letters I, O, T, S, Z, J and L"))
	default:
		q.insert(strings.ToUpper(letters))
	}
}

// erase removes the piece before the caret.
func (q *queueScreen) erase() {
	if q.caret > 0 {
		q.queue, q.caret = q.queue[:q.caret-1]+q.queue[q.caret:], q.caret-1
		q.editor.env.Feedback.Cue(sound.MenuBack)
	}
}

func (q *queueScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Queue"))
	c.OnBack("Back", nil) // Backspace erases here
	c.Scene.Backdrop = scene.Aurora
	c.Text(page.Row(0, 48), c.Tr("The first piece is the one in play. Random pieces follow the last."), ui.Style{Size: 17, Tone: scene.Muted, Wrap: true})
	q.drawQueue(c, page.Row(52, 300))

	// Done comes first, so that Enter finishes what was typed.
	q.panel.begin()
	tools := page.Row(486, 48)
	q.panel.addTools(c, tools.Share(2, 3, panelGap), tool{label: "Done", do: ui.Pop, primary: true})
	q.panel.addTools(c, tools.Share(0, 3, panelGap), tool{label: "Erase", do: ui.Staying(q.erase), idle: q.caret == 0})
	q.panel.addTools(c, tools.Share(1, 3, panelGap), tool{label: "Clear", do: ui.Staying(func() { q.queue, q.caret = "", 0 }), idle: q.queue == ""})
	for kind := core.I; kind <= core.L; kind++ {
		b := page.Row(368, 102).Share(int(kind-core.I), queueAcross, panelGap)
		c.Plate(b, buttonRadius)
		q.editor.drawPiece(c, b.Row(10, 58).Inset(8, 0), kind)
		c.Text(b.Row(70, 24), kind.String(), ui.Style{Size: 19, Align: scene.AlignCentre, Bold: true})
		q.panel.add(c, b, ui.Staying(func() { q.insert(kind.String()) }))
	}
	q.panel.grid.DrawFocus(c, buttonRadius-2)

	if c.Devices.Last.Kind == control.Keyboard {
		c.HintKeys("Add a piece", "I O T S Z J L", "")
	}
	c.Hint("Select", control.Confirm)
	c.Hint("Erase", control.EraseBack)
	c.HintPair("Caret", control.PageUp, control.PageDown)
	c.Hint("Done", control.Back)
}

func (q *queueScreen) drawQueue(c *ui.Canvas, card ui.Box) {
	c.Plate(card, cardRadius)
	room, row := card.Inset(12, 12), q.caret/queueAcross
	q.slots, q.top = c.Rect(room), ui.Clamp(q.top, max(row-queueDown+1, 0), row)
	for i := range queueAcross * queueDown {
		at := q.top*queueAcross + i
		slot := room.Row(room.H/queueDown*float32(i/queueAcross), room.H/queueDown).Share(i%queueAcross, queueAcross, 0)
		if c.Outline(slot.Inset(4, 4), scene.Line, 8, 1.3); at < len(q.queue) {
			q.editor.drawPiece(c, slot.Inset(9, 11), kindIn(q.queue[at:]))
		} else {
			c.Number(slot, "", scene.Count(at+1), ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignCentre})
		}
		if at == q.caret {
			c.RoundedRect(slot.Column(-2, 4).Inset(0, 4), scene.Accent, 2)
		}
	}
}
