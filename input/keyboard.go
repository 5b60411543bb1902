package input

import (
	"slices"
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/scene/control"
)

// key identifies a key by its position, so the layout and any input method make no difference.
func (s *Source) key(e *sdl.KeyboardEvent) {
	c := control.Control(e.Keysym.Scancode)
	switch {
	case e.Repeat != 0 || c == 0:
	case e.State == sdl.RELEASED:
		s.release(control.Device{}, c)
	default:
		in, isChord := s.chord(e.Keysym)
		if !isChord {
			in = s.mapper.Meaning(control.Device{}, c)
		}
		in.Kind, in.Control = control.Press, c
		if s.mapper.Typing {
			in = withEditingModifiers(in, e.Keysym.Mod)
		}
		s.press(in)
	}
}

// chord returns what a key means together with a modifier. The key then means nothing else.
func (s *Source) chord(key sdl.Keysym) (control.Input, bool) {
	c := control.Control(key.Scancode)
	if key.Mod&sdl.KMOD_ALT != 0 && (c == control.KeyEnter || c == control.KeyKeypadEnter) {
		return control.Input{Command: control.ToggleFullscreen}, true
	}
	// If Ctrl is bound to a move, then Z while it is held is just the next move, and not Undo.
	playing := slices.ContainsFunc(s.mapper.Held(), func(in control.Input) bool {
		isCtrl := in.Control == control.KeyLeftCtrl || in.Control == control.KeyRightCtrl
		return isCtrl && in.Action != control.NoAction
	})
	// Windows reports AltGr, with which some layouts type letters, as Ctrl and Alt.
	if key.Mod&(sdl.KMOD_CTRL|sdl.KMOD_GUI) == 0 || key.Mod&sdl.KMOD_RALT != 0 || playing {
		return control.Input{}, false
	}
	// As in other programs, shortcuts go by the letter on the key, if that is a Latin one.
	if key.Sym >= 'a' && key.Sym <= 'z' {
		c = control.KeyA + control.Control(key.Sym-'a')
	}
	switch {
	case c == control.KeyZ:
		return control.Input{Action: control.Undo}, true
	case c == control.KeyY:
		return control.Input{Action: control.Redo}, true
	case c == control.KeyC || c == control.KeyV:
		in := control.Input{Command: control.Copy}
		if c == control.KeyV {
			in.Command = control.Paste
		}
		if s.urgent { // in play, a finger left on Ctrl must not cost a move
			meaning := s.mapper.Meaning(control.Device{}, control.Control(key.Scancode))
			in.Device, in.Action = meaning.Device, meaning.Action
		}
		return in, true
	case c == control.KeyX && s.mapper.Typing:
		return control.Input{Command: control.Cut}, true
	case c == control.KeyA && s.mapper.Typing:
		return control.Input{Command: control.SelectAll}, true
	default:
		return control.Input{}, false
	}
}

// KeyLabel returns what is printed on a key in the player's layout.
func (s *Source) KeyLabel(key control.Control) string {
	label, ok := s.labels[key]
	if !ok {
		label = labelFor(key, rune(sdl.GetKeyFromScancode(sdl.Scancode(key))))
		s.labels[key] = label
	}
	return label
}

// labelFor falls back on a key's US name where it types nothing that the font can show.
func labelFor(key control.Control, typed rune) string {
	inFont := typed > ' ' && (typed < 0x17f || (typed >= 0x386 && typed <= 0x3ce) || (typed >= 0x400 && typed <= 0x45f))
	switch {
	case key >= control.KeyRight && key <= control.KeyUp:
		return [...]string{"→", "←", "↓", "↑"}[key-control.KeyRight]
	case inFont && unicode.IsPrint(typed):
		return string(unicode.ToUpper(typed))
	default:
		return strings.NewReplacer("Left", "L ", "Right", "R ", "Page", "Pg").Replace(key.String())
	}
}
