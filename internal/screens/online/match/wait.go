package match

import (
	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// This file is what a match shows while it waits for a player who is away, and when they come back.

// isWaiting reports whether the next round is held up for someone.
func (r *Run) isWaiting() bool { return len(r.Wait().Seats) > 0 && !r.Battle().Over() }

// untilRound returns the milliseconds until the next round, at the most.
func (r *Run) untilRound() int {
	if r.isWaiting() {
		return r.Wait().Left + protocol.Countdown + 1 // a countdown follows the wait
	}
	return max(r.Countdown(), r.Wait().Left, r.Battle().BreakLeft())
}

// noteReturn tells a player who has come back what their absence has cost.
func (r *Run) noteReturn() {
	if r.welcomed || !r.Restored() || r.Restoring() {
		return
	}
	r.welcomed = true
	r.env.Log.Info("back in the match")
	switch own := r.Battle().Seat(r.Seat); {
	case own.NoShow():
		r.env.Notices.Inform(r.env.Tr("You were away too long, and forfeited the match"))
	case own.Absent() && !own.Over():
		r.env.Notices.Inform(r.env.Tr("You are back, and play the next round"))
	}
}

// drawWait says who the match waits for, and for how long.
func (r *Run) drawWait(c *ui.Canvas) {
	const widest, tallest = 460, 150
	wait := r.Wait()
	title := c.Trf("Waiting for {{.}} players", len(wait.Seats))
	if len(wait.Seats) == 1 {
		title = c.Trf("Waiting for {{.}}", label.Among(c.Translator, r.Battle().Setup().Players, wait.Seats[0]))
	}
	then := i18n.Msg("Then the match goes on without them.")
	if wait.Forfeits {
		then = "Then they forfeit the match."
	}
	area := c.Body().Inset(ui.Padding, 0).Cell(1, 1, 2, 0).Within(widest, tallest) // under the round's banner
	c.Cover(area, ui.CardRadius)
	card := area.Inset(ui.Padding, ui.Gap)
	c.Text(card.CutTop(ui.Large().LineHeight(), 0), title, ui.Large().Strong().Centred())
	c.Text(card.CutBottom(ui.Body().LineHeight(), 0), c.Tr(then), ui.Body().In(scene.Muted).Centred())
	c.Number(card, "{{.}} s", scene.Count((wait.Left+999)/1000), ui.Title().In(scene.Gold).Centred())
	c.WakeIn((wait.Left+999)%1000 + 1)
}
