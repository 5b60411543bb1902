package finesse

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"minofall/core"
)

// Target is one placement on the floor of an empty field.
type Target struct {
	Piece core.Piece
	// Column is the leftmost that it covers, from 0, and Width how many it covers.
	Column, Width int
}

// Targets returns every placement that differs from the others, by kind, orientation and column.
func Targets(rules *core.Rules) (all []Target) {
	for kind := core.I; kind <= core.L; kind++ {
		var forms [][4]core.Point
		for rotation := range rules.Rotations(kind) {
			piece := onFloor(rules, core.Piece{Kind: kind, Rotation: rotation})
			o := outlineOf(rules, piece)
			if slices.Contains(forms, o.form) {
				continue
			}
			forms = append(forms, o.form)
			for column := range rules.Traits().Width - o.width + 1 {
				piece.X = column - o.left
				all = append(all, Target{piece, column, o.width})
			}
		}
	}
	return all
}

// TargetOf returns the one of a rule set's targets that has a piece's shape and columns.
func TargetOf(rules *core.Rules, targets []Target, piece core.Piece) (Target, bool) {
	placed := outlineOf(rules, piece)
	for _, t := range targets {
		if t.Piece.Kind == piece.Kind && t.Column == placed.left && outlineOf(rules, t.Piece).form == placed.form {
			return t, true
		}
	}
	return Target{}, false
}

// Focus narrows a drill to some pieces, and to placements that cover one of some columns, counted from 0.
// An empty list allows all.
type Focus struct {
	Pieces  []core.Kind
	Columns []int
}

func (f Focus) allows(t Target) bool {
	covered := func(x int) bool { return x >= t.Column && x < t.Column+t.Width }
	return (len(f.Pieces) == 0 || slices.Contains(f.Pieces, t.Piece.Kind)) &&
		(len(f.Columns) == 0 || slices.ContainsFunc(f.Columns, covered))
}

// Rating is how a player has fared with a target. A miss raises it by three, and a clean try lowers it by one.
type Rating int

// The ratings that have names. Those between Clean and Weak were missed, and are improving.
const (
	Untried Rating = 0
	Clean   Rating = 1
	Weak    Rating = 4
	weakest Rating = 10
)

// Progress keeps numbers by key from one launch to the next.
type Progress interface {
	Get(key string) int
	Set(key string, value int)
}

func (t Target) key() string {
	return fmt.Sprintf("drill.%v.%d.%d", t.Piece.Kind, t.Piece.Rotation, t.Column)
}

// Rating returns what a player's progress says of the target.
func (t Target) Rating(p Progress) Rating { return min(max(Rating(p.Get(t.key())), Untried), weakest) }

// Record notes a first try at the target.
func (t Target) Record(p Progress, clean bool) {
	change := Weak - Clean
	if clean {
		change = -1
	}
	p.Set(t.key(), int(min(max(max(t.Rating(p), Clean)+change, Clean), weakest)))
}

// Deck deals a drill's targets, and more of those that the player gets wrong.
type Deck struct {
	targets  []Target
	progress Progress
	random   *rand.Rand
	last     Target
}

// NewDeck returns a deck of the targets within a focus.
func NewDeck(rules *core.Rules, focus Focus, progress Progress, seed uint64) (*Deck, error) {
	targets := slices.DeleteFunc(Targets(rules), func(t Target) bool { return !focus.allows(t) })
	if len(targets) == 0 {
		return nil, errors.New("no placement has those pieces and columns")
	}
	return &Deck{targets: targets, progress: progress, random: rand.New(rand.NewPCG(seed, 0))}, nil
}

// Deal draws a target, and never the same one twice in a row if there is another.
func (d *Deck) Deal() Target {
	total := 0
	last := d.last
	for i, weight := range d.weights() {
		if d.targets[i] == last {
			continue
		}
		// Replacing the choice with this chance picks each in proportion to its weight.
		total += weight
		if d.random.IntN(total) < weight {
			d.last = d.targets[i]
		}
	}
	return d.last
}

// weights favours the untried a little and the missed a lot. A miss also counts a little against the
// same piece's other placements in that orientation or column, which mostly take the same keys.
func (d *Deck) weights() []int {
	const clean, untried, perStep, perRelatedStep = 4, 8, 24, 1
	weights := make([]int, len(d.targets))
	for i, t := range d.targets {
		rating := t.Rating(d.progress)
		if rating == Untried {
			weights[i] += untried
			continue
		}
		steps := int(rating - Clean)
		weights[i] += clean + perStep*steps
		for j, other := range d.targets {
			related := other.Piece.Rotation == t.Piece.Rotation || other.Column == t.Column
			if j != i && other.Piece.Kind == t.Piece.Kind && related {
				weights[j] += perRelatedStep * steps
			}
		}
	}
	return weights
}

// onFloor moves a piece up or down until its lowest cell is in row 0.
func onFloor(rules *core.Rules, p core.Piece) core.Piece {
	cells := rules.Cells(p)
	p.Y -= slices.MinFunc(cells[:], func(a, b core.Point) int { return a.Y - b.Y }).Y
	return p
}
