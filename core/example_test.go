package core_test

import (
	"fmt"
	"log"

	"minofall/core"
)

func Example() {
	rules, err := core.Builtin("modern")
	if err != nil {
		log.Fatal(err)
	}
	game, err := core.New(core.Setup{
		Rules: rules, Handling: core.DefaultHandling(),
		Board: []string{"X.........", "....XXXXXX"}, Queue: "O",
	})
	if err != nil {
		log.Fatal(err)
	}

	// Left moves the piece once, and again after 167 ms.
	game.Press(core.Left, nil)
	game.Advance(180, nil)
	game.Release(core.Left, nil)
	game.Press(core.HardDrop, nil)

	for y := game.StackHeight() - 1; y >= 0; y-- {
		for x := range rules.Traits().Width {
			fmt.Print(game.Cell(x, y))
		}
		fmt.Println()
	}
	fmt.Println("score", game.Status().Score)
	// Output:
	// X.OO......
	// ..OOXXXXXX
	// score 38
}

// A game copies by assignment, so a program can try a move without making it.
func ExampleGame_Do() {
	rules, err := core.Builtin("modern")
	if err != nil {
		log.Fatal(err)
	}
	game, err := core.New(core.Setup{Rules: rules, Board: []string{"XXXXX....X"}, Queue: "I"})
	if err != nil {
		log.Fatal(err)
	}
	for shifts := range 3 {
		trial := game
		for _, event := range trial.Do(core.MoveHard, nil) {
			if event.Type == core.Locked {
				fmt.Println(shifts, "to the right clears", event.Clear.Lines)
			}
		}
		game.Do(core.MoveRight, nil)
	}
	// Output:
	// 0 to the right clears 0
	// 1 to the right clears 0
	// 2 to the right clears 1
}

func ExampleParseRules() {
	for _, text := range []string{"base = 'retro'\nfield.width = 6", "[field]\nwidht = 6"} {
		rules, err := core.ParseRules(core.RuleFile{Name: "narrow.toml", Text: []byte(text)}, nil)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(rules.Traits().Width, "by", rules.Traits().Height)
	}
	// Output:
	// 6 by 20
	// narrow.toml:2: unknown key "field.widht"; did you mean width under [field]?
}
