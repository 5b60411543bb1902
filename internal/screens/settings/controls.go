package settings

import (
	"cmp"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// controlsScreen rebinds one device at a time. The menus' own keys are not
// among the bindings, so nothing done here can lock a player out.
type controlsScreen struct {
	ui.Base
	env      *ui.Env
	controls *control.Controls
	save     func()
	editing  control.Device
	menu     ui.Menu

	capture capture
	// news says what the latest binding changed, until the next press.
	news string
}

func newControls(env *ui.Env, controls *control.Controls, save func()) *controlsScreen {
	s := &controlsScreen{env: env, controls: controls, save: save, menu: ui.Menu{Adjusted: save}}
	if last := env.Devices.Last; last.Kind == control.Pad {
		s.editing = byModel(last)
	}
	return s
}

// byModel forgets which of two alike pads a device is, as they share their bindings.
func byModel(d control.Device) control.Device {
	d.ID = 0
	return d
}

func (s *controlsScreen) Name() string { return "controls" }

func (s *controlsScreen) devices() []control.Device {
	all := []control.Device{{}, {Kind: control.LeftKeys}, {Kind: control.RightKeys}, {Kind: control.Pad}}
	for _, pad := range s.env.Devices.Pads {
		if !slices.Contains(all, byModel(pad)) {
			all = append(all, byModel(pad))
		}
	}
	return all
}

func (s *controlsScreen) bindings() *control.Bindings { return s.controls.For(s.editing) }

// change edits the bindings, first giving a pad some of its own.
func (s *controlsScreen) change(edit func(*control.Bindings)) {
	if s.editing.Model != "" {
		config.PadBindings(s.controls, s.editing.Model)
	}
	edit(s.bindings())
	s.save()
}

// The menu's first row is the device, so an action's row is the action's own number.
func (s *controlsScreen) items() []ui.Item {
	items := []ui.Item{{
		Label: s.env.Tr("Device"), Value: label.Device(s.env.Translator, s.editing),
		Help:   s.env.Tr("The two halves are for two people on one keyboard."),
		Adjust: func(step int) { s.editing = ui.Cycle(s.devices(), s.editing, step) },
	}}
	if s.editing.Kind == control.Pad {
		items[0].Help = s.env.Tr("Each model of pad can have bindings of its own.")
	}
	for a := control.MoveLeft; a <= control.LastAction; a++ {
		items = append(items, ui.Item{
			Label: label.Action(s.env.Translator, a), Help: s.helpFor(a),
			Verb: "Add or remove", Choose: ui.Staying(func() { s.startCapture(a) }),
			DrawValue: func(c *ui.Canvas, b ui.Box, focused bool) { s.drawBindings(c, b, a, focused) },
		})
	}
	if c := s.controls; s.editing.Kind == control.Pad {
		items = append(items,
			ui.Percentage(s.env.Translator, "Dead zone",
				"The part of a stick's travel that does nothing.", &c.DeadZone, 10, 90, 5),
			ui.Toggle(s.env.Translator, "Rumble", "Shakes the pad on drops, clears and garbage.", &c.Rumble))
	}
	return append(items, ui.Item{
		Label: s.env.Tr("Reset"),
		Help:  s.env.Tr("Puts this device's bindings back as they came."), Choose: s.askToReset,
	})
}

func (s *controlsScreen) helpFor(a control.Action) string {
	if s.capturing() && s.editing.Kind == control.Pad {
		return s.env.Trf("{{.}} cancels. Hold it down to bind it.", s.env.Devices.Label(s.editing, control.PadB))
	}
	// Only a settings file that was edited by hand can bind a control twice.
	b := s.bindings()
	for _, bound := range b.Of(a) {
		if rival := b.Rival(a, bound); rival != control.NoAction {
			return s.env.Trf("{{.Key}} is also bound to “{{.Action}}”. Only the one higher in the list acts.",
				i18n.Args{
					"Key": s.env.Devices.Label(s.editing, bound), "Action": label.Action(s.env.Translator, rival),
				})
		}
		if s.clashesAcross(bound) {
			return s.env.Trf("{{.}} is bound on both halves. Only the left one acts.", s.env.Devices.KeyLabel(bound))
		}
	}
	return s.env.Tr("A new key or button is added. One that is already here is taken off.")
}

func (s *controlsScreen) clashesAcross(bound control.Control) bool {
	c := s.controls
	return s.editing.IsKeyboardHalf() && c.LeftKeys.Action(bound) != control.NoAction &&
		c.RightKeys.Action(bound) != control.NoAction
}

func (s *controlsScreen) askToReset() ui.Request {
	return ui.Confirm(s.env, ui.Question{
		Title:  s.env.Tr("Reset these bindings?"),
		Detail: label.Device(s.env.Translator, s.editing), Verb: s.env.Tr("Reset"),
		Do: func() {
			usual := control.DefaultControls()
			s.change(func(b *control.Bindings) { *b = *usual.For(s.editing) })
		},
	})
}

func (s *controlsScreen) Update(int) ui.Request {
	if s.capturing() {
		s.advanceCapture()
	}
	return ui.Stay()
}

func (s *controlsScreen) Handle(in control.Input) ui.Request {
	if s.capturing() {
		s.handleCapture(in)
		return ui.Stay()
	}
	if in.Kind == control.Press || in.Kind == control.MouseDown {
		s.news = ""
	}
	return s.menu.Handle(s.env, in, s.items())
}

func (s *controlsScreen) Draw(c *ui.Canvas) {
	page, items := c.Page(c.Tr("Controls")), s.items()
	if focused := &items[s.menu.Focus]; s.news != "" {
		focused.Help, focused.HelpTone = s.news, scene.Gold
	}
	s.menu.Draw(c, &page, items)
	if s.capturing() {
		c.WakeIn(cmp.Or(s.capture.bindsBackAt, s.capture.ends) - c.Now)
		c.Scene.Hints.Hints = c.Scene.Hints.Hints[:0] // the menu's keys would be bound
		c.OnBack("Cancel", nil)
	}
}

func (s *controlsScreen) clear(a control.Action) {
	s.news = ""
	s.change(func(b *control.Bindings) { b[a] = [control.MaxBindings]control.Control{} })
}

func (s *controlsScreen) drawBindings(c *ui.Canvas, row ui.Box, a control.Action, focused bool) {
	area := row.Inset(0, 3)
	corner := area.CutRight(area.H, ui.SmallGap)
	if focused && !s.capturing() {
		c.Shortcut("Clear", control.Remove, ui.Staying(func() { s.clear(a) }))
	}
	if a == s.capture.action {
		prompt := i18n.Msg("Press a key…")
		if s.editing.Kind == control.Pad {
			prompt = "Press a button…"
		}
		c.Text(area, c.Tr(prompt), ui.Body().In(scene.Accent).Strong())
		return
	}
	b, places := s.bindings(), control.MaxBindings
	fixed := c.Devices.FixedLabel(s.editing, a)
	if fixed != "" && len(b.Of(a)) == places {
		places++
	}
	at := 0
	if fixed != "" {
		c.KeyCap(area.Share(0, places, ui.SmallGap), fixed, scene.Muted)
		at++
	}
	for i, bound := range b.Of(a) {
		tone := scene.Ink
		if b.Rival(a, bound) != control.NoAction || s.clashesAcross(bound) {
			tone = scene.Danger
		}
		c.KeyCap(area.Share(at+i, places, ui.SmallGap), c.Devices.Label(s.editing, bound), tone)
	}
	if c.Devices.Pointing && focused && len(b.Of(a)) > 0 {
		c.MouseButton(corner, "✗", control.Remove)
	}
}
