package library

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/review"
	"minofall/internal/view/driver"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// Speeds are in quarters of real time.
const slowest, realTime, fastest = 1, 4, 32

// ViewerDeps is what the replay viewer needs.
type ViewerDeps struct {
	Look *config.Look
	// Records returns nil while they are being read.
	Records func() *records.Records
	// TakeOver starts a game from the viewer's current moment.
	TakeOver func(*play.Viewer) ui.Request
	// Race, if set, leads to a race against the replay.
	Race func() ui.Request
	// Edit opens the editor on a game.
	Edit func(rulesID string, game *core.Game) ui.Request
	// CopyStretch puts a seat's pieces between two moments on the clipboard.
	CopyStretch func(viewer *play.Viewer, seat, from, to int) ui.Request
	// Review opens a seat's review, and Marks returns the moves that one has flagged, in order.
	Review func(seat int) ui.Request
	Marks  func(seat int) []review.Mark
	// Figures opens those of a match, at a seat.
	Figures func(seat int) ui.Request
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

	dragging bool
	stretch  stretch
	// marks are the followed seat's.
	marks []review.Mark

	// These are where things were last drawn, for the mouse.
	timeline scene.Rect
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
	return &viewerScreen{
		ViewerDeps: deps, env: env, viewer: viewer, view: view, paused: deps.Paused, speed: realTime, stretch: whole,
	}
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
	v.marks = v.Marks(v.seat())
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

// Handle takes what is not a shortcut, which is mostly the mouse.
func (v *viewerScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.Kind == control.Stalled:
		v.paused = true
	case ui.StepOf(in) != 0:
		return v.stepPiece(ui.StepOf(in))
	case in.Kind == control.MouseUp || in.Kind == control.FocusLost:
		v.dragging = false
	case in.Kind == control.MouseMove && v.dragging:
		v.dragTo(in.X)
	case in.IsLeftClick():
		v.click(in.X, in.Y)
	}
	return ui.Stay()
}

func (v *viewerScreen) click(x, y int) {
	sign := slices.IndexFunc(v.signs, func(s signAt) bool { return s.area.Contains(x, y) })
	well := slices.IndexFunc(v.wells, func(well scene.Rect) bool { return well.Contains(x, y) })
	switch {
	case sign >= 0:
		v.jumpTo(v.signs[sign].Mark)
	case well >= 0 && well != v.seat():
		v.chooseSeat(well)
	case v.timeline.Contains(x, y):
		v.dragTo(x)
	}
}

func (v *viewerScreen) dragTo(x int) {
	v.dragging = true
	v.seek((x - v.timeline.X) * v.viewer.Duration() / max(v.timeline.W, 1))
}

// togglePause starts a replay again if it has ended.
func (v *viewerScreen) togglePause() {
	v.paused = !v.paused && !v.atEnd()
	if v.atEnd() {
		v.seek(0)
	}
}

// skip goes further in a longer replay, so that holding a key crosses any replay in seconds.
func (v *viewerScreen) skip(step int) ui.Request {
	v.seek(v.position() + step*max(v.viewer.Duration()/100, 2000))
	return ui.Stay()
}

// changeSpeed takes the step of Up and Down, so −1 is faster.
func (v *viewerScreen) changeSpeed(step int) ui.Request {
	if step < 0 {
		v.speed = min(2*v.speed, fastest)
	} else {
		v.speed = max(v.speed/2, slowest)
	}
	return ui.Stay()
}

func (v *viewerScreen) stepPiece(step int) ui.Request {
	v.paused = true
	if v.showsAllAlike() {
		v.viewer.StepPiece(step > 0)
	} else {
		v.viewer.StepPieceOf(v.seat(), step > 0)
	}
	v.jumped()
	return ui.Stay()
}

func (v *viewerScreen) takeOver() ui.Request {
	v.viewer.ChooseSeat(v.seat())
	return v.TakeOver(v.viewer)
}

func (v *viewerScreen) canRace() bool { return v.Race != nil && v.viewer.Header().Mode.Spec().Rivals }

func (v *viewerScreen) race() ui.Request {
	v.paused, v.dragging = true, false
	return v.Race()
}

func (v *viewerScreen) openReview() ui.Request {
	v.paused, v.dragging = true, false
	return v.Review(v.seat())
}

