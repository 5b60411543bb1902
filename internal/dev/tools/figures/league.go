package main

import (
	"fmt"
	"log"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/seat"
)

// league prints the clears that the strongest bot makes in one long game under League's rules.
// There is no gravity, as there is next to none early in versus.
func league() {
	const pieces, seed = 3000, 2024
	rules, err := core.Builtin("league")
	if err != nil {
		log.Fatal(err)
	}
	players := []seat.Player{botplay.Player(bot.MaxStrength)}
	setup := seat.Setup{Mode: seat.Zen, Rules: rules, Seed: seed, NoGravity: true, Players: players}
	clears, placed := map[string]int{}, [core.L + 1]int{}
	count := func(s *seat.Seat) bool {
		stats, last := s.Stats(), s.Game().Status().LastClear
		for kind := core.I; kind <= core.L; kind++ {
			if stats.Placed[kind] > placed[kind] && last.Lines > 0 {
				countClear(clears, kind, &last)
			}
		}
		placed = stats.Placed
		return stats.Pieces >= pieces
	}
	end, err := botplay.RunHeadless(setup, bot.New(bot.MaxStrength, seed), botplay.PaceOf(bot.MaxStrength), count)
	if err != nil {
		log.Fatal(err)
	}
	stats := end.Stats()
	fmt.Printf("%.3f rows a piece in %d pieces, back-to-back up to %d: %v\n",
		float64(stats.Attack)/float64(stats.Pieces), stats.Pieces, stats.LongestBackToBack, clears)
}

func countClear(clears map[string]int, kind core.Kind, c *core.Clear) {
	if c.Spin != core.NoSpin {
		clears[fmt.Sprintf("%v %v", kind, c.Spin)]++
		return
	}
	clears[fmt.Sprintf("%d lines", c.Lines)]++
	clears["surges"] += min(c.Surge, 1)
	clears["surge rows"] += c.Surge
}
