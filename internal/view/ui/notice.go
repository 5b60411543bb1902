package ui

import (
	"slices"

	"minofall/internal/scene"
)

const (
	informFor   = 2500 // milliseconds
	warnFor     = 6000
	mostNotices = 12
)

type notice struct {
	text    string
	warning bool
	lasts   int
}

// Notices shows one message at a time across the top of any screen.
type Notices struct {
	queue []notice
	until int // when the first one goes; zero until it has been shown
}

// Inform shows a short message at once, in place of any other that is not a warning.
func (n *Notices) Inform(text string) { n.show(text, informFor) }

// Advise is Inform for a sentence that the player does not expect, and so needs longer to read.
func (n *Notices) Advise(text string) { n.show(text, warnFor) }

func (n *Notices) show(text string, lasts int) {
	n.queue = slices.DeleteFunc(n.queue, func(other notice) bool { return !other.warning })
	n.queue, n.until = slices.Insert(n.queue, 0, notice{text: Printable(text), lasts: lasts}), 0
}

// warn queues a warning behind any earlier ones.
func (n *Notices) warn(text string) {
	if w := (notice{Printable(text), true, warnFor}); len(n.queue) < mostNotices && !slices.Contains(n.queue, w) {
		n.queue = append(n.queue, w)
	}
}

// Dismiss removes the notice on show. Those behind it still get their turn.
func (n *Notices) Dismiss() {
	if n.until != 0 {
		n.queue, n.until = n.queue[1:], 0
	}
}

// Draw shows the first notice until its time is up.
func (n *Notices) Draw(c *Canvas) {
	if c.Now >= n.until {
		n.Dismiss()
	}
	if len(n.queue) == 0 {
		return
	}
	tone := scene.Accent
	if n.queue[0].warning {
		tone = scene.Gold
	}
	if n.until == 0 {
		n.until = c.Now + n.queue[0].lasts
	}
	c.WakeIn(n.until - c.Now)
	c.Scene.Notice = c.LayOutText(Box{28, 14, c.W - 56, 68}, n.queue[0].text, Body().In(tone).Centred().Wrapped())
}
