package bot

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"minofall/core"
)

// Model is a learned evaluation: a weight, in thousandths of a row of attack, for each of the features
// in features.go. Their sum estimates how much more a position will attack, under garbage, than an
// average one. It takes the place of [Weights] at the top strength. The program internal/dev/tools/tune fits it.
type Model [featureCount]int32

var (
	//go:embed weights/modern.model
	modernModel string
	//go:embed weights/league.model
	leagueModel string
)

// ModelFor returns the model that suits a rule set, or nil if none does.
func ModelFor(rules *core.Rules) *Model {
	t := rules.Traits()
	if t.Width != modelWidth || t.Height != modelHeight {
		return nil
	}
	if !t.Spins || !t.Hold || t.Previews < 4 || t.Randomizer != "bag" || t.NextTick {
		return nil
	}
	file := modernModel
	if t.AllSpins {
		file = leagueModel
	}
	m, err := ParseModel(file)
	if err != nil {
		panic(err) // the file is part of the program
	}
	return m
}

// ParseModel reads what [Model.String] writes.
func ParseModel(text string) (*Model, error) {
	m := new(Model)
	return m, ParseWeights(text, m[:])
}

// ParseWeights fills a model's weights from what [FormatWeights] writes.
func ParseWeights(text string, weights []int32) error {
	words := strings.Fields(text)
	if len(words) != len(weights) {
		return fmt.Errorf("the model has %d weights, not %d", len(words), len(weights))
	}
	for i, word := range words {
		weight, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return fmt.Errorf("weight %d: %w", i+1, err)
		}
		weights[i] = int32(weight)
	}
	return nil
}

func (m *Model) String() string { return FormatWeights(m[:]) }

// FormatWeights returns a model's weights in order, twenty to a line.
func FormatWeights(weights []int32) string {
	var text []byte
	for i, weight := range weights {
		text = append(strconv.AppendInt(text, int64(weight), 10), ' ')
		if i%20 == 19 || i == len(weights)-1 {
			text[len(text)-1] = '\n'
		}
	}
	return string(text)
}

func (m *Model) value(f *features) (value int32) {
	for i, count := range &f.counts {
		value += m[i] * count
	}
	for _, i := range f.entries[:f.used] {
		value += m[i]
	}
	return value
}

// attackBonus is what an attack is worth beyond its rows: each one has a hole of its own for the opponent to dig out.
const attackBonus = 300

// modelReward returns the value of a lock under a model.
func modelReward(c *core.Clear) int32 {
	if c.Attack == 0 {
		return 0
	}
	return int32(attackRow*c.Attack + attackBonus)
}
