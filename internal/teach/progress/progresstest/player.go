// Package progresstest has simulated people play games, with weaknesses that a test plants.
package progresstest

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
	"minofall/internal/game/finesse"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/progress"
	"minofall/internal/teach/review"
	"minofall/internal/teach/review/reviewtest"
)

// das is the player's, in milliseconds.
const das = 60

// Player is a bot that presses keys as a person does. The zero value is about as good at everything.
type Player struct {
	// Weakness is the one skill that they are bad at, if any.
	Weakness progress.Skill
}

// engine returns what chooses the moves.
func (p Player) engine(mode seat.Mode, rules *core.Rules, seed uint64) bot.Engine {
	switch goal := review.GoalOf(mode); {
	case goal == review.ForDigging && p.Weakness == progress.Digging:
		return bot.New(1, seed)
	case goal != review.ForScore:
		return goal.NewEngine(4, seed)
	case p.Weakness == progress.Spins:
		return goal.NewEngine(6, seed) // it attacks with quads alone
	case p.Weakness == progress.Attack:
		// It spins for single lines, and clears the rest one by one.
		weights := bot.WeightsFor(rules)
		weights.Clear, weights.Spin = [4]int{1500, -3000, -6000, -9000}, [3]int{2500, -9000, -9000}
		weights.BackToBack, weights.Combo, weights.TSlot = -3000, -500, [4]int{0, 1200, 0, 0}
		weights.Hole, weights.HoleRow = 2*weights.Hole, 2*weights.HoleRow
		return bot.Skill{Depth: 4, Width: 20, Weights: &weights}.NewEngine(seed)
	default:
		return bot.New(6, seed)
	}
}

// Play returns a whole game under the modern rules.
func (p Player) Play(tb testing.TB, mode seat.Mode, seed int, started time.Time) *replay.Journal {
	tb.Helper()
	header := playtest.Header(tb, mode, "modern", seed)
	header.Started, header.Goal = started, mode.UsualGoal(header.Rules)
	header.Players[0].Handling = core.Handling{DAS: das}
	session := playtest.Start(tb, header)
	engine, random := p.engine(mode, header.Rules, uint64(seed)), rand.New(rand.NewPCG(uint64(seed), 1))
	thinking, faults, holes := 580, 0.12, 0.01
	switch p.Weakness {
	case progress.Speed:
		thinking = 1600
	case progress.Finesse:
		faults = 0.55
	case progress.Stacking:
		holes = 0.12
	}
	for own := session.Battle().Seat(0); !session.Battle().Over(); session.Log().Reset() {
		session.Advance(thinking/2 + random.IntN(thinking))
		if _, inPlay := own.Game().Piece(); !inPlay || session.Battle().Over() {
			continue
		}
		if random.Float64() < faults {
			press(session, finesse.Key{Button: core.Left}, finesse.Key{Button: core.Right})
		}
		state, _ := bot.StateOf(own.Game())
		moves, _ := engine.Think(context.Background(), state, 0) // a built-in bot never fails
		if mode != seat.Dig && random.Float64() < holes {
			moves = append(holeMakers(&state), moves...)
		}
		for _, move := range moves {
			if keys, found := finesse.Route(own.Game(), move.Piece, move.Spin); found {
				press(session, keys...)
				break
			}
		}
		press(session, finesse.Key{Button: core.HardDrop})
	}
	session.Save()
	return session.Journal()
}

// holeMakers returns the moves that close a cell in, the lowest first.
func holeMakers(state *bot.State) []movegen.Move {
	moves := slices.DeleteFunc(new(movegen.Pathfinder).Moves(&state.Position), func(m movegen.Move) bool {
		return !reviewtest.ClosesIn(&state.Position, m)
	})
	slices.SortStableFunc(moves, func(a, b movegen.Move) int { return a.Piece.Y - b.Piece.Y })
	return moves
}

func press(session *play.Session, keys ...finesse.Key) {
	const tap = 10
	for _, key := range keys {
		session.Apply(0, seat.Command{Verb: seat.Press, Button: key.Button})
		session.Advance(tap)
		if key.Held {
			session.Advance(das)
		}
		session.Apply(0, seat.Command{Verb: seat.Release, Button: key.Button})
	}
}
