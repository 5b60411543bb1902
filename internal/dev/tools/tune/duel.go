package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

const (
	// turnMillis is the time between two pieces. It makes garbage wait for about one piece.
	turnMillis = 300
	// lossRows is what a top-out costs, in rows of attack.
	lossRows = 25
	// fastLevel is where arcade's instant gravity begins. Rules that cannot start there use their highest level.
	fastLevel = 500
)

// duel is two bots placing one piece each in turn. Both start a new game whenever either tops out.
type duel struct {
	rules  *core.Rules
	skill  bot.Skill
	pieces int
	// One game in fastEvery starts at fastLevel, and the rest have no gravity.
	fastEvery int
}

type stats struct {
	pieces, attack, losses int
	// height sums the heights of the stacks left at the end of each duel.
	height int
}

// fitness counts attack and height as well as top-outs, because a short duel has too few top-outs to learn from.
func (t stats) fitness() float64 { return float64(t.attack-lossRows*t.losses) - float64(t.height)/2 }

func (t stats) String() string {
	rate := float64(t.attack) / float64(t.pieces)
	return fmt.Sprintf("%d pieces, %.3f rows a piece, %d top-outs", t.pieces, rate, t.losses)
}

func (d *duel) play(weights [2]*bot.Weights, seed uint64, result *[2]stats) {
	random := rand.New(rand.NewPCG(seed, 1))
	var sides [2]side
	for i := range sides {
		skill := d.skill
		skill.Weights = weights[i]
		sides[i].engine, sides[i].stats = skill.NewEngine(0), &result[i]
	}
	a, b := &sides[0], &sides[1]
	for piece := range d.pieces {
		if piece == 0 || a.game.Over() || b.game.Over() {
			a.game = d.newGame(random)
			b.game = a.game
		}
		fromA, fromB := a.move(), b.move()
		// A small search attacks less than a real opponent does, so both get a little more.
		extra := 0
		if random.IntN(10) == 0 {
			extra = 1 + random.IntN(4)
		}
		a.receive(fromB, extra)
		b.receive(fromA, extra)
	}
	a.stats.height += a.game.StackHeight()
	b.stats.height += b.game.StackHeight()
}

func (d *duel) newGame(random *rand.Rand) core.Game {
	setup := core.Setup{Rules: d.rules, Handling: bot.Handling(), Seed: random.Uint64(), NoGravity: true}
	if random.IntN(max(d.fastEvery, 1)) == 0 {
		setup.Level, setup.NoGravity = min(fastLevel, d.rules.Traits().LastStartLevel), false
	}
	game, err := core.New(setup)
	if err != nil {
		panic(err) // every built-in rule set can start so
	}
	return game
}

type side struct {
	game       core.Game
	engine     bot.Engine
	pathfinder movegen.Pathfinder
	stats      *stats
	// blind hides the incoming garbage and the gravity, as the bot protocol does.
	blind bool
}

// move places one piece and returns the rows that it sends.
func (s *side) move() (sent int) {
	state, _ := bot.StateOf(&s.game)
	if s.blind {
		state.Incoming, state.MicrosPerRow = 0, 1_000_000
	}
	if moves, _ := s.engine.Think(context.Background(), state, 0); len(moves) > 0 {
		route, _ := s.pathfinder.Route(&state.Position, moves[0])
		for _, step := range route {
			s.game.Do(step.Move(), nil)
		}
	}
	s.game.Do(core.MoveHard, nil)
	lock := s.game.Status().LastClear
	s.stats.pieces++
	s.stats.attack += lock.Attack
	if s.game.Over() && !s.game.Status().Completed {
		s.stats.losses++
	}
	return lock.Sent
}

func (s *side) receive(attacks ...int) {
	for _, rows := range attacks {
		s.game.Receive(rows)
	}
	if rows, _ := s.game.Incoming(); rows > 0 {
		s.game.Advance(turnMillis, nil)
	}
}
