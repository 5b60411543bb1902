package tetrio_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/game/tetrio"
	"minofall/internal/game/tetrio/tetriotest"
)

type (
	stream = tetriotest.Stream
	object = tetriotest.Object
)

const today = "2026-01-02T03:04:05Z"

func solo(s *stream) []byte { return tetriotest.New(today, []*stream{s}) }

func duel(first string, firstPieces int, second string, secondPieces int) []*stream {
	return []*stream{tetriotest.Drops(first, firstPieces, "topout"), tetriotest.Drops(second, secondPieces, "winner")}
}

func read(t *testing.T, file []byte) *tetrio.Replay {
	t.Helper()
	game, err := tetrio.Read(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// reopen stores a game's journal, and opens it again with its hashes checked.
func reopen(t *testing.T, game *tetrio.Replay) *play.Viewer {
	t.Helper()
	data, err := replay.Encode(game.Journal)
	if err != nil {
		t.Fatal(err)
	}
	journal, tail, err := replay.Decode(data)
	if err != nil || tail != replay.Whole {
		t.Fatal(tail, err)
	}
	viewer, err := play.Watch(journal)
	if err != nil {
		t.Fatal(err)
	}
	viewer.Seek(viewer.Duration())
	if !viewer.Battle().Over() {
		t.Fatal("the journal does not play to an end")
	}
	return viewer
}

func TestAMatchIsOneReplayWhoseSeatsKeepTheirPlayers(t *testing.T) {
	rounds := [][]*stream{duel("Bo", 8, "Ana", 5), duel("Ana", 7, "Bo", 4), duel("Bo", 9, "Ana", 6)}
	for _, file := range [][]byte{tetriotest.New(today, rounds...), tetriotest.Old(today, rounds...)} {
		game := read(t, file)
		b := reopen(t, game).Battle()
		if b.Outcome() != seat.Reached || b.Winner() != 1 || b.Wins(0) != 1 || b.Wins(1) != 2 {
			t.Errorf("%s, %d to %d", b.Outcome(), b.Wins(0), b.Wins(1))
		}
		if bo, ana := b.Seat(0).Stats().Pieces, b.Seat(1).Stats().Pieces; bo != 8+4+9 || ana != 5+7+6 {
			t.Errorf("%d and %d pieces", bo, ana)
		}
		if r := game.Results[2]; len(game.Results) != 6 || r.Round != 1 || r.Position != 0 || r.Name != "Ana" {
			t.Errorf("the third result is of %s, round %d", r.Name, r.Round)
		}
	}
}

func TestABadRoundIsLeftOutByName(t *testing.T) {
	for cause, spoil := range map[string]func(round []*stream) []*stream{
		"count of pieces: 3, not 4": func(r []*stream) []*stream { r[0].Pieces++; return r },
		"count of attack":           func(r []*stream) []*stream { r[1].Garbage = object{"attack": 1}; return r },
		"final board":               func(r []*stream) []*stream { r[1].Board = [][]any{{"gb"}}; return r },
		"option usebombs":           func(r []*stream) []*stream { r[0].Options = object{"usebombs": true}; return r },
		"boardwidth":                func(r []*stream) []*stream { r[0].Options = object{"boardwidth": 12}; return r },
		"it has 3":                  func(r []*stream) []*stream { return append(r, r[0]) },
		"not those of the first":    func(r []*stream) []*stream { r[0].Name = "Cy"; return r },
	} {
		bad := spoil(duel("Bo", 3, "Ana", 2))
		game := read(t, tetriotest.New(today, duel("Bo", 2, "Ana", 1), bad, duel("Ana", 2, "Bo", 1)))
		about := reopen(t, game).Header().Import
		if out := about.LeftOut; len(out) != 1 || out[0].Number != 1 || !strings.Contains(out[0].Reason, cause) {
			t.Errorf("%s: left out %v", cause, about.LeftOut)
		}
		if len(about.Rounds) != 2 || about.Rounds[1].Number != 2 || len(game.Results) != 4 {
			t.Errorf("%s: kept %v", cause, about.Rounds)
		}
	}
}

func TestAMatchEndsHoweverItsRoundsDo(t *testing.T) {
	gone, idle := &stream{Name: "Bo", Reason: "disconnect"}, &stream{Name: "Ana", Reason: "winner"}
	late, draw := duel("Bo", 2, "Ana", 9), duel("Bo", 2, "Ana", 2)
	draw[1].Reason = "topout"
	b := reopen(t, read(t, tetriotest.New(today,
		[]*stream{gone, idle}, late, draw, []*stream{gone, late[1]}, duel("Ana", 1, "Bo", 1)))).Battle()
	if b.Rounds() != 5 || b.Wins(0) != 1 || b.Wins(1) != 3 || b.Seat(1).Stats().Pieces != 9+2+9+1 {
		t.Errorf("%d rounds, %d to %d, %d pieces", b.Rounds(), b.Wins(0), b.Wins(1), b.Seat(1).Stats().Pieces)
	}
}

func TestTheViewerHasTheRealTimesAndKeys(t *testing.T) {
	s := &stream{Pieces: 2}
	s.Wait(6).Keys("+moveLeft").Wait(24).Keys("-moveLeft hardDrop")
	s.Keys("moveRight moveLeft moveRight").Wait(26.5).Keys("hardDrop")
	v := reopen(t, read(t, solo(s)))
	// The Z shifts at the press, when DAS has charged 10 frames later, and 2 frames after that.
	for ms, want := range map[int]int{99: 3, 100: 2, 266: 2, 267: 1, 299: 1, 300: 0} {
		v.Seek(ms)
		if piece, _ := v.Battle().Seat(0).Game().Piece(); piece.X != want || v.Lit(0, core.Left) != (ms >= 100) {
			t.Errorf("at %d ms the piece is in column %d", ms, piece.X)
		}
	}
	var got []play.Placement
	_, err := v.Placements(t.Context(), 0, -1, v.Duration(), func(p *play.Placement) bool {
		got = append(got, *p)
		return true
	})
	if err != nil || len(got) != 2 {
		t.Fatal(len(got), err)
	}
	if z := got[0]; z.LockedAt != 500 || z.Keys != 2 || z.Fault {
		t.Errorf("the Z locked at %d with %+v", z.LockedAt, z.Keying)
	}
	if i := got[1]; i.LockedAt != 1008 || i.Keys != 4 || i.ExtraKeys != 2 {
		t.Errorf("the I locked at %d with %+v", i.LockedAt, i.Keying)
	}
}

func TestATakeOverGoesOnByTheRulesAgainstTheComputer(t *testing.T) {
	v := reopen(t, read(t, tetriotest.Duel("Bo", "Ana")))
	v.Seek(1200)
	v.ChooseSeat(1)
	session, err := v.PrepareTakeOver(core.DefaultHandling(), time.Unix(0, 0))(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	h, b := &session.Journal().Header, session.Battle()
	if h.OwnSeat() != 1 || !h.Players[0].IsBot() || h.Players[1].IsBot() {
		t.Errorf("seat %d of %+v", h.OwnSeat(), h.Players)
	}
	session.Tap(1, core.HardDrop)
	if piece, _ := b.Seat(1).Game().Piece(); piece.Kind != core.T || b.Seat(1).Stats().Pieces != 3 {
		t.Errorf("after Z, I and J came %v", piece.Kind)
	}
	for !b.InBreak() {
		session.Tap(1, core.HardDrop)
		session.Advance(1)
	}
	session.Advance(battle.RoundBreak)
	session.Stop()
	end, err := play.Finish(session.Journal())
	if err != nil || end.Battle.Wins(0) != 1 || records.Summarise(end).Imported != nil {
		t.Errorf("the new game does not replay: %v", err)
	}
}

func TestSoloGoalsAndNoRanking(t *testing.T) {
	sprint := &stream{Pieces: 1, Lines: 1}
	sprint.Options = object{"boardwidth": 4, "objective_type": "lines", "objective_count": 1}
	sprint.Keys("hold hardDrop hardDrop")
	timed := &stream{Pieces: 1, Options: object{"g": 0, "objective": object{"type": "timed", "time": 60_000}}}
	timed.Wait(3600).Keys("hardDrop")
	for mode, s := range map[seat.Mode]*stream{seat.Sprint: sprint, seat.Ultra: timed} {
		summary, err := records.NewSummariser()(read(t, solo(s)).Journal)
		if err != nil || summary.Mode != mode || summary.Outcome != seat.Reached || summary.Pieces != 1 {
			t.Errorf("%+v, %v", summary, err)
		}
		if totals := records.FromGames([]records.Summary{summary}).Totals; summary.Ranked || totals.Games != 0 {
			t.Errorf("%s counts: %+v", mode, totals)
		}
	}
}

func TestAnImportIsMarkedAsNewerThanTheSecondRelease(t *testing.T) {
	data, err := replay.Encode(read(t, solo(&stream{})).Journal)
	if err != nil || binary.LittleEndian.Uint16(data[4:]) != 2 || !bytes.Contains(data, []byte(`"simulation":3`)) {
		t.Errorf("%.200q, %v", data, err)
	}
}

func zipped(text []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = w.Write(text)
	_ = w.Close()
	return out.Bytes()
}

func TestAGameHasOneIDHoweverItIsWritten(t *testing.T) {
	id := func(file []byte) string { return read(t, file).Journal.Header.Import.ID }
	file := tetriotest.Duel("Bo", "Ana")
	spaced := append([]byte("\uFEFF\n"), bytes.ReplaceAll(file, []byte(","), []byte(",\n "))...)
	if id(file) != id(spaced) || id(file) != id(zipped(file)) || id(file) == id(tetriotest.Duel("Bo", "Cy")) {
		t.Error(id(file), id(spaced), id(zipped(file)))
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	with := func(options object) []byte { return solo(&stream{Options: options}) }
	for cause, file := range map[string][]byte{
		"not a TETR.IO replay":      []byte(`{"data":[1,2]}`),
		"cut short":                 solo(&stream{})[:99],
		"32 MB":                     zipped(make([]byte, tetrio.MaxBytes+1)),
		"64 levels":                 []byte(`{"replay":` + strings.Repeat("[", 64)),
		"3000000 values":            []byte(`{"data":[` + strings.Repeat("0,", 3_000_000) + "0]}"),
		"100 rounds":                tetriotest.New(today, slices.Repeat([][]*stream{duel("Bo", 0, "Ana", 0)}, 101)...),
		"6 hours":                   solo(new(stream).Wait(6*60*60*60 + 1)),
		"no real time":              solo(new(stream).Wait(-5)),
		"attack of 1e+09 rows":      solo(new(stream).Attack(object{"amt": 1e9})),
		"no seed":                   with(object{"seed": nil}),
		`kickset is "ARS"`:          with(object{"kickset": "ARS"}),
		`spinbonuses is "stupid"`:   with(object{"spinbonuses": "stupid"}),
		`boardheight is "61"`:       with(object{"boardheight": 61}),
		`lineclear_are is "5"`:      with(object{"lineclear_are": 5}),
		`map is "[]"`:               with(object{"map": []int{}}),
		`bagtype is "\x1b[2Jchaos"`: with(object{"bagtype": "\x1b[2Jchaos"}),
	} {
		if _, err := tetrio.Read(t.Context(), file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := tetrio.Read(stopped, tetriotest.Duel("Bo", "Ana")); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	busy := &stream{Name: "Bo", Pieces: 1, Options: object{"hasgarbage": true, "levels": true, "boardwidth": 6}}
	busy.Attack(object{"iid": 1, "amt": 3}).Keys("^moveLeft rotateCW hold").Wait(20).Keys("hardDrop")
	f.Add(solo(busy))
	f.Add(tetriotest.Old(today, duel("Bo", 1, "Ana", 1)))
	f.Add(tetriotest.New(today, duel("Bo", 1, "Ana", 0), duel("Ana", 0, "Bo", 0)))
	f.Fuzz(func(t *testing.T, file []byte) {
		if game, err := tetrio.Read(t.Context(), file); err == nil {
			reopen(t, game)
		}
	})
}
