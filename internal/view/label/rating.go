package label

import "minofall/internal/scene"

// Rating writes a rating among friends. A provisional one has a question mark, as in chess.
func Rating(rating int, provisional bool) string {
	if provisional {
		return scene.Count(rating).String() + "?"
	}
	return scene.Count(rating).String()
}

// Change writes a change in a rating, with its sign.
func Change(by int) string {
	if by < 0 {
		return "−" + scene.Count(-by).String()
	}
	return "+" + scene.Count(by).String()
}
