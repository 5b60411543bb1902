package screens

import (
	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/play"
	"minofall/internal/replay"
	"minofall/internal/scene"
)

const (
	// The demo is there to be looked at, so its bot is calm, and cheap to run.
	demoStrength = 4
	demoLines    = 60
	demoSeed     = 12
)

// demo is the game that plays itself on the title screen.
type demo struct {
	session *play.Session
	traits  core.Traits
	view    wellView
	seated  bool
}

// newDemo starts on a stack, so that even a resting demo has something to show.
func newDemo(rules *core.Rules, seed uint64) *demo {
	session, _ := play.Start(replay.Header{Setup: match.Setup{ // the setup is a good one
		Mode: match.Marathon, Rules: rules, Goal: demoLines, Seed: seed,
		Players: []match.Player{play.BotPlayer(demoStrength)},
	}})
	d := &demo{session: session, traits: rules.Traits()}
	session.SaveTo(func([]byte) {})
	tap := func(b core.Button, times int) {
		for range times {
			session.Tap(0, b)
		}
	}
	var stacker stacker
	for range samplePieces(d.traits.Width, d.traits.Height) {
		turns, column := stacker.choose(session.Match().Game(0))
		tap(core.SoftDrop, 1)
		tap(core.TurnCW, turns)
		tap(core.Left, d.traits.Width)
		tap(core.Right, column)
		tap(core.HardDrop, 1)
	}
	session.Advance(3000)
	session.Log().Reset()
	return d
}

func demoRests(k *kit) bool { return !k.focused || k.Settings.ReducedMotion }

func (d *demo) advance(k *kit, ms int) {
	// After a long wait on another screen, or at rest, it goes on from where it was.
	const longestStep = 600
	if demoRests(k) || ms > longestStep {
		return
	}
	if !d.seated {
		k.seatBots(d.session)
		d.seated = true
	}
	m := d.session.Match()
	d.session.Advance(ms)
	d.view.react(k, m.Game(0), d.session.Log()[0], audience{})
	d.session.Log().Reset()
	if m.Over() {
		d.session.Close()
		*d = *newDemo(m.Setup().Rules, m.Setup().Seed+1)
	}
}

func (d *demo) draw(c *canvas, area box) {
	well, _ := c.emptyWell(area, &d.traits)
	d.view.fill(c, well, d.session.Match().Game(0))
	switch {
	case demoRests(c.kit):
		well.Effects, c.scene.Due = nil, scene.Still
	case d.seated:
		c.wakeIn(d.session.Idle())
	default:
		c.wakeIn(400) // the first picture comes before the first thought
	}
}
