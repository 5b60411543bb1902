package tbp_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/tbp"
)

const suggest = `{"type":"suggest"}`

// served is the outcome of a conversation with the server.
type served struct {
	answers, log []string
	seen         []bot.State
}

func serve(t *testing.T, lines ...string) served {
	t.Helper()
	var engine stacker
	var out, log strings.Builder
	config := tbp.ServerConfig{Engine: &engine, Name: "Test", Version: "1", Author: "Test", Log: &log}
	if err := tbp.Serve(t.Context(), config, strings.NewReader(strings.Join(lines, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	return served{strings.Fields(out.String()), slices.Collect(strings.Lines(log.String())), engine.seen}
}

// start returns a start message with an empty hold and some rows, from the floor up.
func start(queue string, rows ...string) string {
	var board [40][10]any
	for y, row := range rows {
		for x, cell := range row {
			if cell != '.' {
				board[y][x] = string(cell)
			}
		}
	}
	text, _ := json.Marshal(map[string]any{
		"type": "start", "hold": nil, "queue": strings.Split(queue, ""), "combo": 0, "back_to_back": false,
		"board": board, "randomizer": map[string]any{"type": "of the future", "bag_state": 7},
	})
	return string(text)
}

func play(piece, facing string, x, y int, spin string) string {
	return fmt.Sprintf(`{"type":"play","move":{"location":{"type":%q,"orientation":%q,"x":%d,"y":%d},"spin":%q}}`,
		piece, facing, x, y, spin)
}

func TestServeKeepsTheOrderOfTheProtocol(t *testing.T) {
	got := serve(t, `{"type":"rules","randomizer":"seven_bag"}`, `{"type":"gossip","queue":1}`, "", suggest,
		start("T"), `{"type":"stop"}`, suggest, `{"type":"quit"}`, suggest)
	if want := []string{info, ready, suggestion(), suggestion()}; !slices.Equal(got.answers, want) || got.log != nil {
		t.Errorf("got %q and %q, want %q", got.answers, got.log, want)
	}
}

func TestServeFollowsTheGame(t *testing.T) {
	got := serve(t, start("OTIS", "GGGG.GGGGG", "GGG...GGGG", "GGGG....GG"),
		play("T", "south", 4, 1, "full"), suggest,
		play("I", "north", 5, 0, "none"), `{"type":"new_piece","piece":"Z"}`, suggest,
		play("O", "north", 0, 0, "none"), suggest)
	type state struct {
		floor       uint32
		piece, held core.Kind
		clears      int
		backToBack  bool
	}
	var states []state
	for _, s := range got.seen {
		states = append(states, state{s.Rows[0], s.Piece.Kind, s.Held.Kind, s.Clears, s.DifficultClears > 0})
	}
	want := []state{
		{0b1100001111, core.I, core.O, 1, true}, {0, core.S, core.O, 2, false}, {0b11, core.Z, core.S, 0, false},
	}
	if !slices.Equal(states, want) {
		t.Errorf("the engine saw %v, want %v; log: %q", states, want, got.log)
	}
}

func TestServeTakesAQueueOfAnyLength(t *testing.T) {
	const newPiece = `{"type":"new_piece","piece":"T"}`
	if got := serve(t, start(""), suggest, newPiece, suggest); got.answers[1] != suggestion() ||
		!strings.Contains(got.answers[2], flatT) {
		t.Errorf("an empty queue and then a T got %q", got.answers[1:])
	}
	if got := serve(t, start(strings.Repeat("TO", 500)), suggest); !strings.Contains(got.answers[1], flatT) {
		t.Errorf("a long queue got %q", got.answers[1])
	}
}

func TestServeOffersNoHalfTurns(t *testing.T) {
	if serve(t, start("T"), suggest).seen[0].Rules.Traits().HalfTurn {
		t.Error("the engine may use half turns, which most games lack")
	}
}

func TestServeSurvivesBadInput(t *testing.T) {
	for bad, losesTheGame := range map[string]bool{
		"junk":                                   false,
		`[1]`:                                    false,
		strings.Repeat("x", 3<<20):               false,
		start("TQ"):                              true,
		`{"type":"start","queue":[null]}`:        true,
		`{"type":"start","board":[[null]]}`:      true,
		`{"type":"new_piece"}`:                   true,
		`{"type":"play"}`:                        true,
		play("L", "north", 4, 0, "none"):         true,
		play("T", "north", 4, 1<<40, "none"):     true,
		play("T", "widdershins", 4, 0, "none"):   true,
		play("T", "north", 4, 0, "tremendously"): true,
	} {
		got := serve(t, start("T"), bad, suggest, start("T"), suggest)
		if len(got.log) != 1 || (got.answers[1] == suggestion()) != losesTheGame || got.answers[2] == suggestion() {
			t.Errorf("%.60s: got %.60q and %q", bad, got.answers, got.log)
		}
	}
}
