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
	rules   *core.Rules
	gen     *movegen.Generator
	solver  *solver.Solver
}

// Opener is one named way to start a game.
type Opener struct {
	ID string
	// Bags is how many first bags can build it under the modern rules, on one side or the other.
	Bags int
	// Variations holds the unmirrored ones first.
	Variations []*Variation
	// perfectClear is the height of the perfect clear that follows the last stage, or zero.
	perfectClear int
}

// Load reads the openers, for rules whose field is ten columns wide.
func Load(rules *core.Rules) (*Book, error) {
	if columns := rules.Traits().Width; columns != width {
		return nil, fmt.Errorf("openers need a field of %d columns, not %d", width, columns)
	}
	clears, err := solver.New(rules)
	if err != nil {
		return nil, err
	}
	b := &Book{rules: rules, gen: movegen.NewGenerator(rules), solver: clears}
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
	o := &Opener{ID: file.ID, Bags: file.Bags, perfectClear: file.PerfectClear}
	variations := []*Variation{{Opener: o, book: b}}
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
				longer = append(longer, v.with(&shapes[i], stage))
			}
		}
		if len(longer) == before {
			longer = append(longer, v)
		}
	}
	return longer
}
