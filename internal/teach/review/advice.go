package review

import "minofall/internal/bots/movegen"

// BetterLine returns Line or, for a move that has none, the better move alone.
func (v *Verdict) BetterLine() []movegen.Move {
	if len(v.Line) == 0 {
		return []movegen.Move{v.Better}
	}
	return v.Line
}

// Drill returns where to practise what a move did wrong, or false if nothing was.
func (v *Verdict) Drill() (Drill, bool) {
	habit, drill := habitOf(v.Reason)
	return drill, habit != ""
}
