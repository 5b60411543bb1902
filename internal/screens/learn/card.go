package learn

import (
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/ui"
)

// card is the panel of words and buttons beside a practice board. Its texts are already translated.
//
// The mouse can always click a button. During play the keys belong to the piece, so a button is
// reached by its shortcut, or by Pause, which gives the buttons the focus.
type card struct {
	label, title, words string
	// status is the goal, or how the attempt went.
	status     string
	statusTone scene.Tone
	// room is the height to keep free for the screen's own drawing.
	room    float32
	buttons []button

	// focused says that the keys work the buttons. ended says that they stay so, as there is nothing to play.
	focused, ended bool
	// quietAt is when the keys that play may start to work the buttons, by Env.Now.
	quietAt int
	grid    ui.Grid
	// hovered says that the pointer is over the card.
	hovered bool
	bounds  scene.Rect
}

// mashPause is how long, in milliseconds, the keys that play must rest before they work a result's buttons.
const mashPause = 500

// end gives the first button the focus, because play is over.
func (k *card) end(env *ui.Env) {
	k.focused, k.ended, k.quietAt, k.grid.Focus = true, true, env.Now+mashPause, 0
}

// resume gives the keys back to the piece.
func (k *card) resume() { k.focused, k.ended = false, false }

// handle reports whether an input was the card's. Any other is for the board.
func (k *card) handle(env *ui.Env, in control.Input) (request ui.Request, taken bool) {
	_, plays := in.Action.Button()
	// Enter both pauses and confirms. So does a pad's Start, which presses a button only once play is over.
	confirms := k.focused && in.Is(control.Confirm) && (k.ended || in.Device.Kind != control.Pad)
	switch {
	case in.Kind == control.MouseMove, in.Kind == control.MouseDown, in.Kind == control.Scroll:
		if k.hovered = k.bounds.Contains(in.X, in.Y); !k.hovered {
			k.focused = k.ended || (k.focused && in.Kind == control.MouseMove)
			return ui.Stay(), k.focused
		}
		if k.grid.Move(env, in) {
			return k.press(k.grid.Focus), true
		}
		return ui.Stay(), true
	case in.Kind != control.Press:
		return ui.Stay(), false
	case in.Is(control.Back) && !plays:
		return ui.Back(env), true
	case in.Does(control.Pause) && !k.focused && env.Now < k.quietAt: // a second press of the key that left a result
		return ui.Stay(), true
	case in.Does(control.Pause) && !confirms:
		k.focused, k.grid.Focus, k.quietAt = k.ended || !k.focused, 0, 0
		env.Feedback.Cue(sound.MenuMove)
		return ui.Stay(), true
	}
	for i, b := range k.buttons {
		if b.shortcut != control.NoAction && b.shortcut != control.Pause && in.Does(b.shortcut) {
			return k.press(i), true
		}
	}
	switch {
	case !k.focused:
		return ui.Stay(), false
	case env.Now < k.quietAt && !in.Does(control.Pause):
		k.quietAt = env.Now + mashPause
	case in.Does(control.HardDrop) && in.Is(control.Confirm): // however slowly it is mashed, it skips no result
	case in.Is(control.Back) && k.ended:
		return ui.Back(env), true
	case in.Is(control.Back):
		k.resume()
	case k.grid.Move(env, in):
		if k.ended {
			k.quietAt = env.Now + mashPause
		}
		return k.press(k.grid.Focus), true
	}
	return ui.Stay(), true
}

func (k *card) press(i int) ui.Request {
	if i >= len(k.buttons) {
		return ui.Stay()
	}
	k.focused = k.ended
	return k.buttons[i].do()
}
