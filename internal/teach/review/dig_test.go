package review_test

import (
	"testing"

	"minofall/core"
	"minofall/internal/teach/reason"
	"minofall/internal/teach/review"
)

func TestAMisdropIsFlaggedThoughTheQueueForgivesIt(t *testing.T) {
	// Only the I reaches the last hole, so the pieces before it make no difference to the count.
	d := decisionFor(t, review.ForDigging, "modern", core.Setup{
		Board:    []string{"...LLLLLLL", ".LLLLLLLLL", ".LLLLLLLLL", ".LLLLLLLLL", ".XXXXXXXXX"},
		Coloured: true, Queue: "SOOOIO",
	})
	misdrop := review.Judge(d, dropAt(t, d, core.S, 2, 4))
	if misdrop.Grade != review.Inaccuracy || misdrop.Reason.Cause != reason.CoveredCells {
		t.Errorf("the misdrop is %v, for %+v", misdrop.Grade, misdrop.Reason)
	}
	if better := review.Judge(d, misdrop.Better); better.Grade != review.Best {
		t.Errorf("the better move is %v", better.Grade)
	}
}
