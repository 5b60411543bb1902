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
	const tallest = 500
	page := c.Page(c.Tr("Who is playing?"))
	c.OnBack("Back", nil) // a pad's Back button joins, as any other does
	c.Scene.SplitKeyboard = true
	if s.seating.Full() {
		c.WakeIn(s.doneAt - c.Now)
	}
	cards := page.CutTop(tallest, 0)
	for person := range control.MaxPeople {
		s.drawPerson(c, c.Card(cards.Share(person, control.MaxPeople, ui.Gap), ""), person)
	}
}

func (s *joinScreen) drawPerson(c *ui.Canvas, room ui.Box, person int) {
	const keyWidth, keyHeight = 92, 34
	c.Line(&room, c.Trf("Player {{.}}", person+1), ui.Heading().Centred())

	device, line := keyboardHalf(person), ui.Body().In(scene.Accent).Centred().Wrapped()
	words := c.Tr("Press a button on a pad, or one of these keys.")
	if s.seating.Taken[person] {
		device, line.Tone = s.seating.Devices[person], scene.Good
		if s.seating.Full() {
			device = s.seating.WithWholeKeyboard().Devices[person]
		}
		words = "✓ " + label.Device(c.Translator, device)
	}
	c.Text(room.CutTop(3*line.LineHeight(), ui.SmallGap), words, line)
	for a := control.MoveLeft; a <= control.Hold; a++ {
		row := room.CutTop(keyHeight, ui.Gap)
		c.KeyCap(row.CutRight(keyWidth, ui.SmallGap), c.Devices.ActionLabel(device, a), scene.Ink)
		c.Text(row, label.Action(c.Translator, a), ui.Body().In(scene.Muted))
	}
}
