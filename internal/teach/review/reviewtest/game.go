// Package reviewtest has bots play games of a known quality, so that tests and the figures tool
// can see how Review grades them. It panics on an error, which only a wrong Game can cause.
package reviewtest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
)

// Game is a game for an engine to play in the first seat. Any other seat has a built-in bot.
type Game struct {
	Mode seat.Mode
	// Rules names a built-in rule set, or is empty for modern.
	Rules               string
	Level, Seed, Pieces int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// PlayedBy returns the replay of the game as an engine plays it.
func (g Game) PlayedBy(engine bot.Engine) *play.Viewer {
	rules := must(core.Builtin(cmp.Or(g.Rules, "modern")))
	players := slices.Repeat([]seat.Player{botplay.Player(8)}, g.Mode.Spec().MinSeats)
	session := must(play.Start(replay.Header{Setup: seat.Setup{
		Mode: g.Mode, Rules: rules, Goal: g.Mode.UsualGoal(rules),
		Seed: uint64(g.Seed), Level: g.Level, Players: players,
	}}))
	defer session.Close()
	pace := botplay.Pace{PiecesPerSecond: 2}
	if g.Mode == seat.Survival {
		pace.PiecesPerSecond = 0.8 // so that the garbage builds up
	}
	session.SetController(0, botplay.NewController(engine, pace, botplay.WaitForAnswers()))
	for other := 1; other < len(players); other++ {
		session.SetController(other, botplay.NewController(bot.New(7, 1), pace, botplay.WaitForAnswers()))
	}
	for b := session.Battle(); !b.Over() && b.Seat(0).Stats().Pieces < g.Pieces; {
		session.Advance(20)
		session.Log().Reset()
	}
	return Watch(session)
}

// Watch returns the replay of a session so far.
func Watch(session *play.Session) *play.Viewer {
	session.Save()
	return must(play.Watch(session.Journal()))
}

// Graded reviews the first seat.
func Graded(viewer *play.Viewer) *review.Report {
	return must(review.Run(context.Background(), viewer, 0, review.Options{Workers: 2}))
}

// Ungraded returns a seat's moves without their verdicts, which take far longer.
func Ungraded(viewer *play.Viewer, seat int) (moves []review.Move) {
	ctx := context.Background()
	must(review.GameOf(ctx, viewer, seat)).EachMove(ctx, func(m review.Move) { moves = append(moves, m) })
	return moves
}

// Mistakes counts a report's mistakes and blunders.
func Mistakes(r *review.Report) int { return r.Counts[review.Mistake] + r.Counts[review.Blunder] }

// Picture draws a move's position twice: with the move played, and with the better one.
func Picture(m *review.Move) string {
	game, state := &m.Decision.Game, m.Decision.State()
	var text strings.Builder
	fmt.Fprintf(&text, "piece %d, %v, loss %d: %v in play, hold %v, incoming %d, next ",
		m.Piece, m.Grade, m.Loss, state.Piece.Kind, state.Held.Kind, state.Incoming)
	for _, p := range state.Next {
		text.WriteString(p.Kind.String())
	}
	for y := game.StackHeight() + 2; y >= 0; y-- {
		text.WriteString("\n")
		for _, move := range []bot.Move{m.Played, m.Better} {
			row := []byte(strings.Repeat(".", game.Rules().Traits().Width))
			for x := range row {
				if game.Row(y)>>x&1 != 0 {
					row[x] = '#'
				}
			}
			for _, c := range game.Rules().Cells(move.Piece) {
				if c.Y == y {
					row[c.X] = move.Piece.Kind.String()[0]
				}
			}
			fmt.Fprintf(&text, "%s  ", row)
		}
	}
	return text.String()
}
