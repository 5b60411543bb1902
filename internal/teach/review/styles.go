package review

import "minofall/internal/bots/bot"

// styleID names one of the ways to play that goals are made of.
type styleID uint8

const (
	clean         styleID = iota // flat and without holes, clearing lines as they come
	quads                        // without holes, keeping a well for quads
	digging                      // keeping the garbage's holes open
	racing                       // clearing the garbage with the fewest pieces
	combo                        // clearing with every piece
	attack                       // as the top strength plays, spins included
	classicAttack                // as the strengths below it play
	chain                        // as attack, but never ending a back-to-back run
	downstack                    // getting down from a high stack
	lastLines                    // finishing the lines with the fewest pieces
	lastGarbage                  // finishing the garbage with the fewest pieces
	health                       // not a way to play: the chart's measure of a stack
	styleCount
)

// soundStack is what every style but attack wants of a stack. These weights are set, not tuned, so that a loss
// comes from what a player can see: a hole costs about two rows, and a bump a tenth of one.
func soundStack() bot.Weights {
	return bot.Weights{
		HeldI: 100, Height: -25, AboveHalf: -120, NearTop: -500, MeanHeightSquared: -4,
		Hole: -450, HoleRow: -1000, Overhang: 350, Cover: -60, TopHoleCover: -90,
		RowTransition: -90, Bumpiness: [3]int{-50, -120, -260}, ExtraBumpiness: -110, Pit: -220, Climb: -130,
	}
}

func (id styleID) style() bot.Style {
	s := bot.Style{Weights: soundStack()}
	w := &s.Weights
	switch id {
	case clean:
		s.Covered, s.Tuck, s.Key = -1000, -350, -40
	case quads:
		s.Covered, s.Tuck, s.Perfect = -900, -100, 3000
		w.Clear, w.WellRow, w.WellColumn, w.HeldI = [4]int{-300, -450, -500, 1200}, 130, [5]int{200}, 400
	case digging, racing:
		s.Races = id == racing
		s.Covered, s.Tuck, s.Dug = -550, -150, 600
		w.Hole, w.HoleRow, w.Overhang, w.Cover, w.TopHoleCover = -150, -550, 100, -70, -200
		w.RowTransition, w.Bumpiness, w.ExtraBumpiness, w.Pit = -50, [3]int{-30, -70, -140}, -60, -90
	case combo:
		s.Aim, s.Weights = bot.KeepCombo, bot.Weights{Hole: -60, RowTransition: -15, Height: -20, NearTop: -500}
	case downstack:
		s.Covered, w.Height, w.AboveHalf = -500, -100, -300
	case attack, chain, classicAttack:
		s.Attack, s.Learned, s.Covered = true, id != classicAttack, -500
	case lastLines:
		s.Aim, s.Tuck, s.Key, s.Weights = bot.FinishLines, -350, -40, bot.Weights{}
	case lastGarbage:
		s.Races, s.Aim, s.Weights = true, bot.FinishGarbage, bot.Weights{}
	default:
		// A T-slot is worth next to nothing here, but with any weight it is not taken for a hole.
		w.TSlot, w.HeldI, w.Height = [4]int{0, 1, 1, 1}, 0, -60
	}
	return s
}
