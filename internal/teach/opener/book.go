// Package opener knows the openers: set shapes for the first bags of a game, which lead to
// T-spins or a perfect clear. It says which of them a bag can build and in what order, and
// which one a game has followed. docs/reference/formats.md describes the files in book/.
package opener

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/bots/solver"
)

//go:embed book/*.toml
var files embed.FS

// AllBags is the number of orders in which the seven pieces can come.
const AllBags = 5040

const width = 10

// Book is every opener under one rule set. It remembers which placements it has
// found reachable, so it serves one goroutine at a time.
type Book struct {
	Openers []*Opener
	// HalfTurns lets a deal need one. Without it, a plan has one only if the player has left no other way.
	HalfTurns bool

	rules *core.Rules
	// plain searches without half turns, and full with every turn that the rules have.
	plain, full searchers
}

// searchers find moves under one rule set.
type searchers struct {
	gen    *movegen.Generator
	solver *solver.Solver
}

func newSearchers(rules *core.Rules) (searchers, error) {
	clears, err := solver.New(rules)
	return searchers{movegen.NewGenerator(rules), clears}, err
}

func newBook(rules *core.Rules) (*Book, error) {
	if columns := rules.Traits().Width; columns != width {
		return nil, fmt.Errorf("openers need a field of %d columns, not %d", width, columns)
	}
	full, err := newSearchers(rules)
	b := &Book{rules: rules, plain: full, full: full}
	if err != nil || !rules.Traits().HalfTurn {
		return b, err
	}
	plain, err := solver.WithoutHalfTurns(rules)
	if err == nil {
		b.plain, err = newSearchers(plain)
	}
	return b, err
}

// Opener is one named way to start a game.
type Opener struct {
	ID string
	// Bags is how many first bags can build it under the modern rules without a half turn, on one side or the other.
	Bags int
	// Variations holds the unmirrored ones first.
	Variations []*Variation
	// drawn is set if the opener is a player's diagram, and not from the book.
	drawn *drawing
}

// Load reads the openers, for rules whose field is ten columns wide.
func Load(rules *core.Rules) (*Book, error) {
	b, err := newBook(rules)
	if err != nil {
		return nil, err
	}
	names, _ := fs.Glob(files, "book/*.toml") // the pattern is valid
	for _, name := range names {
		text, err := files.ReadFile(name)
		if err == nil {
			err = b.add(string(text))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return b, nil
}

// add reads one opener's file.
func (b *Book) add(text string) error {
	var file struct {
		ID           string `toml:"id"`
		Bags         int    `toml:"bags"`
		PerfectClear int    `toml:"perfect_clear"`
		ThenSpin     int    `toml:"then_spin"`
		Stages       []struct {
			Shapes []string `toml:"shapes"`
		} `toml:"stage"`
	}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return err
	}
	if file.ID == "" || len(file.Stages) == 0 || len(file.Stages[0].Shapes) == 0 {
		return errors.New("an opener needs an id and a first shape")
	}
	o := &Opener{ID: file.ID, Bags: file.Bags}
	variations := []*Variation{{Opener: o, book: b, perfectClear: file.PerfectClear}}
	for stage, s := range file.Stages {
		shapes := make([]shape, len(s.Shapes))
		for i, picture := range s.Shapes {
			var err error
			shapes[i], err = parseShape(b.rules, strings.Fields(picture))
			if err == nil && !slices.ContainsFunc(variations, shapes[i].follows) {
				err = errors.New("its X cells are not what any earlier shape leaves")
			}
			if err != nil {
				return fmt.Errorf("stage %d, shape %d: %w", stage+1, i+1, err)
			}
		}
		variations = continued(variations, shapes, stage)
	}
	o.Variations = variations
	for _, v := range variations {
		if left, _ := v.stackOf(v.needed); file.ThenSpin > 0 && b.hasSpin(left, file.ThenSpin) {
			v.lastSpin = file.ThenSpin
		}
		o.Variations = append(o.Variations, v.mirror())
	}
	b.Openers = append(b.Openers, o)
	return nil
}

// continued carries each variation on with every shape that follows it. One that has no such shape stays as it is.
func continued(variations []*Variation, shapes []shape, stage int) (longer []*Variation) {
	for _, v := range variations {
		before := len(longer)
		for i := range shapes {
			if shapes[i].follows(v) {
				next := v.with(&shapes[i], stage)
				if stage > 0 {
					next.rank += len(longer) - before
				}
				longer = append(longer, next)
			}
		}
		if len(longer) == before {
			longer = append(longer, v)
		}
	}
	return longer
}
