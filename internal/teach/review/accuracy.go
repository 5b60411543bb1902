package review

import (
	"math"
	"slices"
)

const (
	// halfCredit is the loss that halves a move's credit.
	halfCredit = 3 * Row / 4
	// switchCost is the credit, in moves, that it costs to change from one way of playing to another.
	switchCost = 3
)

// credit is the score behind accuracy. For each of a goal's ways to play, it holds the most that the moves so far
// can earn if the latest is judged in that way. Changing ways costs credit: otherwise a player with no plan would
// score well, since most moves happen to suit one way or another.
type credit [mostWays]float64

func (c *credit) add(v *Verdict) {
	switched := c.total() - switchCost
	for i, loss := range v.wayLosses {
		c[i] = max(c[i], switched) + math.Exp2(-float64(max(loss, v.Loss))/halfCredit)
	}
}

func (c *credit) total() float64 { return slices.Max(c[:]) }

// wayLossesOf returns a move's losses as accuracy counts them, given the searches in each way.
func wayLossesOf(ways []way, found []searched) (losses [mostWays]int) {
	if len(ways) > mostWays {
		return losses // the end is in sight, and no plan need be kept to
	}
	for i := range losses {
		own := i
		if i >= len(ways) || ways[i].accuracyPercent == 0 {
			own = 0
		}
		if loss := found[own].rawLoss; loss >= goodLoss {
			losses[i] = min(loss*ways[own].accuracyPercent/100, MaxLoss)
		}
	}
	return losses
}

// Accuracy returns a figure from 0 to 100, to one decimal place. With no moves that stand it is 100.
func (r *Report) Accuracy() float64 {
	if r.Counted() == 0 {
		return 100
	}
	return math.Round(1000*r.credit.total()/float64(r.Counted())) / 10
}
