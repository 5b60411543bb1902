package main

import (
	"log"
	"math"

	"minofall/internal/bots/bot"
)

const (
	// stepsPerRound is how many of the sampler's steps are taken between two fits.
	stepsPerRound = 1500
	// levelWeight is how much the mean of a step's samples counts, beside their differences.
	// It is the noisier of the two.
	levelWeight = 0.2
	// ridge pulls the weights of rare features towards where they started, as strongly as this many samples would.
	ridge = 40
	// sweeps is how many times a fit adjusts each weight.
	sweeps = 30
)

// fitModel improves a model by fitted value iteration. Each round searches from many positions
// with the model, and then fits it to the values found, by least squares.
func fitModel(o *options, model *bot.Model, save func() error) error {
	sampler := bot.NewSampler(o.duel.rules, model, o.duel.skill.Depth, o.duel.skill.Width, o.seed)
	fit := newLeastSquares(model)
	for round := range o.rounds {
		steps := make([][]bot.Sample, stepsPerRound)
		mean, losses := 0.0, 0
		for i := range steps {
			steps[i] = sampler.Step()
			mean += float64(steps[i][0].Value) / stepsPerRound
			if steps[i][0].Value == bot.TopOutValue {
				losses++
			}
		}
		// The samples of earlier rounds came from a worse model, so they fade, ever more slowly as it settles.
		fit.fade(1 - 4/float64(o.settled+round+5))
		for _, samples := range steps {
			fit.addSiblings(samples, mean)
		}
		fit.solve(model)
		log.Printf("round %d: %.3f rows a piece, %d top-outs", round, mean/1000/float64(o.duel.skill.Depth), losses)
		if err := save(); err != nil {
			return err
		}
	}
	return nil
}

// leastSquares holds the normal equations, gram × weights = moments.
type leastSquares struct {
	gram             [][]float64
	moments, weights []float64
	start            bot.Model
}

func newLeastSquares(start *bot.Model) *leastSquares {
	l := &leastSquares{moments: make([]float64, len(start)), start: *start}
	for _, weight := range start {
		l.gram, l.weights = append(l.gram, make([]float64, len(start))), append(l.weights, float64(weight))
	}
	return l
}

func (l *leastSquares) fade(factor float64) {
	for i, row := range l.gram {
		l.moments[i] *= factor
		for k := range row {
			row[k] *= factor
		}
	}
}

// addSiblings adds samples that had the same luck. The mean is subtracted from their values, so that an
// average position stays at zero.
func (l *leastSquares) addSiblings(samples []bot.Sample, mean float64) {
	var all []bot.Term
	total := 0.0
	for _, s := range samples {
		value := max(float64(s.Value)-mean, bot.TopOutValue)
		l.add(s.Terms, value, 1)
		all, total = append(all, s.Terms...), total+value
	}
	// Taking away their sum leaves the samples' differences from their mean.
	l.add(all, total, -(1-levelWeight)/float64(len(samples)))
}

func (l *leastSquares) add(terms []bot.Term, value, weight float64) {
	for _, a := range terms {
		row, scaled := l.gram[a.Index], weight*float64(a.Count)
		l.moments[a.Index] += scaled * value
		for _, b := range terms {
			row[b.Index] += scaled * float64(b.Count)
		}
	}
}

// solve moves the weights towards the solution by the Gauss-Seidel method, and rounds them into a model.
func (l *leastSquares) solve(model *bot.Model) {
	for range sweeps {
		for i, row := range l.gram {
			residual := l.moments[i] - ridge*(l.weights[i]-float64(l.start[i]))
			for k, weight := range l.weights {
				residual -= row[k] * weight
			}
			l.weights[i] += residual / (row[i] + ridge)
		}
	}
	for i, weight := range l.weights {
		model[i] = int32(math.Round(weight))
	}
}
