package main

import (
	"log"
	"os"

	"minofall/internal/bots/bot"
)

// improveDigModel fits Dig's model as fitModel does the others, and rewrites its file after every round.
func improveDigModel(o *options) error {
	text, err := os.ReadFile(o.digModel)
	if err != nil {
		return err
	}
	model := new(bot.DigModel)
	if err := bot.ParseWeights(string(text), model[:]); err != nil {
		return err
	}
	sampler := bot.NewDigSampler(o.duel.rules, model, o.duel.skill.Depth, o.duel.skill.Width, o.seed)
	fit := newLeastSquares(model[:])
	for round := range o.rounds {
		fit.fade(fadeAfter(o.settled + round))
		for range stepsPerRound {
			fit.addSiblings(sampler.Step())
		}
		fit.solve(model[:])
		log.Printf("round %d: each row left counts %d", round, model[0])
		if err := os.WriteFile(o.digModel, []byte(bot.FormatWeights(model[:])), 0o600); err != nil {
			return err
		}
	}
	return nil
}
