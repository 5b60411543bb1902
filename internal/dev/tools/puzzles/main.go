// Command puzzles makes the game's puzzles, and writes them to the file that it is given.
// The same seed gives the same puzzles, for as long as the bot plays the same.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"github.com/pelletier/go-toml/v2"

	"minofall/internal/teach/lesson"
)

// recipe asks for some puzzles with one goal and one number of pieces.
type recipe struct {
	lesson.Goal
	pieces, wanted int
}

func (r recipe) String() string {
	goals := [lesson.Kinds]string{
		lesson.SpinPuzzle:         fmt.Sprintf("%d × T-spin of %d", max(r.Spins, 1), r.Spin),
		lesson.PerfectClearPuzzle: "perfect clear",
		lesson.DigPuzzle:          "dig",
		lesson.ComboPuzzle:        fmt.Sprint("combo of ", r.Combo),
	}
	return fmt.Sprintf("%s in %d", goals[lesson.PuzzleKindOf(&r.Goal)], r.pieces)
}

func recipes() (all []recipe) {
	// add takes how many puzzles are wanted with one piece, with two, and so on.
	add := func(goal lesson.Goal, wanted ...int) {
		for i, n := range wanted {
			if n > 0 {
				all = append(all, recipe{goal, i + 1, n})
			}
		}
	}
	add(lesson.Goal{Spin: 1}, 1, 2, 2, 1)
	add(lesson.Goal{Spin: 2}, 2, 3, 3, 3, 1)
	add(lesson.Goal{Spin: 3}, 1, 2, 2, 2, 1)
	add(lesson.Goal{Spin: 2, Spins: 2}, 0, 0, 1, 1, 2)
	add(lesson.Goal{Perfect: true}, 2, 4, 6, 7, 6, 5)
	add(lesson.Goal{Dig: true}, 2, 5, 7, 7, 6, 3)
	add(lesson.Goal{Combo: 2}, 0, 3)
	add(lesson.Goal{Combo: 3}, 0, 0, 5, 2)
	add(lesson.Goal{Combo: 4}, 0, 0, 0, 5, 2)
	add(lesson.Goal{Combo: 5}, 0, 0, 0, 0, 6, 2)
	add(lesson.Goal{Combo: 6}, 0, 0, 0, 0, 0, 5)
	return all
}

func main() {
	seed := flag.Uint64("seed", 1, "decides the puzzles")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: puzzles [-seed N] FILE")
		os.Exit(2)
	}
	if err := run(*seed, flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(seed uint64, path string) error {
	g, err := newGenerator(seed)
	if err != nil {
		return err
	}
	var file lesson.PuzzleFile
	for _, r := range recipes() {
		began := time.Now()
		made, err := g.generate(r)
		if err != nil {
			return err
		}
		fmt.Printf("%v: difficulty %d to %d, in %.1f s\n",
			r, made[0].Difficulty, made[len(made)-1].Difficulty, time.Since(began).Seconds())
		file.Puzzles = append(file.Puzzles, made...)
	}
	slices.SortStableFunc(file.Puzzles, byDifficulty)
	text, err := toml.Marshal(file)
	if err != nil {
		return err
	}
	text = fmt.Appendf(nil, "# Written by \"make puzzles\" with seed %d. Do not edit.\n\n%s", seed, text)
	return os.WriteFile(path, text, 0o644)
}
