package review

// Standing says whether a move is part of the player's game as it ended. Every move is graded, but only
// those that stand count towards the accuracy and the costs, and only they are flagged.
type Standing string

// The standings.
const (
	Stands    Standing = ""
	TakenBack Standing = "taken-back" // undone, and not redone
	Copied    Standing = "copied"     // from the replay that the game was taken over from
)

// Flagged reports whether the move stands, and is an inaccuracy or worse.
func (m *Move) Flagged() bool { return m.Standing == Stands && m.Grade >= Inaccuracy }

// undoLine follows which of a seat's locks are on the board, through undo, redo and take-overs.
type undoLine struct {
	// locks has the index of each lock that led to the board, and then of each that a redo would bring back.
	locks []int
	// copied counts the locks before the latest take-over.
	copied int
}

// lock notes a lock, after which the seat has so many pieces.
func (u *undoLine) lock(index, pieces int) { u.locks = append(u.locks[:pieces-1], index) }

// mark sets the standings once the seat has ended with so many pieces.
func (u *undoLine) mark(keyings []keying, pieces int) {
	for i := range keyings {
		keyings[i].standing = TakenBack
	}
	for _, i := range u.locks[:pieces] {
		keyings[i].standing = Stands
	}
	for i := range u.copied {
		keyings[i].standing = Copied
	}
}
