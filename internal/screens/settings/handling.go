package settings

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// preset is a named DAS, ARR and soft-drop factor.
type preset struct {
	name          i18n.Msg
	das, arr, sdf int
}

func presets() []preset {
	usual := core.DefaultHandling()
	return []preset{
		{"Relaxed", 250, 60, 10}, {"Standard", usual.DAS, usual.ARR, usual.SDF},
		{"Quick", 133, 16, 40}, {"Fast", 100, 0, 0},
	}
}

// handlingScreen sets a player's timing, beside a small well to try it in.
type handlingScreen struct {
	ui.Base
	env       *ui.Env
	handling  *[control.MaxPeople]core.Handling
	person    int
	ownTiming string // says what the rules in use override
	// menu is idle while the player tries the timings.
	menu ui.Menu

	game   core.Game
	view   playfield.View
	events []core.Event
}

func newHandling(
	env *ui.Env, handling *[control.MaxPeople]core.Handling, look *config.Look, set config.RuleSet, save func(),
) *handlingScreen {
	s := &handlingScreen{env: env, handling: handling, menu: ui.Menu{Adjusted: save}}
	// This setup is valid.
	s.game, _ = core.New(core.Setup{Rules: playfield.ModernRules(), Seed: uint64(env.Now), NoTopOut: true})
	s.game.Do(core.MoveDown, nil)
	s.view = playfield.NewView(look, &s.game)
	if set.Err == nil {
		s.ownTiming = label.OwnTiming(env.Translator, set.ID, set.Rules.Traits())
	}
	return s
}

func (s *handlingScreen) Name() string { return "handling" }

func (s *handlingScreen) items() []ui.Item {
	const most = 1000 // as in the settings file
	t, h := s.env.Translator, &s.handling[s.person]
	millis := func(n int) string { return s.env.Trf("{{.}} ms", n) }
	times := func(n int) string { return s.env.Trf("×{{.}}", n) }
	return []ui.Item{
		s.presetItem(h),
		ui.Exact(t, "DAS", "How long a direction is held before it repeats.", &h.DAS, most, millis),
		ui.Exact(t, "ARR", "The time between repeats. At 0 the piece goes straight to the wall.", &h.ARR, most, millis),
		ui.Exact(t, "Soft drop", "How many times faster than gravity a soft drop is.",
			&h.SDF, most, ui.NumberOr(t.Tr("Instant"), times)),
		ui.Exact(t, "DAS pause", "How long the repeat waits after each drop.",
			&h.DASPause, most, ui.NumberOr(t.Tr("Off"), millis)),
		ui.Exact(t, "Drop guard", "Ignores a hard drop this soon after a piece locks by itself.",
			&h.DropGuard, most, ui.NumberOr(t.Tr("Off"), millis)),
		ui.Toggle(t, "Turn on entry", "A held turn button turns each piece as it enters.", &h.TurnOnEntry),
		ui.Toggle(t, "Hold on entry", "A held hold button swaps each piece as it enters.", &h.HoldOnEntry),
		ui.Toggle(t, "Soft drop anew", "Soft drop must be pressed again for each piece.", &h.SoftDropAnew),
		{
			Label: s.env.Tr("For"), Value: s.env.Trf("Player {{.}}", s.person+1),
			Help:   s.env.Tr("Player 2 is the second person in Versus."),
			Adjust: func(int) { s.person = (s.person + 1) % control.MaxPeople },
		},
		{
			Label: s.env.Tr("Try it"),
			Help:  s.env.Tr("Play in the small well with these timings."), Choose: s.startTrying,
		},
	}
}

func (s *handlingScreen) presetItem(h *core.Handling) ui.Item {
	all, current := presets(), preset{name: "Custom"}
	for _, p := range all {
		if p.das == h.DAS && p.arr == h.ARR && p.sdf == h.SDF {
			current = p
		}
	}
	return ui.Item{
		Label: s.env.Tr("Preset"), Value: s.env.Tr(current.name),
		Help: s.env.Tr("Retro and Arcade keep their own timing, and the classics their own soft drop."),
		Adjust: func(step int) {
			p := ui.Cycle(all, current, step)
			h.DAS, h.ARR, h.SDF = p.das, p.arr, p.sdf
		},
	}
}

func (s *handlingScreen) startTrying() ui.Request {
	s.menu.Idle = s.game.SetHandling(s.handling[s.person]) == nil
	return ui.Stay()
}

func (s *handlingScreen) Update(ms int) ui.Request {
	if s.menu.Idle {
		s.react(s.game.Advance(ms, s.events))
	}
	return ui.Stay()
}

func (s *handlingScreen) react(events []core.Event) {
	s.view.React(s.env, &s.game, events, playfield.Audience{Clears: true, Moves: true, Pad: s.env.Devices.Last})
	s.events = events[:0]
}

func (s *handlingScreen) Handle(in control.Input) ui.Request {
	if !s.menu.Idle {
		return s.menu.Handle(s.env, in, s.items())
	}
	switch button, isButton := in.Action.Button(); {
	case isButton && in.Kind == control.Press:
		s.react(s.game.Press(button, s.events))
	case isButton:
		s.react(s.game.Release(button, s.events))
	case in.Does(control.Pause), in.IsBack(), in.Kind == control.MouseDown, in.Interrupts():
		for b := core.Left; b <= core.Hold; b++ {
			s.react(s.game.Release(b, s.events))
		}
		s.menu.Idle = false
	}
	return ui.Stay()
}

func (s *handlingScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Handling"))
	picture := page.CutPicture()
	s.menu.Draw(c, &page, s.items())

	traits, note := s.game.Rules().Traits(), ui.Small().In(scene.Gold).Centred().Wrapped()
	c.Text(picture.CutBottom(c.ParagraphHeight(s.ownTiming, note, picture.W), ui.Gap), s.ownTiming, note)
	picture.CutTop(2*ui.Gap, 0) // where pieces enter
	well, _ := playfield.Empty(c, picture, &traits)
	s.view.Fill(c, well, &s.game)
	if !s.menu.Idle {
		c.Shortcut("Try it", control.Alternate, s.startTrying)
		return
	}
	c.OnBack("", nil) // a pad's Back button may turn the piece
	well.Frame, c.Scene.Urgent = scene.Accent, true
	c.WakeIn(0)
	hud.DrawPlayHints(c, &traits)
	c.HintAction("Done", control.Pause, control.NoAction)
}
