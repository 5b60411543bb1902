package board

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// Task is what a [Screen] is played for.
type Task interface {
	Judge
	Guide
}

// Judge says how an attempt stands.
type Judge interface {
	// Judge is called with each piece that the player locks. It is called with nil when they are handed
	// the board: at the start, and after an undo, a retry or a demonstration. A judge that has to search
	// returns a verdict for the meantime, and gives its answer to [Screen.Announce].
	Judge(latest *Lock) Verdict
}

// Guide says what help the player has.
type Guide interface {
	// Offers returns the buttons that the card has besides Undo, Retry and Back. It is called with each verdict.
	// help is for the likes of Show me, and onward for the rest. After a success the first of those has the focus.
	Offers(Outcome) (help, onward []Offer)
	// Surround returns the outlines, figures and backdrop of a frame. It must not allocate.
	Surround(*ui.Canvas) hud.Practice
}

// Outcome is whether play goes on. All but Playing stop it, and give the keys to the card.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Succeeded
	Failed
	// Halted is neither a success nor a failure, or not yet.
	Halted
	// Impossible says that the task could never have been done, so there is nothing to undo or retry.
	Impossible
)

// Verdict is how an attempt stands, and what the card says of that.
type Verdict struct {
	Outcome Outcome
	// Words are already translated. With no Tone, they take the outcome's.
	Words string
	Tone  scene.Tone
	// BlamesPiece says that taking back the latest piece would mend things, so Undo comes before Retry.
	BlamesPiece bool
}

// Offer is something that the card lets the player do, by a button.
type Offer struct {
	Label i18n.Msg
	// Key, if set, does it at any time. Pause stands for the key that leaves.
	Key control.Action
	Do  func() ui.Request
}

// Help is an offer on the hint key.
func Help(label i18n.Msg, do func()) Offer { return Offer{label, control.Hint, ui.Staying(do)} }
