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

// queueScreen edits the queue like a line of text, whose letters are pieces. One visit is one step of undo.
type queueScreen struct {
	ui.Base
	editor *screen
	queue  string
	caret  int
	// top is the first row in view.
	top   int
	slots scene.Rect
	panel ui.Panel
}

func (s *screen) openQueue() ui.Request {
	const doneButton = 2
	q := &queueScreen{editor: s, queue: s.page().Queue, caret: len(s.page().Queue)}
	q.panel.Focus = doneButton // so that Enter finishes what was typed
	return ui.Push(q)
}

func (q *queueScreen) Name() string { return "queue" }

// Close keeps the queue, however the screen is left.
func (q *queueScreen) Close() {
	q.editor.edit(func(p *fumen.QueuedPage) { changeQueue(&p.Diagram, q.queue) })
}

func (q *queueScreen) Handle(in control.Input) ui.Request {
	switch typed := q.letterOf(in); {
	case typed != "":
		q.insert(typed)
	case in.Kind == control.Scroll:
		return q.moveCaret(-in.Notches * queueAcross)
	case in.IsLeftClick() && q.slots.Contains(in.X, in.Y):
		// The caret goes to the nearer side of the slot.
		x, y := (2*queueAcross*(in.X-q.slots.X)/q.slots.W+1)/2, queueDown*(in.Y-q.slots.Y)/q.slots.H
		q.caret = min((q.top+y)*queueAcross+x, len(q.queue))
	default:
		return q.panel.Handle(q.editor.env, in)
	}
	return ui.Stay()
}

func (q *queueScreen) moveCaret(by int) ui.Request {
	q.caret = ui.Clamp(q.caret+by, 0, len(q.queue))
	return ui.Stay()
}

// letterOf returns the piece whose letter is printed on a key that was pressed, or "".
func (q *queueScreen) letterOf(in control.Input) string {
	isKey := in.Kind == control.Press && in.Control != 0 && !in.Control.OnPad()
	if !isKey || in.Action == control.Undo || in.Action == control.Redo {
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
	const slotsHeight, piecesHeight = 300, 102
	page := c.Page(c.Tr("Queue"))
	c.Scene.Backdrop = scene.Aurora
	c.Paragraph(&page, c.Tr("The first piece is the one in play. Random pieces follow the last."),
		ui.Body().In(scene.Muted))
	page.CutTop(ui.SmallGap, 0)
	q.drawSlots(c, c.Card(page.CutTop(slotsHeight, ui.Gap), ""))
	pieces, tools := page.CutTop(piecesHeight, ui.Gap), page.CutTop(ui.ButtonHeight, 0)

	q.panel.Begin()
	q.panel.Row(c, tools,
		ui.Button{Label: c.Tr("Erase"), Do: ui.Staying(q.erase), Dimmed: q.caret == 0},
		ui.Button{Label: c.Tr("Clear"), Do: ui.Staying(func() { q.queue, q.caret = "", 0 }), Dimmed: q.queue == ""},
		ui.Button{Label: c.Tr("Done"), Do: ui.Pop, Tone: scene.Accent})
	for kind := core.I; kind <= core.L; kind++ {
		q.panel.Tile(c, pieces.Share(int(kind-core.I), queueAcross, ui.ButtonGap), q.pieceTile(kind))
	}
	q.panel.End(c)

	if c.Devices.Last.Kind == control.Keyboard {
		c.HintKeys("Add a piece", "I O T S Z J L", "")
	}
	c.KeyShortcut("Erase", control.KeyBackspace, ui.Staying(q.erase))
	c.KeyShortcut("Erase", control.PadX, ui.Staying(q.erase))
	c.Shortcut("", control.Remove, ui.Staying(q.erase))
	c.ShortcutPair("Caret", control.PageUp, control.PageDown, q.moveCaret)
	c.ShortcutPair("", control.First, control.Last, func(way int) ui.Request { return q.moveCaret(way * len(q.queue)) })
	c.Shortcut("", control.Paste, ui.Staying(q.paste))
	c.OnBack("Done", ui.Pop)
}

func (q *queueScreen) pieceTile(kind core.Kind) ui.Tile {
	return ui.Tile{
		Do: ui.Staying(func() { q.insert(kind.String()) }),
		Draw: func(c *ui.Canvas, b ui.Box) {
			c.Plate(b, ui.CardRadius)
			room, letter := b.Inset(ui.SmallGap, ui.SmallGap), ui.Large().Strong().Centred()
			c.Text(room.CutBottom(letter.LineHeight(), 0), kind.String(), letter)
			q.editor.drawPiece(c, room, kind)
		},
	}
}

// drawSlots shows the rows of the queue around the caret.
func (q *queueScreen) drawSlots(c *ui.Canvas, room ui.Box) {
	const margin = ui.ButtonGap / 2
	row := q.caret / queueAcross
	q.slots, q.top = c.Rect(room), ui.Clamp(q.top, max(row-queueDown+1, 0), row)
	for i := range queueAcross * queueDown {
		at, cell := q.top*queueAcross+i, room.Cell(i, queueAcross, queueDown, 0)
		slot := cell.Inset(margin, margin)
		c.Outline(slot, scene.Line, ui.ButtonRadius, 1.3)
		if at < len(q.queue) {
			q.editor.drawPiece(c, slot.Inset(ui.SmallGap, ui.SmallGap), kindIn(q.queue[at:]))
		} else {
			c.Number(slot, "", scene.Count(at+1), ui.Small().Centred())
		}
		if at == q.caret {
			c.RoundedRect(cell.CutLeft(0, 0).Centred(margin, slot.H), scene.Accent, margin/2)
		}
	}
}
