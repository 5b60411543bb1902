package board

import (
	"slices"

	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// Card is the words and buttons beside a board. Its texts are already translated.
//
// The mouse can always click a button. During play the keys belong to the piece, so a button is
// reached by its own key, or by Pause, which gives the buttons the focus.
type Card struct {
	Label, Title, Words string
	// Detail, if set, draws more under the words, and returns the room that is left.
	Detail func(c *ui.Canvas, room ui.Box) ui.Box

	offers []Offer
	// focused says that the keys work the buttons. ended says that they stay so, as there is nothing to play.
	focused, ended bool
	// quietAt is when the keys that play may start to work the buttons, by Env.Now.
	quietAt int

	panel   ui.Panel
	buttons []ui.Button
	bounds  scene.Rect
}

// mashPause is how long, in milliseconds, the keys that play must rest before they work a result's buttons.
const mashPause = 500

// Focused reports whether the keys work the buttons.
func (k *Card) Focused() bool { return k.focused }

// end gives the first button the focus, because play is over.
func (k *Card) end(env *ui.Env) {
	k.focused, k.ended, k.quietAt, k.panel.Focus = true, true, env.Now+mashPause, 0
}

// resume gives the keys back to the piece.
func (k *Card) resume() { k.focused, k.ended = false, false }

// leaves reports whether an input is Back, from a control that does not also play.
func leaves(in control.Input) bool { return in.Is(control.Back) && !movesPiece(in) }

// handle reports whether an input was the card's. Any other is for the board.
func (k *Card) handle(env *ui.Env, in control.Input) (request ui.Request, taken bool) {
	switch in.Kind {
	case control.MouseMove, control.MouseDown, control.Scroll:
		return k.handleMouse(env, in)
	case control.Press:
		return k.handlePress(env, in)
	default:
		return ui.Stay(), false
	}
}

func (k *Card) handleMouse(env *ui.Env, in control.Input) (request ui.Request, taken bool) {
	switch {
	case !k.bounds.Contains(in.X, in.Y):
		k.focused = k.ended || (k.focused && in.Kind == control.MouseMove)
		return ui.Stay(), k.focused
	case k.panel.Move(env, in):
		return k.press(k.panel.Focus), true
	default:
		return ui.Stay(), true
	}
}

func (k *Card) handlePress(env *ui.Env, in control.Input) (request ui.Request, taken bool) {
	// Enter both pauses and confirms. So does a pad's Start, which presses a button only once play is over.
	confirms := k.focused && in.Is(control.Confirm) && (k.ended || in.Device.Kind != control.Pad)
	keyed := slices.IndexFunc(k.offers, func(o Offer) bool {
		return o.Key != control.NoAction && o.Key != control.Pause && in.Does(o.Key)
	})
	switch {
	case leaves(in):
		return ui.Back(env), true
	case in.Does(control.Pause) && !k.focused && env.Now < k.quietAt: // a second press of the key that left a result
	case in.Does(control.Pause) && !confirms:
		k.focused, k.panel.Focus, k.quietAt = k.ended || !k.focused, 0, 0
		env.Feedback.Cue(sound.MenuMove)
	case keyed >= 0:
		return k.press(keyed), true
	case !k.focused:
		return ui.Stay(), false
	case env.Now < k.quietAt && !in.Does(control.Pause):
		k.quietAt = env.Now + mashPause
	case in.Does(control.HardDrop) && in.Is(control.Confirm): // however slowly it is mashed, it skips no result
	case in.Is(control.Back) && k.ended:
		return ui.Back(env), true
	case in.Is(control.Back):
		k.resume()
	case k.panel.Move(env, in):
		if k.ended {
			k.quietAt = env.Now + mashPause
		}
		return k.press(k.panel.Focus), true
	}
	return ui.Stay(), true
}

func (k *Card) press(i int) ui.Request {
	if i >= len(k.offers) {
		return ui.Stay()
	}
	k.focused = k.ended
	return k.offers[i].Do()
}
