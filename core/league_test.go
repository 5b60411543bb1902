package core_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
)

func mustParse(t *testing.T, text string) *core.Rules {
	t.Helper()
	rules, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// quadWell starts a game of I pieces over a well at the right wall. No clear empties the field.
func quadWell(t *testing.T, rules *core.Rules, versus bool, depth int) core.Game {
	t.Helper()
	board := append([]string{"X........."}, rows(depth, "XXXXXXXXX.")...)
	return start(t, core.Setup{
		Rules: rules, Versus: versus, NoGravity: true, Board: board, Queue: strings.Repeat("I", 30),
	})
}

func dropInWell(game *core.Game) core.Clear {
	do(game, core.MoveCW)
	do(game, slices.Repeat([]core.Move{core.MoveRight}, 5)...)
	do(game, core.MoveHard)
	return game.Status().LastClear
}

func TestLeagueAttack(t *testing.T) {
	league := builtin(t, "league")
	streaks := func(clears, difficult int) core.Streaks {
		return core.Streaks{Clears: clears, DifficultClears: difficult}
	}
	for _, c := range []struct {
		clear  core.Clear
		before core.Streaks
		attack int
		after  core.Streaks
	}{
		{core.Clear{Spin: core.FullSpin}, streaks(3, 6), 0, streaks(0, 6)},
		{core.Clear{Lines: 3, Spin: core.MiniSpin}, core.Streaks{}, 2, streaks(1, 1)},
		{core.Clear{Lines: 4, Spin: core.MiniSpin}, streaks(0, 1), 5, streaks(1, 2)},
		{core.Clear{Lines: 2, Spin: core.FullSpin, Garbage: true}, streaks(3, 1), 5*7/4 + 1, streaks(4, 2)},
		{core.Clear{Lines: 3, Garbage: true}, core.Streaks{}, 2, streaks(1, 0)},
		{core.Clear{Lines: 1}, streaks(1, 0), 0, streaks(2, 0)},
		{core.Clear{Lines: 1}, streaks(2, 0), 1, streaks(3, 0)},
		{core.Clear{Lines: 1}, streaks(6, 0), 2, streaks(7, 0)},
		{core.Clear{Lines: 1}, streaks(16, 0), 3, streaks(17, 0)},
		{core.Clear{Lines: 2, Perfect: true}, streaks(0, 7), 1 + 1 + 5, streaks(1, 8)},
		{core.Clear{Lines: 2}, streaks(0, 4), 1, streaks(1, 0)},
		{core.Clear{Lines: 2}, streaks(0, 5), 1 + 4, streaks(1, 0)},
	} {
		if got, after := league.Judge(c.clear, c.before); got.Attack != c.attack || after != c.after {
			t.Errorf("%+v after %v: %d and %v, want %d and %v", c.clear, c.before, got.Attack, after, c.attack, c.after)
		}
	}
}

func TestASurgeChargesAndLeavesAsThreeAttacks(t *testing.T) {
	game := quadWell(t, mustParse(t, "base = 'league'\nfield.height = 40\nattack.combo_percent = 0"), false, 6*4+2)
	for _, want := range []int{0, 0, 0, 0, 4, 5} {
		dropInWell(&game)
		if game.Status().Surge != want {
			t.Fatalf("%d rows are charged, want %d", game.Status().Surge, want)
		}
	}
	game.Receive(3)
	// The seventh clear of a combo is worth 2. Of the surge's 2, 2 and 1, three rows are cancelled.
	if c := dropInWell(&game); c.Surge != 5 || c.Attack != 7 || c.Attacks() != [4]int{0, 1, 1, 2} ||
		game.Status().Surge != 0 {
		t.Errorf("%+v sends %v", c, c.Attacks())
	}
}

func TestTheOpeningCancelsDouble(t *testing.T) {
	// The first quad is worth 5, and the second 7.
	for _, c := range []struct {
		rules                 string
		versus                bool
		first, second, remain int
	}{
		{"", true, 12, 0, 0},
		{"", true, 30, 0, 30 - 10 - 14},
		{"", false, 30, 0, 30 - 5 - 7},
		{"versus.opening_pieces = 1", true, 30, 0, 30 - 10 - 7},
		{"", true, 0, 20, 20 - 14},
	} {
		game := quadWell(t, mustParse(t, "base = 'league'\n"+c.rules), c.versus, 8)
		for _, incoming := range []int{c.first, c.second} {
			game.Receive(incoming)
			dropInWell(&game)
		}
		if got, _ := game.Incoming(); got != c.remain {
			t.Errorf("%+v: %d rows remain", c, got)
		}
	}
	// Once more has been sent than is waiting, an attack cancels only its own size.
	game := quadWell(t, builtin(t, "league"), true, 10)
	dropInWell(&game)
	dropInWell(&game)
	game.Receive(11)
	c := dropInWell(&game)
	if got, _ := game.Incoming(); c.Attack != 1 || got != 10 {
		t.Errorf("an attack of %d leaves %d of 11", c.Attack, got)
	}
}

func TestLeagueRoundsEscalate(t *testing.T) {
	for _, c := range []struct {
		versus          bool
		seconds, attack int
		microsPerRow    int64
	}{
		{false, 305, 5, 1_000_000},
		{true, 0, 5, 1_000_000_000 / 1200},
		{true, 120, 5, 1_000_000_000 / 1200},
		{true, 180, 5, 1_000_000_000 / (1200 + 60*210)},
		{true, 305, 2*4 + 1, 1_000_000_000 / (1200 + 185*210)},
	} {
		game := quadWell(t, builtin(t, "league"), c.versus, 4)
		game.Advance(1000*c.seconds, nil)
		if micros, attack := game.Status().MicrosPerRow, dropInWell(&game).Attack; micros != c.microsPerRow ||
			attack != c.attack {
			t.Errorf("%+v: a row takes %d µs, and a quad sends %d", c, micros, attack)
		}
	}
	game := start(t, core.Setup{Rules: builtin(t, "league"), Versus: true})
	before, _ := game.Piece()
	game.Advance(5000, nil)
	if after, _ := game.Piece(); before.Y-after.Y != 6 {
		t.Errorf("the piece fell %d rows in 5 s, want 6", before.Y-after.Y)
	}
}

func TestLeagueVersusIsLostOnlyWithNoRoomToSpawn(t *testing.T) {
	for _, versus := range []bool{false, true} {
		high := start(t, core.Setup{
			Rules: builtin(t, "league"), Versus: versus, Board: rows(20, "XXXXXXXXX."), Queue: "OO",
		})
		do(&high, core.MoveLeft, core.MoveLeft, core.MoveLeft, core.MoveLeft, core.MoveHard)
		if high.Over() == versus {
			t.Errorf("versus %t: a lock above the field ends it: %t", versus, high.Over())
		}

		// The O clears its lower row, and leaves the other where the next piece spawns.
		board := append([]string{"XXXX..XXXX"}, rows(21, "XXXXXXXXX.")...)
		full := start(t, core.Setup{Rules: builtin(t, "league"), Versus: versus, Board: board, Queue: "OOO"})
		do(&full, core.MoveHard)
		if piece, _ := full.Piece(); full.Over() == versus || (versus && piece.Y != 23) {
			t.Errorf("versus %t: after a clear the piece is %+v", versus, piece)
		}
		do(&full, core.MoveHard)
		if !full.Over() {
			t.Errorf("versus %t: a piece was lifted with no clear", versus)
		}
	}
}

func TestRacesStayAtTheirLevelWhereTheRulesSaySo(t *testing.T) {
	for _, c := range []struct {
		rules string
		race  bool
		level int
	}{{"", true, 1}, {"", false, 2}, {"levels.fixed_in_races = false", true, 2}} {
		game := start(t, core.Setup{
			Rules: mustParse(t, c.rules), Race: c.race, Board: rows(12, "XXXXXXXXX."), Queue: "III",
		})
		for range 3 {
			dropInWell(&game)
		}
		if got := game.Status(); got.Lines != 12 || got.Level != c.level {
			t.Errorf("%+v: level %d after %d lines", c, got.Level, got.Lines)
		}
	}
}

func TestRaiseLiftsThePieceOnlyIfItMust(t *testing.T) {
	game := start(t, core.Setup{Queue: "O"})
	inAir, _ := game.Piece()
	events := game.Raise(3, nil)
	if piece, _ := game.Piece(); piece != inAir || game.GarbageLeft() != 3 ||
		!slices.Equal(events, []core.Event{{Type: core.Rose, Rows: 3}}) {
		t.Errorf("the piece is %+v after %v", piece, events)
	}
	do(&game, core.MoveSonic)
	game.Raise(2, nil)
	if piece, _ := game.Piece(); piece.Y != 6 {
		t.Errorf("the O's top is in row %d, want 6", piece.Y)
	}
	game.Raise(40, nil)
	if !game.Over() {
		t.Error("the stack left the field, and the game goes on")
	}
}

func TestLeagueSpawnsInRows21And22AndStepsDownIfItCan(t *testing.T) {
	for _, c := range []struct {
		rules         string
		stack, lowest int // the piece's lowest row, or -1 for a top-out
	}{
		{"", 0, 20}, {"", 20, 20}, {"", 21, 21}, {"", 22, -1},
		{"entry.extra_rows = 0", 0, 19}, {"entry.extra_rows = 0", 21, -1},
		{"field.headroom = 2", 0, 19}, {"field.headroom = 0", 0, 17}, {"entry.row = 'top'", 0, 18},
	} {
		rules := mustParse(t, "base = 'league'\n"+c.rules)
		game := start(t, core.Setup{Rules: rules, Board: rows(c.stack, "XXXXXXXXX."), Queue: "T"})
		lowest := -1
		if piece, inPlay := game.Piece(); inPlay {
			cells := rules.Cells(piece)
			lowest = min(cells[0].Y, cells[1].Y, cells[2].Y, cells[3].Y)
		}
		if lowest != c.lowest {
			t.Errorf("%q on %d rows: the lowest row is %d, want %d", c.rules, c.stack, lowest, c.lowest)
		}
	}
}
