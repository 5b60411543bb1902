package library

import (
	"slices"
	"strconv"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/review"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// Speeds are in quarters of real time.
const slowest, realTime, fastest = 1, 4, 32

// oneLineOfHints is the least width of window in which the viewer's hints need no second line.
const oneLineOfHints = 1200

// ViewerDeps is what the replay viewer needs.
type ViewerDeps struct {
	Look *config.Look
	// Records returns nil while they are being read.
	Records func() *records.Records
	// TakeOver starts a game from the viewer's current moment.
	TakeOver func(*play.Viewer) ui.Request
	// Edit opens the editor on a game.
	Edit func(rulesID string, game *core.Game) ui.Request
	// CopyStretch puts a seat's pieces between two moments on the clipboard.
	CopyStretch func(viewer *play.Viewer, seat, from, to int) ui.Request
	// Review opens a seat's review, and Marks returns the moves that one has flagged, in order.
	Review func(seat int) ui.Request
	Marks  func(seat int) []review.Mark
	// Paused starts the replay paused, where the viewer stands.
	Paused bool
	// Seat, if set, is the one to follow in place of the player's own.
	Seat *int
}

type viewerScreen struct {
	ui.Base
	ViewerDeps
	env    *ui.Env
	viewer *play.Viewer
	view   *hud.View

	paused bool
	speed  int
	carry  int // quarter milliseconds not yet played

	timeline scene.Rect
	dragging bool
	stretch  stretch
	signs    []signAt
	wells    []scene.Rect
}

// NewViewer returns the screen that plays a replay.
func NewViewer(env *ui.Env, viewer *play.Viewer, deps ViewerDeps) ui.Screen {
	key := records.KeyOf(viewer.Header())
	view := hud.NewView(viewer.Battle(), deps.Look, func() *records.Summary { return deps.Records().Best(key) })
	whole := stretch{to: viewer.Duration()}
	if deps.Seat != nil {
		view.Main = *deps.Seat
	}
	return &viewerScreen{ViewerDeps: deps, env: env, viewer: viewer, view: view, paused: deps.Paused, speed: realTime, stretch: whole}
}

// IsViewer reports whether a screen came from NewViewer.
func IsViewer(s ui.Screen) bool {
	_, is := s.(*viewerScreen)
	return is
}

func (v *viewerScreen) Name() string { return "viewer" }

func (v *viewerScreen) position() int { return v.viewer.Battle().Now() }

func (v *viewerScreen) atEnd() bool { return v.position() >= v.viewer.Duration() }

func (v *viewerScreen) running() bool { return !v.paused && !v.dragging && !v.atEnd() }

func (v *viewerScreen) Update(ms int) ui.Request {
	if v.running() {
		v.carry += ms * v.speed
		v.viewer.Advance(v.carry / realTime)
		v.carry %= realTime
		v.view.React(v.env, v.viewer.Log(), v.audience)
	}
	return ui.Stay()
}

// jumped clears away the effects of the moment that was left.
func (v *viewerScreen) jumped() {
	v.view.Reset()
	v.env.Log.Info("seek", "at", v.position(), "pieces", v.viewer.Battle().Seat(v.seat()).Stats().Pieces)
}

func (v *viewerScreen) seek(ms int) {
	v.viewer.Seek(ms)
	v.jumped()
}

func (v *viewerScreen) Handle(in control.Input) ui.Request {
	if request, taken := v.handleDiagrams(in); taken {
		return request
	}
	// A seek's length grows with the replay's, so that holding a key crosses any replay in seconds.
	stride := max(v.viewer.Duration()/100, 2000)
	switch {
	case v.handleMarks(in), v.handleSeats(in):
	case in.Is(control.Review):
		v.paused, v.dragging = true, false
		return v.Review(v.seat())
	case in.IsBack():
		v.env.Feedback.Cue(sound.MenuBack)
		return ui.Pop()
	case in.Is(control.Alternate) && v.viewer.CanTakeOver():
		return v.TakeOver(v.viewer)
	case in.Is(control.Confirm) && v.atEnd():
		v.paused = false
		v.seek(0)
	case in.Is(control.Confirm):
		v.paused = !v.paused
	case in.Kind == control.Stalled:
		v.paused = true
	case in.Is(control.Left):
		v.seek(v.position() - stride)
	case in.Is(control.Right):
		v.seek(v.position() + stride)
	case in.Is(control.First):
		v.seek(0)
	case in.Is(control.Last):
		v.seek(v.viewer.Duration())
	case in.Is(control.Up):
		v.speed = min(2*v.speed, fastest)
	case in.Is(control.Down):
		v.speed = max(v.speed/2, slowest)
	case in.Is(control.PageUp), in.Is(control.PageDown):
		v.step(in.Is(control.PageDown))
	case in.Kind == control.Press && (in.Control == control.KeyComma || in.Control == control.KeyPeriod):
		v.step(in.Control == control.KeyPeriod)
	case in.Kind == control.Scroll:
		v.step(in.Notches < 0)
	default:
		v.drag(in)
	}
	return ui.Stay()
}

func (v *viewerScreen) step(forward bool) {
	v.paused = true
	if v.showsAllAlike() {
		v.viewer.StepPiece(forward)
	} else {
		v.viewer.StepPieceOf(v.seat(), forward)
	}
	v.jumped()
}

func (v *viewerScreen) drag(in control.Input) {
	switch {
	case in.Kind == control.MouseUp || in.Kind == control.FocusLost:
		v.dragging = false
	case in.IsLeftClick() && v.timeline.Contains(in.X, in.Y), in.Kind == control.MouseMove && v.dragging:
		v.dragging = true
		v.seek((in.X - v.timeline.X) * v.viewer.Duration() / max(v.timeline.W, 1))
	}
}

func (v *viewerScreen) Draw(c *ui.Canvas) {
	body, marks, above := c.Body(), v.Marks(v.seat()), float32(0)
	if len(marks) > 0 {
		above = signsHeight
	}
	if body.H -= above; !c.Narrow() && c.W < oneLineOfHints {
		const extra = 16
		hints := c.Units(c.Scene.Hints.Rect)
		c.Scene.Hints.Rect, body.H = c.Rect(hints.Row(-extra, hints.H+extra)), body.H-extra
	}
	v.view.Draw(c, body.Row(0, body.H-112))
	v.drawSeats(c, body.Row(body.H-108, 24))
	bar := body.Row(body.H-78, 78+above).Centred(min(body.W-16, 900), 78+above)
	c.Plate(bar, 12)
	bar = bar.Row(above, 78).Inset(12, 0)
	v.drawTimeline(c, bar.Row(4, 28), marks)
	v.drawTransport(c, bar.Row(35, 34))
	if v.running() {
		c.Scene.KeepAwake = true
		c.WakeIn(0)
	}

	if c.Devices.Last.Kind != control.Mouse {
		c.Hint(v.toggleName(), control.Confirm)
	}
	c.HintPair("Seek", control.Left, control.Right)
	c.HintPair("Speed", control.Up, control.Down)
	c.HintPair("Piece", control.PageUp, control.PageDown)
	if v.viewer.CanTakeOver() {
		c.Hint("Take over", control.Alternate)
	}
	if v.viewer.Header().Online {
		c.Hint("Other player", control.Alternate)
	}
	if len(marks) > 0 {
		c.HintPair("Mistakes", control.PreviousMistake, control.NextMistake)
	}
	c.Hint("Review", control.Review)
	c.Hint("Diagram", control.Remove)
	c.Hint("Back", control.Back)
}

// drawButtons lights up what the player was pressing, and returns the room that it took.
func (v *viewerScreen) drawButtons(c *ui.Canvas, row ui.Box, seat int) ui.Box {
	t := v.view.Traits()
	buttons := slices.DeleteFunc([]core.Button{
		core.Left, core.Right, core.SoftDrop, core.HardDrop, core.TurnCCW, core.TurnCW, core.TurnHalf, core.Hold,
	}, func(b core.Button) bool {
		return (b == core.HardDrop && !t.HardDrop && !t.HardDropTurns) || (b == core.TurnHalf && !t.HalfTurn) || (b == core.Hold && !t.Hold)
	})
	labels := [...]string{"←", "→", "↓", c.Tr("Drop"), "↻", "↺", "180°", c.Tr("Hold")}
	row = row.Centred(row.W*float32(len(buttons))/float32(len(labels)), row.H)
	for i, b := range buttons {
		fill, ink := scene.Panel, scene.Muted
		if v.viewer.Lit(seat, b) {
			fill, ink = scene.Accent, scene.Background
		}
		key := row.Share(i, len(buttons), 3)
		c.RoundedRect(key, fill, 5)
		c.Text(key, labels[b], ui.Style{Size: 13, Tone: ink, Align: scene.AlignCentre, Bold: true})
	}
	return row
}

func (v *viewerScreen) drawTimeline(c *ui.Canvas, b ui.Box, marks []review.Mark) {
	c.Number(b.Column(0, 66), "", scene.Clock(v.position()), ui.Style{Size: 16, Bold: true})
	c.Number(b.Column(b.W-66, 66), "", scene.Clock(v.viewer.Duration()), ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignRight})
	b = b.Inset(76, 0)
	v.timeline = c.Rect(b)
	done := float32(v.position()) / float32(max(v.viewer.Duration(), 1))
	c.Meter(b.Centred(b.W, 6), done, scene.Accent)
	v.drawStretch(c, b)
	v.drawMarks(c, b, marks)
	c.RoundedRect(b.Column(b.W*done-8, 16).Centred(16, 16), scene.Ink, 8)
}

