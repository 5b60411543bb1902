package label

import "minofall/internal/scene"

// Change writes a change in a rating, with its sign.
func Change(by int) string {
	if by < 0 {
		return "−" + scene.Count(-by).String()
	}
	return "+" + scene.Count(by).String()
}
