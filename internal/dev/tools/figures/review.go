package main

import (
	"fmt"
	"slices"

	"minofall/internal/bots/bot"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// pieces is the length of a reviewed game, and plantedPieces of one with bad moves planted in it.
const pieces, plantedPieces = 100, 60

// everyGame returns a game of each mode under modern rules, and some under others.
func everyGame() (games []reviewtest.Game) {
	for _, mode := range seat.Modes() {
		games = append(games, reviewtest.Game{Mode: mode, Rules: "modern"})
	}
	return append(games,
		reviewtest.Game{Mode: seat.Marathon, Rules: "retro", Level: 18},
		reviewtest.Game{Mode: seat.Marathon, Rules: "arcade"},
		reviewtest.Game{Mode: seat.Versus, Rules: "league"})
}

// strengths prints the accuracy of each strength of the built-in bot, in Marathon.
func (o *options) strengths() {
	for _, rules := range []string{"modern", "league", "retro"} {
		for strength := 1; strength <= bot.MaxStrength; strength++ {
			engine := func(seed uint64) bot.Engine { return bot.New(strength, seed) }
			o.tally(reviewtest.Game{Mode: seat.Marathon, Rules: rules}, fmt.Sprint("strength ", strength), engine)
		}
	}
}

// goals prints the accuracy of the bots that play for each mode's own goal.
func (o *options) goals() {
	for _, mode := range seat.Modes() {
		for _, strength := range []int{2, 4, 6, 10} {
			engine := func(seed uint64) bot.Engine { return review.GoalOf(mode).NewEngine(strength, seed) }
			o.tally(reviewtest.Game{Mode: mode, Rules: "modern"}, fmt.Sprint("strength ", strength), engine)
		}
	}
}

// strongPlayers prints how often good play is called a mistake.
func (o *options) strongPlayers() {
	for _, game := range everyGame() {
		o.tally(game, "strong", func(uint64) bot.Engine { return reviewtest.StrongPlayer(game.Mode) })
		if game.Mode == seat.Sprint || game.Mode == seat.Marathon || game.Mode == seat.Dig {
			o.tally(game, "non-spinner", func(uint64) bot.Engine { return reviewtest.NonSpinner() })
		}
	}
}

// tally reviews games by fresh engines, and prints one line about them all.
func (o *options) tally(game reviewtest.Game, player string, newEngine func(seed uint64) bot.Engine) {
	var all review.Report
	var accuracies []float64
	mean := 0.0
	for i := range o.games {
		game.Seed, game.Pieces = o.seed+i, pieces
		report := reviewtest.Graded(game.PlayedBy(newEngine(uint64(game.Seed))))
		accuracies = append(accuracies, report.Accuracy())
		mean += report.Accuracy() / float64(o.games)
		for _, m := range report.Moves {
			all.Add(m)
			if m.Grade.IsMistake() {
				o.draw(m)
			}
		}
	}
	fmt.Printf("%-8s %-6s %-12s accuracy %5.1f (%.0f to %.0f), mistakes %d of %d, grades %v\n",
		game.Mode, game.Rules, player, mean, slices.Min(accuracies), slices.Max(accuracies),
		reviewtest.Mistakes(&all), len(all.Moves), all.Counts)
}

// blunders prints how many planted blunders are called mistakes.
func (o *options) blunders() {
	for _, game := range everyGame() {
		var tried, missed, wronged int
		for i := range o.games {
			game.Seed, game.Pieces = o.seed+i, plantedPieces
			p := game.PlantBlunders()
			tried, missed, wronged = tried+p.Tried, missed+len(p.Missed), wronged+p.Wronged
			o.draw(p.Missed...)
		}
		fmt.Printf("%-8s %-6s found %d of %d, right moves called mistakes %d\n",
			game.Mode, game.Rules, tried-missed, tried, wronged)
	}
}

// holes prints how many planted holes are flagged, in one game of each mode.
func (o *options) holes() {
	for _, mode := range []seat.Mode{seat.Marathon, seat.Sprint, seat.Versus} {
		p := reviewtest.Game{Mode: mode, Seed: o.seed, Pieces: reviewtest.OpeningPieces + plantedPieces}.PlantHoles()
		o.draw(p.Missed...)
		fmt.Printf("%-8s flagged %d of %d\n", mode, p.Tried-len(p.Missed), p.Tried)
	}
}

func (o *options) draw(moves ...review.Move) {
	if !o.boards {
		return
	}
	for i := range moves {
		fmt.Println(reviewtest.Picture(&moves[i]))
	}
}
