package main

import (
	"log"
	"math"
	"slices"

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
	fit := newLeastSquares(model[:])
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
		fit.fade(fadeAfter(o.settled + round))
		for _, samples := range steps {
			// The mean is taken away, so that an average position stays at zero.
			for i := range samples {
				samples[i].Value = max(samples[i].Value-int(mean), bot.TopOutValue)
			}
			fit.addSiblings(samples)
		}
		fit.solve(model[:])
		log.Printf("round %d: %.3f rows a piece, %d top-outs", round, mean/1000/float64(o.duel.skill.Depth), losses)
		if err := save(); err != nil {
			return err
		}
	}
	return nil
}

// fadeAfter returns how much the samples so far still count after some rounds.
// They came from a worse model, so they fade, ever more slowly as it settles.
func fadeAfter(rounds int) float64 { return 1 - 4/float64(rounds+5) }

// leastSquares holds the normal equations, gram × weights = moments.
type leastSquares struct {
	gram             [][]float64
	moments, weights []float64
	start            []int32
}

func newLeastSquares(start []int32) *leastSquares {
	l := &leastSquares{moments: make([]float64, len(start)), start: slices.Clone(start)}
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

// addSiblings adds samples that had the same luck.
func (l *leastSquares) addSiblings(samples []bot.Sample) {
	var all []bot.Term
	total := 0.0
	for _, s := range samples {
		value := float64(s.Value)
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
func (l *leastSquares) solve(model []int32) {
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
