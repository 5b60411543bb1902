package screens

import (
	"slices"

	"minofall/internal/i18n"
	"minofall/internal/scene"
)

// captureTime ends a wait for a press that the player has no device for.
const captureTime = 6000

// controlsScreen rebinds one device at a time. The menus' own keys are not
// among the bindings, so nothing done here can lock a player out.
type controlsScreen struct {
	*kit
	editing scene.Device
	menu    menu

	wanted      scene.Action // that the next press is bound to
	captureEnds int
}

func newControls(k *kit) *controlsScreen {
	s := &controlsScreen{kit: k}
	if k.device.Kind == scene.Pad {
		s.editing = byModel(k.device)
	}
	return s
}

// byModel forgets which of two alike pads a device is, as they share their bindings.
func byModel(d scene.Device) scene.Device {
	d.ID = 0
	return d
}

func (s *controlsScreen) name() string { return "controls" }

func (s *controlsScreen) close() { s.capturing = false }

func actionName(a scene.Action) i18n.Msg {
	return [...]i18n.Msg{
		scene.MoveLeft: "Move left", scene.MoveRight: "Move right", scene.SoftDrop: "Soft drop", scene.HardDrop: "Hard drop",
		scene.TurnCW: "Turn right", scene.TurnCCW: "Turn left", scene.TurnHalf: "Half turn", scene.Hold: "Hold",
		scene.Pause: "Pause", scene.Restart: "Restart", scene.Undo: "Undo", scene.Redo: "Redo", scene.Suggest: "Hint",
	}[a]
}

func (k *kit) deviceName(d scene.Device) string {
	switch {
	case d.Kind == scene.LeftKeys:
		return k.say("Keyboard, left")
	case d.Kind == scene.RightKeys:
		return k.say("Keyboard, right")
	case d.Kind != scene.Pad:
		return k.say("Keyboard")
	case d.Model == "":
		return k.say("Any pad")
	default:
		return printable(d.Name)
	}
}

func (s *controlsScreen) devices() []scene.Device {
	all := []scene.Device{{}, {Kind: scene.LeftKeys}, {Kind: scene.RightKeys}, {Kind: scene.Pad}}
	for _, pad := range s.pads {
		if !slices.Contains(all, byModel(pad)) {
			all = append(all, byModel(pad))
		}
	}
	return all
}

func (s *controlsScreen) bindings() *scene.Bindings { return s.Settings.Controls.For(s.editing) }

// change edits the bindings, first giving a pad some of its own.
func (s *controlsScreen) change(edit func(*scene.Bindings)) {
	if s.editing.Model != "" {
		s.Settings.PadBindings(s.editing.Model)
	}
	edit(s.bindings())
	s.saveSettings()
}

// The menu's first row is the device, so an action's row is the action's own number.
func (s *controlsScreen) items() []item {
	items := []item{{
		label: s.say("Device"), value: s.deviceName(s.editing), help: s.say("The two halves are for two people on one keyboard."),
		adjust: func(step int) { s.editing = cycle(s.devices(), s.editing, step) },
	}}
	if s.editing.Kind == scene.Pad {
		items[0].help = s.say("Each model of pad can have bindings of its own.")
	}
	for a := scene.MoveLeft; a <= scene.Suggest; a++ {
		items = append(items, item{label: s.say(actionName(a)), help: s.helpFor(a), choose: func() request {
			s.wanted, s.captureEnds, s.capturing = a, s.now+captureTime, true
			s.Log.Info("capturing", "action", a)
			return stay()
		}})
	}
	if c := &s.Settings.Controls; s.editing.Kind == scene.Pad {
		items = append(items,
			s.percentage("Dead zone", "The part of a stick's travel that does nothing.", &c.DeadZone, 10, 90, 5),
			s.toggle("Rumble", "Shakes the pad on drops, clears and garbage.", &c.Rumble))
	}
	return append(items, item{label: s.say("Reset"), help: s.say("Puts this device's bindings back as they came."), choose: s.askToReset})
}

func (s *controlsScreen) helpFor(a scene.Action) string {
	b := s.bindings()
	for _, control := range b.Of(a) {
		if rival := b.Rival(a, control); rival != scene.NoAction {
			return s.fill("{} is also bound to “{}”. Only the one higher in the list acts.", s.controlLabel(s.editing, control), s.say(actionName(rival)))
		}
		if s.clashesAcross(control) {
			return s.fill("{} is bound on both halves. Only the left one acts.", s.KeyLabel(control))
		}
	}
	return s.say("A new key or button is added. One that is already here is taken off.")
}

