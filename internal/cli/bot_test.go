package cli_test

import (
	"encoding/json"
	"strings"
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

func TestBotPlayPlaysToAGoal(t *testing.T) {
	play := func(flags string) (run struct {
		Pieces, Lines int
		Over          bool
	},
	) {
		out := call(t, "", strings.Fields("bot play "+flags)...).succeeded(t).stdout
		if err := json.Unmarshal([]byte(out), &run); err != nil || !run.Over {
			t.Fatalf("%s: got %s (%v), want a finished game", flags, out, err)
		}
		return run
	}
	// Without --mode the goal is a marathon's.
	for _, flags := range []string{"--goal 6 --strength 5", "--mode sprint --goal 6 --strength 5"} {
		if run := play(flags); run.Lines < 6 || run.Lines > 9 {
			t.Errorf("%s: cleared %d lines", flags, run.Lines)
		}
	}
	// A piece clears one row at most. Even this narrow search needs little over two for each.
	if run := play("--mode dig --goal 100 --strength 8"); run.Lines < 100 || run.Pieces < 100 || run.Pieces > 215 {
		t.Errorf("100 rows took %d pieces and %d lines", run.Pieces, run.Lines)
	}
}

func TestBotPlayRefusesAGoalThatTheModeCannotHave(t *testing.T) {
	for flags, cause := range map[string]string{
		"--mode dig --goal 0":     "from 1 to 10000",
		"--mode dig --goal 10001": "from 1 to 10000",
		"--goal=-1":               "from 0 to 10000",
		"--mode zen --goal 5":     "has no goal",
		"--mode daily --goal 3":   "no --goal but 2",
	} {
		call(t, "", strings.Fields("bot play "+flags)...).failed(t, 2, cause)
	}
}
