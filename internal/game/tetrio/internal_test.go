package tetrio

import (
	"math/rand/v2"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/tetrio/tetriotest"
)

func mustSimulate(t *testing.T, shapes *core.Rules, s *tetriotest.Stream) *simulation {
	t.Helper()
	f, err := parse(tetriotest.New("2026-01-01T00:00:00Z", []*tetriotest.Stream{s}))
	if err != nil {
		t.Fatal(err)
	}
	sim, err := simulate(shapes, f.rounds[0][0], f.date, &allowance{maxFrames, maxPieces, maxRecords})
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// wildStream is random keys and attacks, under options that the rules cannot imitate.
func wildStream(r *rand.Rand, name string, field tetriotest.Object) *tetriotest.Stream {
	s := &tetriotest.Stream{Name: name, Reason: pick(r, "winner", "topout", "disconnect")}
	s.Options = tetriotest.Object{
		"boardwidth": field["width"], "boardheight": field["height"], "display_hold": field["hold"],
		"seed": r.Int32(), "hasgarbage": true, "g": pick(r, 0, 0.02, 1, 50), "levels": r.IntN(5) == 0,
		"infinite_hold": r.IntN(2) == 0, "spinbonuses": pick(r, "none", "all+", "all-mini+", "T-spins"),
		"messiness_inner": pick(r, 0, 0.5), "garbagecap": pick(r, 1, 8, 40), "garbagemultiplier": pick(r, 1, 2.5),
		"b2bcharging": true, "b2bcharge_at": 1, "openerphase": 14, "lockresets": pick(r, 1, 15),
	}
	s.Handling = tetriotest.Object{
		"das": 2, "arr": pick(r, 0, 0.3), "sdf": pick(r, 5, 41), "irs": "hold", "ihs": "hold",
	}
	for id := range r.IntN(300) {
		key := pick(r, "moveLeft", "moveRight", "softDrop", "hardDrop", "rotateCW", "rotateCCW", "rotate180", "hold")
		s.Wait(r.Float64() * 3).Keys(pick(r, "+", "-", "", "") + key)
		if r.IntN(40) == 0 {
			s.Attack(tetriotest.Object{"iid": id, "amt": r.IntN(9), "ackiid": r.IntN(3)})
		}
	}
	return s
}

func TestWhateverIsSimulatedBecomesAJournal(t *testing.T) {
	shapes, _ := core.Builtin("league")
	matches := 150
	if testing.Short() {
		matches = 12
	}
	for seed := range uint64(matches) {
		r := rand.New(rand.NewPCG(seed, 0))
		field := tetriotest.Object{
			"width": pick(r, 4, 4, 5, 10, 32), "height": pick(r, 1, 6, 20, 44), "hold": r.IntN(4) > 0,
		}
		rounds := make([][]*tetriotest.Stream, 3)
		for i := range rounds {
			for _, name := range []string{"Ana", "Bo"} {
				s := wildStream(r, name, field)
				sim := mustSimulate(t, shapes, s)
				s.Pieces, s.Lines = sim.totals.pieces, sim.totals.lines
				rounds[i] = append(rounds[i], s)
			}
		}
		for _, file := range [][][]*tetriotest.Stream{rounds, {rounds[0][:1]}} {
			game, err := Read(t.Context(), tetriotest.New("2026-01-01T00:00:00Z", file...))
			if err != nil || len(game.Journal.Header.Import.LeftOut) > 0 {
				t.Fatalf("seed %d: %v, %+v", seed, err, game)
			}
			if end, err := play.Finish(game.Journal); err != nil || !end.Battle.Over() {
				t.Fatalf("seed %d: the journal does not play to an end: %v", seed, err)
			}
		}
	}
}

// onBoard starts a simulation on rows that are given from the top, with a piece at a place.
func onBoard(t *testing.T, options tetriotest.Object, p piece, rows ...string) *simulation {
	t.Helper()
	shapes, _ := core.Builtin("league")
	s := mustSimulate(t, shapes, &tetriotest.Stream{Options: options})
	for i, row := range rows {
		for x, cell := range row {
			if cell == 'X' {
				s.field[len(rows)-1-i][x] = core.Garbage
			}
		}
	}
	s.piece = p
	return s
}

func TestSpinsByTheOption(t *testing.T) {
	const none, mini, full = core.NoSpin, core.MiniSpin, core.FullSpin
	// A T in its slot, a T that is stuck with two corners filled, and a stuck O.
	for rule, want := range map[string][3]core.Spin{
		"none": {none, none, none}, "T-spins": {full, none, none}, "T-spins+": {full, mini, none},
		"all-mini": {full, none, mini}, "all-mini+": {full, mini, mini},
		"all": {full, none, full}, "all+": {full, mini, full},
	} {
		options := tetriotest.Object{"spinbonuses": rule}
		for i, s := range []*simulation{
			onBoard(t, options, piece{kind: core.T, y: 2.5}, "X...", "...X", "X.XX"),
			onBoard(t, options, piece{kind: core.T, y: 2.5}, ".X..", "...X", "X.XX"),
			onBoard(t, options, piece{kind: core.O, y: 1.5}, "XX.", "..X", "..X"),
		} {
			s.turn(core.HalfTurn)
			if s.piece.rotation != 2 || s.piece.spin != want[i] {
				t.Errorf("%s, case %d: %+v", rule, i, s.piece)
			}
		}
	}
}

func TestAClearLiftsAPieceWithNoRoomToSpawn(t *testing.T) {
	for _, clutch := range []bool{true, false} {
		options := tetriotest.Object{"boardwidth": 4, "boardheight": 1, "clutch": clutch}
		s := onBoard(t, options, piece{kind: core.I, y: 1.5}, "XXX.", "XXX.", "XXX.", "XXX.", "XXX.", "....")
		s.lock(false)
		if lifted := s.piece.place().Y == 6; s.over == clutch || lifted != clutch {
			t.Errorf("with clutch %v: %+v", clutch, s.piece)
		}
	}
}

func TestAttackTables(t *testing.T) {
	for _, c := range []struct {
		options                  tetriotest.Object
		combo, backToBack, lines int // before the clear
		spin                     core.Spin
		want                     int
	}{
		{nil, -1, -1, 4, core.NoSpin, 4},
		{nil, 0, 0, 2, core.FullSpin, 6}, // (4 + 1) × 1.25
		{nil, 5, -1, 1, core.NoSpin, 2},  // ln 8.5
		{nil, -1, -1, 3, core.MiniSpin, 2},
		{tetriotest.Object{"b2bchaining": true}, -1, 7, 4, core.NoSpin, 7},
		{tetriotest.Object{"b2bcharging": true}, -1, 3, 2, core.NoSpin, 1},
		{tetriotest.Object{"b2bcharging": true}, -1, 7, 2, core.NoSpin, 1 + 7},
		{tetriotest.Object{"garbagespecialbonus": true}, -1, -1, 4, core.NoSpin, 5},
	} {
		s := onBoard(t, c.options, piece{}, "X")
		s.hasGarbage, s.combo, s.backToBack = true, c.combo, c.backToBack
		fact := core.Fact{Spin: c.spin}
		s.scoreClear(&fact, c.lines, true)
		if fact.Attack != c.want {
			t.Errorf("%+v: got %d", c, fact.Attack)
		}
	}
}
