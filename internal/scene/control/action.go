package control

import "minofall/core"

// Action is what a control does in play. Players can rebind them all.
type Action uint8

// The actions. The first eight follow the order of core's buttons.
const (
	NoAction Action = iota
	MoveLeft
	MoveRight
	SoftDrop
	HardDrop
	TurnCW
	TurnCCW
	TurnHalf
	Hold
	Pause
	Restart
	Undo
	Redo
	Hint
	// These pick whom to attack, in an online match of more than two.
	Strategy
	PreviousTarget
	NextTarget
	actionCount
)

// LastAction ends the range of actions that starts at MoveLeft.
const LastAction = actionCount - 1

// Button returns the game's button that an action holds down, if it is one.
func (a Action) Button() (core.Button, bool) {
	return core.Button(a - MoveLeft), a >= MoveLeft && a <= Hold
}

// String returns the action's key in the settings file.
func (a Action) String() string {
	return [actionCount]string{
		"", "left", "right", "soft_drop", "hard_drop", "turn_cw", "turn_ccw", "turn_half", "hold",
		"pause", "restart", "undo", "redo", "hint", "strategy", "previous_target", "next_target",
	}[a]
}

// MenuAction is what a control does in a menu. These cannot be rebound, so that no
// choice locks a player out.
type MenuAction uint8

// The menu actions.
const (
	NoMenuAction MenuAction = iota
	Up
	Down
	Left
	Right
	PageUp
	PageDown
	First
	Last
	Confirm
	Back
	Remove
	Alternate
	Leave
	ToggleFullscreen
	ToggleMute
	TakeScreenshot
	// Copy and Paste work on any screen. The rest come only while a text field has the focus.
	Copy
	Paste
	Cut
	SelectAll
	EraseBack
	EraseForward
	// These are shortcuts on a few screens. They give way if the screen uses an action that the control is bound to.
	Review
	PreviousMistake
	NextMistake
	// Rival races a replay, or turns to the other player of a match.
	Rival
	// Figures opens the figures of a match.
	Figures
)

// Repeats reports whether holding the menu action's control should repeat it.
func (c MenuAction) Repeats() bool {
	return (c >= Up && c <= PageDown) || c == EraseBack || c == EraseForward
}
