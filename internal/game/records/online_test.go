package records_test

import (
	"testing"

	"minofall/internal/game/records"
	"minofall/internal/online/room/roomtest"
)

func TestOnlyTheOwnSeatOfAnOnlineMatchCounts(t *testing.T) {
	journals := roomtest.Script{People: []roomtest.Person{{Name: "Ana"}, {Name: "Bo", OutAt: 3000}}}.Replays(t)
	var games []records.Summary
	for _, journal := range journals {
		game, err := records.NewSummariser()(journal)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	ana, bo, watched := games[0], games[1], games[2]
	ana.File, watched.File = "played.mfr", "a.mfr"
	// In three seconds Ana places a few pieces. It takes Bo at least eight to top out.
	if totals := records.FromGames([]records.Summary{watched, ana}).Totals; totals.Games != 1 || totals.Pieces < 1 ||
		totals.Pieces > 6 {
		t.Errorf("Ana's totals are %+v", totals)
	}
	if totals := records.FromGames([]records.Summary{bo}).Totals; totals.Games != 1 || totals.Pieces < 8 {
		t.Errorf("Bo's totals are %+v", totals)
	}
	r := records.FromGames(nil)
	r.Add(watched)
	if r.Totals != (records.Totals{}) || len(r.Tables) > 0 {
		t.Errorf("watching counts: %+v", r)
	}
}

func TestARoomsBotIsNotTheComputer(t *testing.T) {
	journal := roomtest.Script{People: []roomtest.Person{{Name: "Ana", OutAt: 500}}, Bots: []int{1}}.Replays(t)[0]
	game, err := records.NewSummariser()(journal)
	if err != nil {
		t.Fatal(err)
	}
	if r := records.FromGames([]records.Summary{game}); len(r.Computer) > 0 || r.Totals.Games != 1 ||
		game.Online.Winner.Strength != 1 {
		t.Errorf("the records are %+v", r)
	}
}
