package editor

import (
	"strings"

	"minofall/core"
	"minofall/internal/bots/solver"
	"minofall/internal/game/diagram"
)

// bagAfter returns what is left of the bag after a position's queue and some more pieces.
// Unless the position says what its queue leaves, that queue is taken to begin a bag.
func bagAfter(d diagram.Diagram, more string) solver.Bag {
	dealt := d.Queue
	if d.Bag != "" {
		dealt = ""
		for kind := core.I; kind <= core.L; kind++ {
			if !strings.Contains(d.Bag, kind.String()) {
				dealt += kind.String()
			}
		}
	}
	return solver.BagAfter(solver.Kinds(dealt + more))
}

func lettersOf(bag solver.Bag) string { return diagram.Letters(bag.Kinds()) }

// changeQueue changes a position's queue. What it knew of the bag holds only if pieces were added at the end.
func changeQueue(d *diagram.Diagram, queue string) {
	added, extended := strings.CutPrefix(queue, d.Queue)
	switch {
	case !extended:
		d.Bag = ""
	case d.Bag != "" && added != "":
		d.Bag = lettersOf(bagAfter(*d, added))
	}
	d.Queue = queue
}