func (v *viewerScreen) isMatch() bool { return v.viewer.Battle().Seats() > 1 }

func (v *viewerScreen) openFigures() ui.Request {
	v.paused, v.dragging = true, false
	return v.Figures(v.seat())
}

func (v *viewerScreen) Draw(c *ui.Canvas) {
	const widestBar, keysHeight = 900, 24
	c.ExpectManyHints()
	body, barHeight := c.Body(), float32(timelineHeight+transportHeight+2*ui.SmallGap)
	if len(v.marks) > 0 {
		barHeight += signsHeight
	}
	bar := body.CutBottom(barHeight, ui.SmallGap).Inset(ui.SmallGap, 0).Within(widestBar, barHeight)
	keys := body.CutBottom(keysHeight, ui.SmallGap)
	v.view.Draw(c, body)
	v.drawSeats(c, keys)
	switch corner := driver.ButtonRow(c); {
	case !c.Devices.Pointing:
	case v.canRace():
		c.InlineButton(&corner, scene.AlignRight, c.Tr("Race"), control.Rival)
	case v.isMatch():
		c.InlineButton(&corner, scene.AlignLeft, c.Tr("Figures"), control.Figures)
	}
	c.Plate(bar, ui.CardRadius)
	room := bar.Inset(ui.Gap, ui.SmallGap)
	v.drawTransport(c, room.CutBottom(transportHeight, 0))
	v.drawTimeline(c, room)
	if v.running() {
		c.Scene.KeepAwake = true
		c.WakeIn(0)
	}
	v.addShortcuts(c)
}

func (v *viewerScreen) addShortcuts(c *ui.Canvas) {
	pauseHint := v.toggleName()
	if c.Devices.Last.Kind == control.Mouse {
		pauseHint = "" // only a click on the button does it
	}
	c.Shortcut(pauseHint, control.Confirm, ui.Staying(v.togglePause))
	c.ShortcutPair("Seek", control.Left, control.Right, v.skip)
	c.Shortcut("", control.First, ui.Staying(func() { v.seek(0) }))
	c.Shortcut("", control.Last, ui.Staying(func() { v.seek(v.viewer.Duration()) }))
	c.ShortcutPair("Speed", control.Up, control.Down, v.changeSpeed)
	c.ShortcutPair("Piece", control.PageUp, control.PageDown, v.stepPiece)
	if v.viewer.CanTakeOver() {
		c.Shortcut("Take over", control.Alternate, v.takeOver)
	}
	switch nextSeat := ui.Staying(func() { v.chooseSeat(v.seat() + 1) }); {
	case v.viewer.Header().Online:
		c.Shortcut("Other player", control.Alternate, nextSeat)
		c.Shortcut("", control.Rival, nextSeat)
	case v.isMatch():
		c.Shortcut("Other player", control.Rival, nextSeat)
	case v.canRace():
		c.Shortcut("Race", control.Rival, v.race)
	}
	if len(v.marks) > 0 {
		c.ShortcutPair("Mistakes", control.PreviousMistake, control.NextMistake, v.stepMark)
	}
	c.Shortcut("Review", control.Review, v.openReview)
	if v.isMatch() {
		c.Shortcut("Figures", control.Figures, v.openFigures)
	}
	c.Shortcut("Diagram", control.Remove, v.openDiagramMenu)
	if v.view.Traits().HidesStack {
		c.KeyShortcut(v.stackSwitchName(), control.KeyV, ui.Staying(v.switchStack))
	}
	c.KeyShortcut("", control.KeyE, v.edit)
	c.KeyShortcutPair("", keyMarkStart, keyMarkEnd, v.markStretch)
	c.Shortcut("", control.Copy, v.copyStretch)
	c.OnBack("Back", ui.Pop)
}

func (v *viewerScreen) toggleName() i18n.Msg {
	if v.running() {
		return "Pause"
	}
	return "Watch"
}

// switchStack shows a stack that the rules hide, or hides it again.
func (v *viewerScreen) switchStack() { v.view.ShowStack = !v.view.ShowStack }

func (v *viewerScreen) stackSwitchName() i18n.Msg {
	if v.view.ShowStack {
		return "Hide the stack"
	}
	return "Show the stack"
}
