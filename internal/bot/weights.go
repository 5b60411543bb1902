package bot

import (
	_ "embed"

	"github.com/pelletier/go-toml/v2"

	"minofall/core"
)

// Weights is a bot's taste: what each feature of a move or a stack is worth, in
// thousandths of a row of attack. The program in tune/ writes the files in weights/.
type Weights struct {
	// What a move earns, besides its attack. Clear and Spin go by lines, from one.
	Clear   [4]int
	Spin    [3]int
	Mini    int
	Combo   int // for each clear before it in the run
	WastedT int // a T placed without a spin that clears

	// What is in hand.
	BackToBack, HeldT, HeldI int

	// Danger, by the row. Garbage that is on its way counts as risen.
	Height, AboveHalf, NearTop int
	// Load is for the square of the mean height.
	Load int

	// Hole is for each covered empty cell, and HoleRow for each row that has one.
	Hole, HoleRow int
	// Overhang is for each of those cells that a piece could be tucked into.
	Overhang int
	// Cover is for each cell above a column's lowest hole, and Lid for each above the highest hole of all.
	Cover, Lid int

	// Transition is for each filled cell beside an empty one.
	Transition int
	// Step goes by the difference between neighbouring heights, from one, leaving
	// out the well. Cliff is for each row more than that.
	Step  [3]int
	Cliff int
	// Pit is for each row, after the first, that a column other than the well lies below both neighbours.
	Pit int
	// Climb is for each row that a piece would have to go up on its way from the middle, under instant gravity.
	Climb int

	// WellRow is for each row that only the well keeps from clearing. Well goes
	// by its distance from the wall.
	WellRow int
	Well    [5]int

	// Slot goes by the lines that a T-spin would clear. DistantT is for a slot with no T in sight.
	Slot     [4]int
	DistantT int
}

var (
	//go:embed weights/spins.toml
	spinWeights []byte
	//go:embed weights/plain.toml
	plainWeights []byte
)

// WeightsFor returns the weights that suit a rule set. Building for spins pays
// only where they count, and is safe only with a hold and a view of what is coming.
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
