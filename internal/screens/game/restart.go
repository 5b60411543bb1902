package game

import (
	"minofall/internal/game/battle"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

// These are in milliseconds.
const (
	// A game younger than quickRestartFor restarts at a touch, since little is lost.
	quickRestartFor = 20_000
	restartHoldTime = 600
	// restartPromptTime is how long the prompt stays after a press that was too short.
	restartPromptTime = 1200
)

// restartHold times the press of Restart. Its times are by the screens' clock.
type restartHold struct {
	held      bool
	since     int
	promptEnd int
}

// handle takes a press or a release of Restart.
func (h *restartHold) handle(in control.Input, now int) {
	switch {
	case in.Kind == control.Press && !h.held:
		h.held, h.since = true, now
	case in.Kind == control.Release && h.held:
		*h = restartHold{promptEnd: now + restartPromptTime}
	}
}

func (h *restartHold) complete(now int) bool { return h.held && now-h.since >= restartHoldTime }

// draw shows the prompt in the window's corner, where it covers no well.
func (h *restartHold) draw(c *ui.Canvas) {
	var fraction float32
	switch {
	case h.held:
		fraction = float32(c.Now-h.since) / restartHoldTime
		c.WakeIn(0)
	case c.Now < h.promptEnd:
		c.WakeIn(h.promptEnd - c.Now)
	default:
		return
	}
	words, style := c.Tr("Hold to restart"), ui.Body().Strong().Centred()
	corner := c.Body().Inset(ui.Gap, ui.SmallGap)
	corner = corner.CutTop(ui.RowHeight, 0)
	card := corner.CutLeft(c.Width(words, style)+2*ui.Padding, 0)
	c.Plate(card, ui.ButtonRadius)
	room := card.Inset(ui.Gap, ui.SmallGap)
	c.Meter(room.CutBottom(ui.SmallGap, 0), fraction, scene.Gold)
	c.Line(&room, words, style)
}

// mustHoldRestart reports whether the game has enough to lose that a key pressed by accident should not end it.
func (s *playScreen) mustHoldRestart() bool {
	header := s.run.header()
	b := s.run.Session.Battle()
	copied, _ := takenOver(b)
	long := b.Now()-copied.Millis >= quickRestartFor && !header.Mode.Spec().QuickRestart
	return *s.HoldToRestart && (long || header.FirstTry)
}

func (s *playScreen) restart() ui.Request {
	r := s.run
	if copied, ok := takenOver(r.Session.Battle()); ok {
		r.pause() // a long game takes a while to open
		// Only what was played since the take-over counts towards keeping the replay.
		own := records.Summarise(r.Session.Result())
		own.Pieces, own.Duration = own.Pieces-copied.Pieces, own.Duration-copied.Millis
		r.disposable = own.Trivial()
	}
	return s.again(r.Session.Journal(), r.Session.Battle(), r.driver.Seating)
}

// again starts a game over: from its take-over if it has one, and otherwise with new pieces.
func (d *Deps) again(journal *replay.Journal, b *battle.Battle, seating control.Seating) ui.Request {
	if _, ok := takenOver(b); ok {
		return d.BackToTakeOver(journal, seating)
	}
	return d.Again(journal.Header, seating)
}

// takenOver returns the part of a game that was copied from a replay, if any was. It asks the first
// person's seat, since a bot may have forfeited before the take-over.
func takenOver(b *battle.Battle) (seat.Copied, bool) {
	return b.Seat(b.Setup().OwnSeat()).TakenOver()
}
