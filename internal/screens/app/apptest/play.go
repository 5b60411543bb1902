package apptest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
)

// Countdown is long enough for any game to begin, in milliseconds.
const Countdown = 1500

// Playing starts the program in a new folder, and begins a game under the rules of that name.
func Playing(tb testing.TB, mode seat.Mode, rules string) *Rig {
	tb.Helper()
	r := New(tb, tb.TempDir())
	r.Begin(mode, r.Rules.Named(rules))
	return r
}

// AfterMarathons starts the program in a new folder, plays a marathon of each number of pieces,
// and returns to the title.
func AfterMarathons(tb testing.TB, pieces ...int) *Rig {
	tb.Helper()
	r := New(tb, tb.TempDir())
	for _, n := range pieces {
		r.Tap("Home Enter")
		r.Wait(Countdown)
		r.Play(n)
		r.Tap("P")
		r.Open("End game")
		r.AwaitResults()
		r.Tap("Esc")
	}
	return r
}

// Begin starts a game, and waits out its countdown.
func (r *Rig) Begin(mode seat.Mode, rules config.RuleSet) {
	r.App.Start(mode, rules)
	r.Draw()
	r.Wait(Countdown)
}

// BeginCustom is Begin for a custom game, given the text of its rule file.
func (r *Rig) BeginCustom(text string) {
	r.Helper()
	r.Begin(seat.Custom, r.parseRules("mine", text))
}

func (r *Rig) parseRules(name, text string) config.RuleSet {
	r.Helper()
	rules, err := core.ParseRules(core.RuleFile{Name: name, Text: []byte(text)}, nil)
	if err != nil {
		r.Fatal(err)
	}
	return config.RuleSet{ID: name, Rules: rules}
}

// Place drops the piece in play somewhere sensible, judging by the ghost as a
// beginner would, and returns the keys that it pressed.
func (r *Rig) Place() (keys []string) {
	tap := func(key string, times int) {
		keys = append(keys, slices.Repeat([]string{key}, times)...)
		r.Tap(strings.Repeat(key+" ", times))
	}
	columns := r.Scene.Wells[0].Columns
	lowest, bestTurns, bestColumn := math.MaxInt, 0, 0
	for turns := range 4 {
		tap("Left", columns)
		for column := range columns {
			if cost := costOf(&r.Scene.Wells[0]); cost < lowest {
				lowest, bestTurns, bestColumn = cost, turns, column
			}
			tap("Right", 1)
		}
		tap("X", 1)
	}
	tap("X", bestTurns)
	tap("Left", columns)
	tap("Right", bestColumn)
	tap("Space", 1)
	return keys
}

// costOf prefers a low place that covers no gap.
func costOf(w *scene.Well) int {
	cost := 0
	for _, c := range w.Ghost.Cells {
		below := core.Point{X: c.X, Y: c.Y - 1}
		cost += c.Y
		if c.Y > 0 && w.Stack[below.Y][below.X] == core.Empty && !slices.Contains(w.Ghost.Cells[:], below) {
			cost += 9
		}
	}
	return cost
}

// Play places so many pieces, half a second apart, or until the game ends.
func (r *Rig) Play(pieces int) {
	for ; pieces > 0 && r.Scene.Sound.Music; pieces-- {
		r.Place()
		r.Wait(500)
	}
}

// TopOut drops pieces until the game ends.
func (r *Rig) TopOut() {
	for r.Scene.Sound.Music {
		r.Wait(100)
		r.Tap("Space")
	}
}

// PlayAndEnd plays some pieces of a new game, and ends it.
func (r *Rig) PlayAndEnd(mode seat.Mode, rules string, play func()) {
	r.Helper()
	r.Begin(mode, r.Rules.Named(rules))
	play()
	r.Tap("P")
	r.Open("End game")
	r.AwaitResults()
}

// ReviewCarelessGame plays a game whose last pieces are dropped without looking, reviews it, and
// returns to the title screen.
func (r *Rig) ReviewCarelessGame(mode seat.Mode, sensible int) {
	r.Helper()
	r.PlayAndEnd(mode, "modern", func() {
		r.Play(sensible)
		for _, keys := range []string{
			"", "Left Left Left", "Right Right Right Right", "X",
			"Left Left Left", "Right Right Right", "Left", "Right Right",
		} {
			r.Tap(keys + " Space")
			r.Wait(600)
		}
	})
	r.Tap("G")
	r.Expect("review")
	r.Tap("Esc Esc")
	r.Settle()
}
