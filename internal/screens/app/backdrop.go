package app

import (
	"image"

	"minofall/internal/files/backdrops"
	"minofall/internal/files/media"
	"minofall/internal/view/ui"
)

// leastShuffle is the milliseconds for which a shuffled picture stays, so that quick restarts do not each read another.
const leastShuffle = 20_000

// wantedBackdrop has no size until the first frame, which therefore never waits for a picture.
func (a *App) wantedBackdrop() backdrops.Request {
	if look := &a.settings.Look; look.Style.ShowsScenery() {
		return backdrops.Request{Choice: look.Backdrop, Window: image.Pt(a.viewport.Width, a.viewport.Height)}
	}
	return backdrops.Request{Choice: media.Scenery}
}

func (a *App) advanceBackdrop() {
	if err := a.backdrops.Update(a.wantedBackdrop()); err != nil {
		a.warnOnce("A picture cannot be used. {{.}}", a.env.Explain(err))
	}
}

// shuffleBackdrop is for the start of each game.
func (a *App) shuffleBackdrop() {
	if a.env.Now-a.shuffledAt >= leastShuffle {
		a.shuffledAt = a.env.Now
		a.backdrops.Shuffle()
	}
}

// scheduleBackdrop asks for the turn in which a picture starts to be read.
func (a *App) scheduleBackdrop(c *ui.Canvas) {
	wanted := a.wantedBackdrop()
	if a.backdrops.Opening(wanted) {
		c.Scene.Style.PlainBackdrop = true // or the scenery would flash by
	}
	if a.backdrops.Due(wanted) {
		c.WakeIn(0)
	}
}
