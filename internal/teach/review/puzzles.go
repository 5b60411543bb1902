package review

import "slices"

// puzzleGap is the least number of pieces between two puzzles. Nearer ones are much the same position.
const puzzleGap = 3

// Puzzles returns the indexes of the mistakes that are worth trying again. It leaves out those made with the stack
// in the top third of the field, where losses are greatest but the game was lost by earlier moves.
func (r *Report) Puzzles() map[int]bool {
	var worst []int
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Flagged() && m.Grade.IsMistake() && m.Position != nil && m.Position.hasRoom() {
			worst = append(worst, i)
		}
	}
	slices.SortStableFunc(worst, func(a, b int) int { return r.Moves[b].Loss - r.Moves[a].Loss })
	puzzles, near := map[int]bool{}, map[int]bool{}
	for _, i := range worst {
		if near[i] {
			continue
		}
		puzzles[i] = true
		for apart := range puzzleGap {
			near[i-apart], near[i+apart] = true, true
		}
	}
	return puzzles
}

// hasRoom reports whether the top third of the field is empty. Combo's walls fill it from the start.
func (p *Decision) hasRoom() bool {
	return p.Goal == ForCombo || 3*p.Game.StackHeight() <= 2*p.Game.Rules().Traits().Height
}
