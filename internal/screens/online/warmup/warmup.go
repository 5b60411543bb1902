// Package warmup is a board of one's own to play on while waiting in a room. It has no journal, so it leaves no
// replay and no record.
package warmup

import (
	"math/rand/v2"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/driver"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// game is a battle for one that nothing records.
type game struct {
	battle *battle.Battle
	log    battle.Log
	// ahead is where the game is played on, to find when its picture next changes.
	ahead    battle.Battle
	aheadLog battle.Log
}

func (g *game) Battle() *battle.Battle { return g.battle }

func (g *game) Log() *battle.Log { return &g.log }

func (g *game) Apply(index int, c seat.Command) { g.battle.Apply(index, c, &g.log) }

type screen struct {
	ui.Base
	env    *ui.Env
	stay   *session.Session
	rules  *core.Rules
	game   game
	driver *driver.Driver
	// edition is the room's when the rules were taken from it.
	edition int
	// againAt is when a game that has topped out gives way to the next, or zero.
	againAt int
	// during is the match in which the player is out until the next round, or nil.
	during *client.Match
	// told says that the room has been told of the warm-up.
	told bool
}

// Open starts a warm-up under the room's rules. It ends when the player leaves, or their next match or round begins.
func Open(stay *session.Session) ui.Request {
	rules, err := stay.RoomRules()
	if err != nil {
		return ui.Refuse(stay.Env, err)
	}
	s := &screen{env: stay.Env, stay: stay, rules: rules, edition: stay.Room.Edition}
	if m := stay.Live(); m != nil && m.Seat != client.Watching && !m.Battle().Seat(m.Seat).Over() {
		s.during = m
	}
	if err := s.deal(); err != nil {
		return ui.Refuse(stay.Env, err)
	}
	stay.ShowsCall = true
	return ui.Push(s)
}

// IsScreen reports whether a screen is a warm-up.
func IsScreen(s ui.Screen) bool {
	_, ok := s.(*screen)
	return ok
}

func (s *screen) Name() string { return "warm-up" }

// deal starts a new game.
func (s *screen) deal() error {
	setup := core.Setup{Rules: s.rules, Handling: *s.stay.Deps.Handling, Seed: rand.Uint64(), Versus: true}
	next, err := battle.New(seat.Practice(setup))
	if err != nil {
		return err
	}
	byMouse := s.driver != nil && s.driver.ByMouse()
	s.game.battle, s.againAt = next, 0
	s.game.log.Reset()
	s.driver = driver.New(s.env, &s.game, []int{0}, s.stay.Deps.Look, func() *records.Summary { return nil })
	if byMouse {
		s.driver.ChooseMouse()
	}
	return nil
}

func (s *screen) again() ui.Request {
	if err := s.deal(); err != nil {
		return ui.PopThen(ui.Refuse(s.env, err))
	}
	return ui.Stay()
}

// Close forgets the keys that are down, so that none is carried into a match.
func (s *screen) Close() {
	s.env.Devices.Held, s.stay.ShowsCall = nil, false
	if s.told && s.stay.Doing() != protocol.Resting {
		s.stay.SetMeanwhile(protocol.Waiting)
	}
}

func (s *screen) Update(ms int) ui.Request {
	if s.stay.WhyEnded() != "" {
		return ui.Unasked(ui.Pop())
	}
	if m := s.during; m != nil && (m.Battle().InBreak() || m.Battle().Over() || m.Complete()) {
		s.env.Feedback.Cue(sound.Level)
		return ui.Unasked(ui.Pop())
	}
	if !s.told && s.stay.Doing() != protocol.Resting { // to say so would end the rest
		s.told = true
		s.stay.SetMeanwhile(protocol.WarmingUp)
	}
	if s.edition != s.stay.Room.Edition {
		if rules, err := s.stay.RoomRules(); err == nil {
			s.rules, s.edition = rules, s.stay.Room.Edition
			return s.again()
		}
	}
	b := s.game.battle
	b.AdvanceTo(b.Now()+ms, &s.game.log)
	s.driver.React()
	switch {
	case !b.Over():
	case s.againAt == 0:
		s.againAt = s.env.Now + s.driver.View.EndingTime()
	case s.env.Now >= s.againAt:
		return s.again()
	}
	return ui.Stay()
}

// answersCall reports whether an input says Ready. A control that also plays never does,
// so on a pad it is the one that would otherwise go back.
func (s *screen) answersCall(in control.Input) bool {
	if in.Device.Kind == control.Pad {
		return s.stay.Call() != nil && in.Does(control.Pause)
	}
	_, plays := in.Action.Button()
	return s.stay.Call() != nil && in.Is(control.Confirm) && !plays
}

func (s *screen) Handle(in control.Input) ui.Request {
	switch {
	case in.Interrupts():
		s.driver.ReleaseAll()
	case s.answersCall(in):
		s.stay.SetReady(true)
		return ui.Unasked(ui.Pop())
	case in.Does(control.Pause):
		return ui.Back(s.env)
	case in.Does(control.Restart):
		return s.again()
	default:
		s.driver.Handle(in)
	}
	s.driver.React()
	return ui.Stay()
}

func (s *screen) Draw(c *ui.Canvas) {
	const longestIdle = 500
	area := c.Body()
	bar := area.CutTop(ui.ButtonHeight+2*ui.SmallGap, 0).Inset(ui.Gap, ui.SmallGap)
	s.driver.Draw(c, area, false)
	s.drawBar(c, bar)
	if s.againAt != 0 {
		c.WakeIn(s.againAt - c.Now)
	} else {
		s.driver.CountDownOrPlayMusic(c, 0)
		c.WakeIn(s.game.battle.Idle(longestIdle, &s.game.ahead, &s.game.aheadLog))
	}
	s.drawHints(c)
}

func (s *screen) drawHints(c *ui.Canvas) {
	switch called, device := s.stay.Call() != nil, c.Devices.Last.Kind; {
	case called && device == control.Pad:
		c.HintAction("Ready", control.Pause, control.NoAction)
		return
	case called && device == control.Keyboard:
		c.Hint("Ready", control.Confirm)
	case s.stay.Deps.Look.HintBar:
		s.driver.DrawHints(c)
	}
	c.HintAction("Back", control.Pause, control.NoAction)
}

// drawBar says how the evening stands. A call fills it with colour.
func (s *screen) drawBar(c *ui.Canvas, bar ui.Box) {
	const widest = 880
	bar = bar.Within(widest, bar.H)
	status, tone := s.stay.WaitingFor()
	if c.Devices.Pointing {
		c.InlineAction(&bar, scene.AlignRight, c.Tr("‹ Back"), control.Pause)
	}
	words := bar.Inset(ui.Padding, 0)
	if s.stay.Call() != nil {
		c.RoundedRect(bar, scene.Gold, ui.ButtonRadius)
		style := ui.Heading().In(scene.Background).Centred()
		c.Text(words, c.Shorten(status, style, words.W), style)
		return
	}
	c.Plate(bar, ui.ButtonRadius)
	c.Inline(&words, c.Tr("WARM-UP"), ui.Label())
	if s.during != nil {
		status = c.Tr("You are back in for the next round")
	}
	style := ui.Body().In(tone).Right()
	if whole := label.Join(s.stay.AboutChampion(), s.stay.AboutLive(), status); c.Width(whole, style) <= words.W {
		status = whole
	}
	c.Text(words, c.Shorten(status, style, words.W), style)
}
