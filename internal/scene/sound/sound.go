// Package sound names what the game wants heard. Package audio plays it.
package sound

// Frame is what should be heard during one frame.
type Frame struct {
	// Cues are the effects that start with this frame.
	Cues []Cue
	// Music plays while this is true, and goes on from the same place after a break.
	Music bool
	// Tune is the piece that plays. Another one begins from its start, once the last has faded out.
	Tune Tune
	// Playlist, if one is chosen, plays in place of Tune. Danger and Pace do not change it.
	Playlist Playlist
	// Danger brings an urgent layer into the music while it is true.
	Danger bool
	// Pace is how far the music has quickened, from 0 to 1.
	Pace float32
	// The volumes are percentages.
	EffectsVolume, MusicVolume int
}

// Playlist is a choice among the player's own tunes. Its zero value leaves the game's own music.
type Playlist struct {
	Folder string
	// Name is one tune's, or the word for all of them, as in the settings.
	Name string
}

// Chosen reports whether the player's own music is wanted.
func (p Playlist) Chosen() bool { return p.Name != "" }

// Tune is a piece of music.
type Tune uint8

// The tunes.
const (
	// Theme is the game's own tune, and suits any mode.
	Theme Tune = iota
	// Drift is slow and gentle, for play without pressure.
	Drift
	// Pursuit is fast and driving, for races and matches.
	Pursuit
	// Chip is in the style of an early console's sound chip.
	Chip
	// Tunes is the number of tunes.
	Tunes
)

// Cue is one sound effect.
type Cue struct {
	Kind Kind
	// Count is the lines of Clear and Spin, and the length of Combo.
	Count int
}

// Kind is what a cue announces.
type Kind uint8

// The cues.
const (
	Move Kind = iota
	Turn
	Hold
	Lock
	Drop
	Clear
	Spin
	Perfect
	Combo
	Level
	Danger
	Garbage
	GameOver
	Win
	Countdown
	Go
	MenuMove
	MenuSelect
	MenuBack
	// Best is a new personal best.
	Best
	// Attack is garbage flying to the other well.
	Attack
	// Success is a lesson's task done.
	Success
	// Fault is a finesse fault.
	Fault
	// Kinds is the number of kinds.
	Kinds
)
