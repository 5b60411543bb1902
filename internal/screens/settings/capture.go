package settings

import (
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/label"
)

// These are in milliseconds.
const (
	// captureTime is how long the screen waits for a press. Without a limit,
	// a player with only a pad could be stuck at "Press a key".
	captureTime = 6000
	// A pad's Back button cancels, as it does everywhere. Held this long, it is bound instead.
	backHoldTime = 700
)

// capture is a wait for the control to bind to an action. Its times are by the screens' clock.
type capture struct {
	action control.Action // NoAction while there is no such wait
	ends   int
	// bindsBackAt is when the pad's Back button will have been held long enough, or zero.
	bindsBackAt int
}

func (s *controlsScreen) capturing() bool { return s.capture.action != control.NoAction }

func (s *controlsScreen) endCapture() { s.capture, s.env.Devices.Capturing = capture{}, false }

func (s *controlsScreen) startCapture(a control.Action) {
	s.capture = capture{action: a, ends: s.env.Now + captureTime}
	s.env.Devices.Capturing = true
	s.env.Log.Info("capturing", "action", a)
}

func (s *controlsScreen) cancelCapture() {
	s.endCapture()
	s.env.Feedback.Cue(sound.MenuBack)
}

func (s *controlsScreen) advanceCapture() {
	switch c := s.capture; {
	case c.bindsBackAt != 0 && s.env.Now >= c.bindsBackAt:
		s.bind(control.PadB)
	case c.bindsBackAt == 0 && s.env.Now >= c.ends:
		s.endCapture()
	}
}

// handleCapture takes the next press. One that cannot be bound on this device cancels.
func (s *controlsScreen) handleCapture(in control.Input) {
	onPad := s.editing.Kind == control.Pad
	switch {
	case in.Kind == control.Release && in.Control == control.PadB && s.capture.bindsBackAt != 0:
		s.cancelCapture()
	case in.Kind != control.Press && in.Kind != control.MouseDown && !in.Interrupts():
	case in.Device.Kind == control.Mouse || in.Control == 0 || in.Control.Reserved() || in.Control.OnPad() != onPad:
		s.cancelCapture()
	case in.Control == control.PadB:
		s.capture.bindsBackAt = s.env.Now + backHoldTime
	default:
		s.bind(in.Control)
	}
}

// bind gives a control to the captured action, or takes it off if it is there already, and says all that changed.
func (s *controlsScreen) bind(c control.Control) {
	action := s.capture.action
	s.endCapture()
	var news []string
	tell := func(m i18n.Msg, c control.Control, a control.Action) {
		news = append(news, s.env.Trf(m, i18n.Args{
			"Key": s.env.Devices.Label(s.editing, c), "Action": label.Action(s.env.Translator, a),
		}))
	}
	s.change(func(b *control.Bindings) {
		if b.Unbind(action, c) {
			tell("{{.Key}} is no longer “{{.Action}}”.", c, action)
			return
		}
		tell("{{.Key}} is now “{{.Action}}”.", c, action)
		for _, owner := range s.sharingKeys(b) {
			for other := control.MoveLeft; other <= control.LastAction; other++ {
				if owner.Unbind(other, c) {
					tell("{{.Key}} is no longer “{{.Action}}”.", c, other)
				}
			}
		}
		if displaced := b.Bind(action, c); displaced != 0 {
			tell("“{{.Action}}” has room for four, so {{.Key}} was taken off.", displaced, action)
		}
	})
	s.news = strings.Join(news, " ")
	s.env.Feedback.Cue(sound.MenuSelect)
	s.env.Log.Info("bound", "action", action, "controls", s.bindings().Of(action))
}

// sharingKeys returns the bindings among which a control can have only one meaning.
func (s *controlsScreen) sharingKeys(b *control.Bindings) []*control.Bindings {
	if s.editing.IsKeyboardHalf() {
		return []*control.Bindings{&s.controls.LeftKeys, &s.controls.RightKeys}
	}
	return []*control.Bindings{b}
}
