// Tune improves the bot's weights by self-play, and prints them in the form of the
// files in internal/bots/bot/weights.
//
// Each round perturbs every weight up or down at random, plays that bot against one
// with the opposite perturbation, and moves the weights towards the better (SPSA).
//
// With -model it instead fits a [bot.Model], in place, and with -dig a [bot.DigModel].
// With -games it only plays a model against another bot.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"reflect"

	"github.com/pelletier/go-toml/v2"

	"minofall/core"
	"minofall/internal/bots/bot"
)

type options struct {
	rules, from, against string
	model, digModel      string
	// These are for a series of games.
	games, guesses, theirWidth int
	sequential                 bool
	rounds, settled            int
	seed                       uint64
	rate                       float64
	duel                       duel
}

func main() {
	var o options
	flag.StringVar(&o.rules, "rules", "modern", "the built-in rule set to play")
	flag.StringVar(&o.from, "from", "", "a file of weights to start from, in place of the bot's own")
	flag.StringVar(&o.against, "against", "", "a file of weights to measure against, without tuning")
	flag.StringVar(&o.model, "model", "", "a model's file to improve, in place of tuning weights")
	flag.StringVar(&o.digModel, "dig", "", "a file of Dig's model to improve, in place of tuning weights")
	flag.IntVar(&o.settled, "settled", 0, "rounds that the model has already had")
	flag.IntVar(&o.games, "games", 0,
		"play so many games, without tuning: the model against the weights, or against the model in -against")
	flag.IntVar(&o.guesses, "guesses", 0, "pieces that the model's search guesses past the previews")
	flag.IntVar(&o.theirWidth, "their-width", 100, "the width of the model's opponent")
	flag.BoolVar(&o.sequential, "sequential", false, "end the games once a sequential test is decided")
	flag.IntVar(&o.rounds, "rounds", 1000, "duels to play")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the perturbations and the duels")
	flag.Float64Var(&o.rate, "rate", 0.04, "how far a round moves the weights, as a share of its perturbation")
	flag.IntVar(&o.duel.pieces, "pieces", 150, "pieces for each side in a duel")
	flag.IntVar(&o.duel.skill.Depth, "depth", 5, "pieces that the search looks ahead")
	flag.IntVar(&o.duel.skill.Width, "width", 6, "nodes that the beam keeps")
	flag.IntVar(&o.duel.fastEvery, "fast", 4, "play one game in so many at the highest gravity")
	flag.Parse()
	if err := run(&o); err != nil {
		log.Fatal(err)
	}
}

func run(o *options) (err error) {
	o.duel.rules, err = core.Builtin(o.rules)
	if err != nil {
		return err
	}
	if o.games > 0 {
		return playSeries(o)
	}
	if o.digModel != "" {
		return improveDigModel(o)
	}
	if o.model != "" {
		return improveModel(o)
	}
	weights, err := load(o.from, o.duel.rules)
	if err != nil {
		return err
	}
	if o.against == "" {
		return toml.NewEncoder(os.Stdout).Encode(tune(o, weights))
	}
	opponent, err := load(o.against, o.duel.rules)
	if err != nil {
		return err
	}
	var total [2]stats
	for round := range o.rounds {
		o.duel.play([2]*bot.Weights{&weights, &opponent}, o.seed<<32+uint64(round), &total)
	}
	fmt.Printf("ours: %v\ntheirs: %v\n", total[0], total[1])
	return nil
}

// improveModel rewrites the model's file after every round, so that a long run can be stopped.
func improveModel(o *options) error {
	model, err := loadModel(o.model)
	if err != nil {
		return err
	}
	return fitModel(o, model, func() error { return os.WriteFile(o.model, []byte(model.String()), 0o600) })
}

func playSeries(o *options) (err error) {
	ours, theirs := o.duel.skill, bot.Skill{Depth: bot.SkillOf(bot.MaxStrength).Depth, Width: o.theirWidth}
	ours.Learned, ours.Guesses = true, o.guesses
	if o.model != "" {
		ours.Model, err = loadModel(o.model)
		if err != nil {
			return err
		}
	}
	if o.against != "" {
		theirs.Model, err = loadModel(o.against)
		if err != nil {
			return err
		}
		theirs.Learned = true
	}
	series(o.duel.rules, [2]bot.Skill{ours, theirs}, o.seed, o.games, o.sequential)
	return nil
}

func loadModel(path string) (*bot.Model, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return bot.ParseModel(string(text))
}

func load(path string, rules *core.Rules) (bot.Weights, error) {
	weights := bot.WeightsFor(rules)
	if path == "" {
		return weights, nil
	}
	text, err := os.ReadFile(path)
	if err == nil {
		err = toml.Unmarshal(text, &weights)
	}
	return weights, err
}

func tune(o *options, start bot.Weights) bot.Weights {
	random := rand.New(rand.NewPCG(o.seed, 0))
	var values, scale []float64
	for _, w := range intFields(reflect.ValueOf(&start).Elem()) {
		// Weights differ a hundredfold in size, so each is perturbed in proportion to its own.
		// A weight of zero stays zero.
		size := math.Abs(float64(w.Int()))
		values, scale = append(values, float64(w.Int())), append(scale, 0.25*size+4*math.Sqrt(size))
	}
	delta, variance := make([]float64, len(values)), 400.0
	for round := range o.rounds {
		for i := range delta {
			delta[i] = scale[i] * float64(2*random.IntN(2)-1)
		}
		up, down := perturbed(values, delta, 1), perturbed(values, delta, -1)
		var result [2]stats
		o.duel.play([2]*bot.Weights{&up, &down}, random.Uint64(), &result)

		// The lead is divided by its running standard deviation, and the steps shrink so that the weights converge.
		lead := result[0].fitness() - result[1].fitness()
		variance += (lead*lead - variance) / 50
		step := o.rate * (1 - 0.7*float64(round)/float64(o.rounds)) * lead / math.Sqrt(variance+1)
		for i := range values {
			values[i] += step * delta[i]
		}
		if round%200 == 0 {
			log.Printf("round %d: %v", round, perturbed(values, delta, 0))
		}
	}
	return perturbed(values, delta, 0)
}

func perturbed(values, delta []float64, by float64) (w bot.Weights) {
	for i, field := range intFields(reflect.ValueOf(&w).Elem()) {
		field.SetInt(int64(math.Round(values[i] + by*delta[i])))
	}
	return w
}

// intFields lists the integers in a struct of integers and arrays of them.
func intFields(weights reflect.Value) (all []reflect.Value) {
	for i := range weights.NumField() {
		field := weights.Field(i)
		if field.Kind() != reflect.Array {
			all = append(all, field)
			continue
		}
		for k := range field.Len() {
			all = append(all, field.Index(k))
		}
	}
	return all
}
