package bot

import (
	_ "embed"

	"github.com/pelletier/go-toml/v2"

	"minofall/core"
)

// Weights says what each feature of a move or a stack is worth, in thousandths of a
// row of attack. The program internal/dev/tools/tune writes the files in weights/.
type Weights struct {
	// These reward a move, on top of its attack. Clear and Spin are indexed by lines cleared, less one.
	Clear   [4]int
	Spin    [3]int
	Mini    int
	Combo   int // for each clear before it in the run
	WastedT int // a T placed without a spin that clears

	// These are for being back-to-back, and for holding a T or an I.
	BackToBack, HeldT, HeldI int
	// Surge is for each row that breaking the back-to-back run would send. Until there are any, Charge
	// is for each clear of the run after its first. Neither counts under rules without a surge.
	Surge, Charge int

	// These are for each row of the highest column: all rows, those above half of the field,
	// and those in its top quarter. Waiting garbage counts as height.
	Height, AboveHalf, NearTop int
	// MeanHeightSquared is for the square of the mean height.
	MeanHeightSquared int

	// Hole is for each covered empty cell, and HoleRow for each row that has one.
	Hole, HoleRow int
	// Overhang is for each of those cells that a piece could be tucked into.
	Overhang int
	// Cover is for each cell above a column's lowest hole, and TopHoleCover for each above the highest hole of all.
	Cover, TopHoleCover int

	// RowTransition is for each filled cell that has an empty one beside it.
	RowTransition int
	// Bumpiness is for a difference of 1, 2 or 3 rows between neighbouring columns, leaving
	// out the well. ExtraBumpiness is for each row beyond 3.
	Bumpiness      [3]int
	ExtraBumpiness int
	// Pit is for each row, after the first, that a column other than the well lies below both neighbours.
	Pit int
	// Climb is for each row that a piece would have to go up on its way from the middle, under instant gravity.
	Climb int

	// WellRow is for each row that is full except for the well. WellColumn is indexed by
	// the well's distance from the nearer wall.
	WellRow    int
	WellColumn [5]int

	// TSlot is indexed by the lines that the T-spin would clear. TSlotWithoutT is added
	// if there is no T in the hold or the queue.
	TSlot         [4]int
	TSlotWithoutT int
}

var (
	//go:embed weights/spins.toml
	spinWeights []byte
	//go:embed weights/plain.toml
	plainWeights []byte
)

// WeightsFor returns the weights that suit a rule set. Building T-slots pays only
// if spins count, and is safe only with a hold and at least two previews.
func WeightsFor(rules *core.Rules) (w Weights) {
	file := plainWeights
	if t := rules.Traits(); t.Spins && t.Hold && t.Previews >= 2 {
		file = spinWeights
	}
	if err := toml.Unmarshal(file, &w); err != nil {
		panic(err) // the files are part of the program
	}
	return w
}