func (v *viewerScreen) toggleName() i18n.Msg {
	if v.running() {
		return "Pause"
	}
	return "Watch"
}

func (v *viewerScreen) drawTransport(c *ui.Canvas, b ui.Box) {
	const transport = 300
	width := min((b.W-transport)/4-4, 100)
	c.MouseButton(b.Column(0, width), c.Tr("‹ Back"), control.Back)
	c.MouseButton(b.Column(width+4, width), c.Tr("Review"), control.Review)
	middle := b.Centred(transport, b.H)
	c.MouseButton(middle.Column(0, 44), "|◀", control.PageUp)
	c.MouseButton(middle.Column(48, 76), c.Tr(v.toggleName()), control.Confirm)
	c.MouseButton(middle.Column(128, 44), "▶|", control.PageDown)
	c.MouseButton(middle.Column(180, 32), "−", control.Down)
	c.Text(middle.Column(213, 54), strconv.FormatFloat(float64(v.speed)/realTime, 'f', -1, 64)+"×", ui.Style{Size: 16, Align: scene.AlignCentre, Bold: true})
	c.MouseButton(middle.Column(268, 32), "+", control.Up)
	c.MouseButton(b.Column(b.W-2*width-4, width), c.Tr("Diagram"), control.Remove)
	switch last := b.Column(b.W-width, width); {
	case v.viewer.CanTakeOver():
		c.MouseButton(last, c.Tr("Take over"), control.Alternate)
	case v.viewer.Header().Online:
		c.MouseButton(last, c.Tr("Player ›"), control.Alternate)
	}
}
