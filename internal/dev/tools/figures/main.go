// Command figures measures the bot and Review for docs/dev/measurements.md. Each argument names a table to print.
// The same flags give the same figures on any machine.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
)

type options struct {
	games, seed int
	boards      bool
}

func main() {
	var o options
	flag.IntVar(&o.games, "games", 5, "games for each figure")
	flag.IntVar(&o.seed, "seed", 6000, "the seed of the first game of each figure")
	flag.BoolVar(&o.boards, "boards", false, "also draw each mistake, and each planted move that is missed")
	flag.Parse()
	tables := map[string]func(){
		"strengths": o.strengths, "goals": o.goals, "strong": o.strongPlayers,
		"blunders": o.blunders, "holes": o.holes, "league": league, "drills": o.drills,
	}
	unknown := func(name string) bool { return tables[name] == nil }
	if flag.NArg() == 0 || o.games < 1 || slices.ContainsFunc(flag.Args(), unknown) {
		fmt.Fprintln(os.Stderr, "usage: figures [-games N] [-seed N] [-boards] TABLE...")
		fmt.Fprintln(os.Stderr, "the tables are", slices.Sorted(maps.Keys(tables)))
		os.Exit(2)
	}
	for _, name := range flag.Args() {
		fmt.Printf("# %s\n", name)
		tables[name]()
	}
}
