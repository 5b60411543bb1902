package core

// EventType says what an [Event] reports.
type EventType uint8

// The things that happen in a game.
const (
	// Entered: Piece has spawned.
	Entered EventType = iota + 1
	// Shifted: Piece has moved one column.
	Shifted
	// Turned: Piece has turned.
	Turned
	// Fell: Piece has come down by Rows.
	Fell
	// Dropped: Piece has been hard-dropped by Rows. Locked follows.
	Dropped
	// Held: Piece went into the hold.
	Held
	// Locked: Piece joined the stack, with the result in Clear.
	Locked
	// Collapsed: the line-clear delay is over.
	Collapsed
	// LevelledUp: the level rose because lines were cleared.
	LevelledUp
	// Rose: Rows of garbage came up from below.
	Rose
	// Wiped: the field was emptied in place of a top-out.
	Wiped
	// Ended: the game is over.
	Ended
	// Attacked: in a game alone, the rules sent the player Rows of garbage. Those within the cap now wait to rise.
	Attacked
)

// Event is one thing that happened. The methods that change a game append their
// events to a slice, so a caller that reuses it never allocates.
type Event struct {
	Type  EventType
	Piece Piece
	Rows  int
	Clear Clear
}

// Spin says whether a lock is a spin, and of which kind.
type Spin uint8

// The spins.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// String returns "none", "mini" or "full".
func (s Spin) String() string { return [...]string{"none", "mini", "full"}[min(s, FullSpin)] }

// Clear is what one lock achieved, even if it cleared no lines.
type Clear struct {
	Lines int
	// Rows has bit y set for each row y that was cleared.
	Rows uint64
	Spin Spin
	// Combo is 0 for the first clear on consecutive pieces, 1 for the second, and so on.
	Combo int
	// BackToBack is 0 for the first difficult clear in a row, 1 for the second, and so on.
	BackToBack int
	// Perfect is whether the field was left empty (a perfect clear).
	Perfect bool
	// Garbage is whether a cleared row held garbage.
	Garbage bool
	Points  int64
	// Surge is the part of Attack that came from breaking a long back-to-back run.
	Surge int
	// Attack is the garbage that the clear is worth, and Sent what remains of it
	// after cancelling the player's own incoming garbage.
	Attack, Sent int
}
