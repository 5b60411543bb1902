package match

import (
	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/teach/hint"
)

// Threat is what a player has prepared to attack with.
type Threat struct {
	// BackToBack and Combo count as [core.Clear] does, for the latest clear. Surge is the rows that are charged.
	BackToBack, Combo, Surge int
	// TSpinLines is the most lines that a T could clear with a full spin, and Quad says that an I could clear four.
	TSpinLines int
	Quad       bool
	// HasT and HasI say that the piece could be played now, with the hold if need be.
	HasT, HasI bool
}

// ThreatOf returns what a game has ready.
func ThreatOf(game *core.Game) Threat {
	const quad = 4
	if game.Over() {
		return Threat{}
	}
	position, _ := movegen.PositionOf(game)
	facts, status := hint.FactsOf(&position), game.Status()
	other := position.Held
	if other.Kind == core.Empty && len(position.Next) > 0 {
		other = position.Next[0]
	}
	has := func(kind core.Kind) bool {
		return position.Piece.Kind == kind || (position.CanHold && other.Kind == kind)
	}
	return Threat{
		BackToBack: max(status.DifficultClears-1, 0), Combo: max(status.Clears-1, 0), Surge: status.Surge,
		TSpinLines: facts.TSlotLines, Quad: facts.WellDepth >= quad, HasT: has(core.T), HasI: has(core.I),
	}
}
