package core

// StackLife returns for how many milliseconds a locked piece stays in sight, and false if it always does.
// The game itself hides nothing: that is left to whatever draws it.
func (r *Rules) StackLife() (ms int, limited bool) {
	if r.twists.stack == stackFading {
		return r.twists.fadeMillis, true
	}
	return 0, r.twists.stack == stackInvisible
}

// Millis returns how long the game has run, up to its latest tick.
func (g *Game) Millis() int { return int(g.millisAfter(0)) }

// DividerBefore reports whether the rules mark preview i, of those that [Game.Next] shows, as the start of a bag.
func (g *Game) DividerBefore(i int) bool {
	r := &g.queue.randomizer
	if _, shown := g.Next(i); !shown || !g.rules.twists.bagDivider || r.ends {
		return false
	}
	// Whatever has been dealt or fixed, with the rest of the open bag, ends where a bag ends.
	return (maxPreviews-i+len(r.fixed)+r.inBag)%pieceKinds == 0
}

// FromHold reports whether the piece in play was brought in by the hold.
func (g *Game) FromHold() bool { return g.phase == playing && g.active.fromHold }

// canHold reports whether the hold may be used for the piece in play, or else for the next.
func (g *Game) canHold() bool { return g.canSwap() && (!g.FromHold() || g.rules.twists.unlimitedHold) }

// overField returns gravity in rows of the field that is played on, so that big pieces fall no faster to the eye.
func (r *Rules) overField(p fallSpeed) fallSpeed {
	if r.twists.big {
		p.perRow *= 2
	}
	return r.instantIfFast(p)
}
