package versus

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// joinShown is how many milliseconds the screen stays once both people have joined.
const joinShown = 1500

// joinScreen waits until each of two people has claimed a device by pressing something on it.
type joinScreen struct {
	ui.Base
	env     *ui.Env
	then    func(control.Seating) ui.Request
	seating control.Seating
	doneAt  int
}

// NewJoin returns a screen that completes a seating and passes it to then. Whoever
// still has their device keeps it, as when only the other person's pad was unplugged.
func NewJoin(env *ui.Env, seating control.Seating, then func(control.Seating) ui.Request) ui.Screen {
	seating.DropUnplugged(env.Devices.Pads)
	for person, d := range seating.Devices {
		if d.Kind == control.Keyboard {
			seating.Devices[person] = keyboardHalf(person)
		}
	}
	return &joinScreen{env: env, seating: seating, then: then}
}

func keyboardHalf(person int) control.Device {
	return control.Device{Kind: control.LeftKeys + control.DeviceKind(person)}
}

func (s *joinScreen) Name() string { return "join" }

func (s *joinScreen) Handle(in control.Input) ui.Request {
	switch onPad := in.Device.Kind == control.Pad; {
	case in.Kind == control.PadRemoved:
		s.seating.DropUnplugged(s.env.Devices.Pads)
	case in.IsBack() && (!onPad || s.seating.PersonOf(in.Device) >= 0):
		s.env.Feedback.Cue(sound.MenuBack)
		return ui.Home()
	case in.Kind == control.Press && in.Control != 0 && !s.seating.Full() && (in.Action != control.NoAction || onPad):
		before := s.seating
		s.seating.Join(in.Device)
		if s.seating != before {
			s.env.Feedback.Cue(sound.MenuSelect)
			s.env.Log.Info("joined", "seat", s.seating.PersonOf(in.Device))
			s.doneAt = s.env.Now + joinShown
		}
	}
	return ui.Stay()
}

func (s *joinScreen) Update(int) ui.Request {
	if !s.seating.Full() || s.env.Now < s.doneAt {
		return ui.Stay()
	}
	return s.then(s.seating.WithWholeKeyboard())
}

func (s *joinScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Who is playing?"))
	c.Scene.SplitKeyboard = true
	if s.seating.Full() {
		c.WakeIn(s.doneAt - c.Now)
	}
	for person := range control.MaxPeople {
		s.drawPerson(c, page.Row(0, min(page.H, 500)).Share(person, control.MaxPeople, 20), person)
	}
	c.Hint("Back", control.Back)
}

func (s *joinScreen) drawPerson(c *ui.Canvas, card ui.Box, person int) {
	c.RoundedRect(card, scene.Panel, 12)
	card = card.Inset(18, 16)
	c.Number(card.Row(0, 34), "Player {{.}}", scene.Count(person+1), ui.Style{Size: 24, Align: scene.AlignCentre, Bold: true})

	device, line := keyboardHalf(person), ui.Style{Size: 17, Tone: scene.Accent, Align: scene.AlignCentre, Wrap: true}
	words := c.Tr("Press a button on a pad, or one of these keys.")
	if s.seating.Taken[person] {
		device, line.Tone = s.seating.Devices[person], scene.Good
		if s.seating.Full() {
			device = s.seating.WithWholeKeyboard().Devices[person]
		}
		words = "✓ " + label.Device(c.Translator, device)
	}
	c.Text(card.Row(42, 70), words, line)
	for a := control.MoveLeft; a <= control.Hold; a++ {
		row := card.Row(116+43*float32(a-control.MoveLeft), 34)
		c.Text(row.Column(0, row.W-100), label.Action(c.Translator, a), ui.Style{Size: 17, Tone: scene.Muted})
		c.KeyCap(row.Column(row.W-92, 92), c.Devices.ActionLabel(device, a), scene.Ink)
	}
}