func (s *controlsScreen) clashesAcross(control scene.Control) bool {
	c := &s.Settings.Controls
	return isHalf(s.editing) && c.LeftKeys.Action(control) != scene.NoAction && c.RightKeys.Action(control) != scene.NoAction
}

func (s *controlsScreen) askToReset() request {
	return push(&confirmScreen{
		kit: s.kit, question: s.say("Reset these bindings?"), detail: s.deviceName(s.editing), verb: s.say("Reset"),
		do: func() {
			usual := scene.DefaultControls()
			s.change(func(b *scene.Bindings) { *b = *usual.For(s.editing) })
		},
	})
}

func (s *controlsScreen) focusedAction() (scene.Action, bool) {
	a := scene.Action(s.menu.focus)
	return a, a >= scene.MoveLeft && a <= scene.Suggest
}

func (s *controlsScreen) advance(int) request {
	s.capturing = s.capturing && s.now < s.captureEnds
	return stay()
}

func (s *controlsScreen) handle(in scene.Input) request {
	if s.capturing {
		s.capture(in)
		return stay()
	}
	if a, ok := s.focusedAction(); ok && in.Is(scene.Remove) {
		s.change(func(b *scene.Bindings) { b[a] = [scene.MaxBindings]scene.Control{} })
	}
	return s.menu.handleOrBack(s.kit, in, s.items())
}

// capture takes the next press. One that cannot be bound here cancels.
func (s *controlsScreen) capture(in scene.Input) {
	if in.Kind != scene.Press && in.Kind != scene.Click && !interrupts(in) {
		return
	}
	s.capturing = false
	if in.Device.Kind == scene.Mouse || in.Control == 0 || in.Control.Reserved() || in.Control.OnPad() != (s.editing.Kind == scene.Pad) {
		s.cue(scene.CueMenuBack)
		return
	}
	s.change(func(b *scene.Bindings) { b.Toggle(s.wanted, in.Control) })
	s.cue(scene.CueMenuSelect)
	s.Log.Info("bound", "action", s.wanted, "controls", s.bindings().Of(s.wanted))
}

func (s *controlsScreen) draw(c *canvas) {
	page, items := c.page(c.say("Controls")), s.items()
	s.menu.drawWithHelp(c, page, 40, items)
	for i, row := range s.menu.rows {
		if a := scene.Action(s.menu.top + i); a >= scene.MoveLeft && a <= scene.Suggest {
			s.drawBindings(c, c.units(row), a)
		}
	}
	_, onAction := s.focusedAction()
	switch {
	case s.capturing:
		c.wakeIn(s.captureEnds - s.now)
		c.hintAction("Cancel", scene.Pause, scene.NoAction)
		return
	case onAction:
		c.hintPair("Choose", scene.Up, scene.Down)
		c.hint("Add or remove", scene.Confirm)
		c.hint("Clear", scene.Remove)
	default:
		s.menu.drawHints(c, items)
	}
	c.hint("Back", scene.Back)
}

func (s *controlsScreen) drawBindings(c *canvas, row box, a scene.Action) {
	area := row.column(row.w*0.34, row.w*0.66-44).inset(0, 6)
	if s.capturing && a == s.wanted {
		prompt := i18n.Msg("Press a key…")
		if s.editing.Kind == scene.Pad {
			prompt = "Press a button…"
		}
		c.text(area, c.say(prompt), style{size: 18, tone: scene.Accent, bold: true})
		return
	}
	b, places := s.bindings(), scene.MaxBindings
	fixed := fixedKey(s.kit, s.editing, a)
	if fixed != "" && len(b.Of(a)) == places {
		places++
	}
	at := 0
	if fixed != "" {
		c.keyCap(area.share(0, places, 6), fixed, scene.Muted)
		at++
	}
	for i, control := range b.Of(a) {
		tone := scene.Ink
		if b.Rival(a, control) != scene.NoAction || s.clashesAcross(control) {
			tone = scene.Danger
		}
		c.keyCap(area.share(at+i, places, 6), c.controlLabel(s.editing, control), tone)
	}
	if focused, _ := s.focusedAction(); c.pointing && a == focused && len(b.Of(a)) > 0 {
		c.button(row.column(row.w-38, 30).inset(0, 6), "✗", button{command: scene.Remove})
	}
}

// keyCap marks a conflict with a sign as well as a colour.
func (c *canvas) keyCap(b box, label string, tone scene.Tone) {
	if tone == scene.Danger {
		label = "! " + label
	}
	c.card(b, 6)
	c.text(b.inset(4, 0), label, style{size: 15, tone: tone, align: scene.AlignCentre, bold: true})
}
