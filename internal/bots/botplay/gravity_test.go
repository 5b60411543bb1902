package botplay_test

import (
	"context"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
)

// The O has fallen between two towers by the time that the bot is asked.
// The bot, told nothing of gravity, wants it beyond the left one.
func TestAMoveThatGravityPutsOutOfReachIsNoForfeit(t *testing.T) {
	setup := botSetup(t, "modern", 1, 5)
	rules, err := core.ParseRules(core.RuleFile{Name: "fast", Text: []byte("gravity.speeds = [824]")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	setup.Rules, setup.Queue, setup.Board = rules, "O", []string{"..X....X..", "..X....X..", "..X....X.."}
	wanted := rules.Entry(core.O)
	corner := rules.Cells(wanted)[2] // the bottom left
	wanted.X, wanted.Y = wanted.X-corner.X, wanted.Y-corner.Y
	engine := newStub(func(context.Context, bot.State) ([]bot.Move, error) { return []bot.Move{{Piece: wanted}}, nil })
	s := emptySeats(t, setup)
	defer s.Close()
	s.Advance(100)
	s.SetController(0, botplay.NewController(engine, botplay.PaceOf(5), botplay.WaitForAnswers()))
	m := s.Battle().Seat(0)
	for m.Stats().Pieces == 0 && !m.Over() {
		s.Advance(1)
	}
	if s.Fault() != nil {
		t.Fatal(s.Fault())
	}
	if game := m.Game(); game.Cell(3, 0) != core.O || game.Cell(4, 0) != core.O {
		t.Errorf("the bottom row is %010b, from the right; want the O against the left tower", game.Row(0))
	}
}
