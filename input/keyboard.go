package input

import (
	"slices"
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene"
)

// key goes by position, so the layout and any input method make no difference.
func (s *Source) key(e *sdl.KeyboardEvent) {
	control := scene.Control(e.Keysym.Scancode)
	switch {
	case e.Repeat != 0 || control == 0:
	case e.State == sdl.RELEASED:
		s.release(scene.Device{}, control)
	default:
		in, isChord := s.chord(e.Keysym)
		if !isChord {
			in = s.bound(control)
		}
		in.Control = control
		s.press(in)
	}
}

// chord returns what a key means together with a modifier. The key then means nothing else.
func (s *Source) chord(key sdl.Keysym) (scene.Input, bool) {
	control := scene.Control(key.Scancode)
	if key.Mod&sdl.KMOD_ALT != 0 && (control == scene.KeyEnter || control == scene.KeyKeypadEnter) {
		return scene.Input{Command: scene.ToggleFullscreen}, true
	}
	// For someone who plays with Ctrl, Z on top of it is just the next move.
	playing := slices.ContainsFunc(s.held, func(in scene.Input) bool {
		return (in.Control == scene.KeyLeftCtrl || in.Control == scene.KeyRightCtrl) && in.Action != scene.NoAction
	})
	if key.Mod&(sdl.KMOD_CTRL|sdl.KMOD_GUI) == 0 || playing {
		return scene.Input{}, false
	}
	// As in other programs, these follow the letter on the key where it is a Latin one.
	if key.Sym >= 'a' && key.Sym <= 'z' {
		control = scene.KeyA + scene.Control(key.Sym-'a')
	}
	switch control {
	case scene.KeyZ:
		return scene.Input{Action: scene.Undo}, true
	case scene.KeyY:
		return scene.Input{Action: scene.Redo}, true
	default:
		return scene.Input{}, false
	}
}

func (s *Source) bound(control scene.Control) scene.Input {
	in := scene.Input{Command: control.Command()}
	switch {
	case !s.split:
	case s.controls.LeftKeys.Action(control) != scene.NoAction:
		in.Device.Kind = scene.LeftKeys
	default:
		in.Device.Kind = scene.RightKeys
	}
	in.Action = s.controls.For(in.Device).Action(control)
	if in.Action != scene.NoAction && in.Command == scene.ToggleMute {
		in.Command = scene.NoCommand
	}
	return in
}

// KeyLabel returns what is printed on a key in the player's layout.
func (s *Source) KeyLabel(key scene.Control) string {
	label, ok := s.labels[key]
	if !ok {
		label = labelFor(key, rune(sdl.GetKeyFromScancode(sdl.Scancode(key))))
		s.labels[key] = label
	}
	return label
}

// labelFor falls back on a key's US name where it types nothing that the font can show.
func labelFor(key scene.Control, typed rune) string {
	inFont := typed > ' ' && (typed < 0x17f || (typed >= 0x386 && typed <= 0x3ce) || (typed >= 0x400 && typed <= 0x45f))
	switch {
	case key >= scene.KeyRight && key <= scene.KeyUp:
		return [...]string{"→", "←", "↓", "↑"}[key-scene.KeyRight]
	case inFont && unicode.IsPrint(typed):
		return string(unicode.ToUpper(typed))
	default:
		return strings.NewReplacer("Left", "L ", "Right", "R ", "Page", "Pg").Replace(key.String())
	}
}
