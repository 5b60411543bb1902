package scene

// Sound is what should be heard now.
type Sound struct {
	// Cues are the effects that start with this frame.
	Cues []Cue
	// Music plays while this is true, and goes on from the same place after a break.
	Music bool
	// Pace is how far the music has quickened, from 0 to 1.
	Pace float32
	// The volumes are percentages.
	EffectsVolume, MusicVolume int
}

// Cue is one sound effect.
type Cue struct {
	Kind CueKind
	// Count is the lines of CueClear and CueSpin, and the length of CueCombo.
	Count int
}

// CueKind is what a cue announces.
type CueKind uint8

// The cues.
const (
	CueMove CueKind = iota
	CueTurn
	CueHold
	CueLock
	CueDrop
	CueClear
	CueSpin
	CuePerfect
	CueCombo
	CueLevel
	CueDanger
	CueGarbage
	CueGameOver
	CueWin
	CueCountdown
	CueGo
	CueMenuMove
	CueMenuSelect
	CueMenuBack
	// CueKinds is the number of kinds.
	CueKinds
)
