package cli_test

import (
	"encoding/json"
	"testing"
)

func TestBotPerftAndPlayPrintOneObject(t *testing.T) {
	var got struct {
		Leaves, Pieces, Lines int
		Over                  bool
		Seconds               float64
	}
	for _, args := range [][]string{
		{"bot", "perft", "iol"},
		{"bot", "play", "--strength", "4", "--pieces", "50", "--seed", "1", "--rules", "retro"},
	} {
		if err := json.Unmarshal([]byte(call(t, "", args...).succeeded(t).stdout), &got); err != nil {
			t.Fatal(err)
		}
	}
	if got.Leaves != 5266 || got.Pieces != 50 || got.Lines == 0 || got.Over {
		t.Errorf("got %+v", got)
	}
}

func TestBotCommandsRefuseWrongCalls(t *testing.T) {
	call(t, "", "bot", "perft", "IOX").failed(t, 2, "not a piece")
	call(t, "", "bot", "perft", "").failed(t, 2, "no pieces")
	call(t, "", "bot", "play", "--strength", "11").failed(t, 2, "from 1 to 10")
	call(t, "", "bot", "play", "--pieces", "0").failed(t, 2, "at least 1")
	call(t, "", "bot", "play", "--rules", "nonesuch").failed(t, 1, "nonesuch")
}
