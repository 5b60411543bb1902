package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// decodeLines reads a JSON object from each line.
func decodeLines[T any](t *testing.T, text string) (all []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			t.Fatal(err)
		}
		all = append(all, one)
	}
	return all
}

type solved struct {
	Name, Moves, Error string
	Solvable           *bool
}

func TestEverySolutionOfTheCasesReplaysThroughSim(t *testing.T) {
	const path = "../bots/solver/testdata/clears.jsonl"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	cases := decodeLines[struct {
		Name, Queue string
		Board       []string
		Height      int
		Want        struct{ Solvable bool }
	}](t, string(text))
	answers := decodeLines[solved](t, call(t, "", "solve", path).succeeded(t).stdout)
	if len(cases) != 100 || len(answers) != len(cases) {
		t.Fatalf("%d answers to %d cases", len(answers), len(cases))
	}
	for i, c := range cases {
		got := answers[i]
		if got.Name != c.Name || *got.Solvable != c.Want.Solvable ||
			(got.Moves != "") != c.Want.Solvable || strings.Contains(got.Moves, "flip") {
			t.Errorf("%s: got %+v, want solvable %t", c.Name, got, c.Want.Solvable)
		}
		if !*got.Solvable {
			continue
		}
		// Whichever piece follows the queue, the same moves must work.
		var scenarios strings.Builder
		for _, next := range "IOTSZJL" {
			line, _ := json.Marshal(map[string]any{
				"board": c.Board, "queue": c.Queue + string(next), "moves": got.Moves,
			})
			fmt.Fprintf(&scenarios, "%s\n", line)
		}
		for _, end := range decodeLines[struct {
			Board []string
			Lines int
		}](t, call(t, scenarios.String(), "sim").succeeded(t).stdout) {
			if len(end.Board) != 0 || end.Lines != c.Height {
				t.Errorf("%s: %q ends with %+v", c.Name, got.Moves, end)
			}
		}
	}
}

func TestSolveReadsAnyOrdinaryFile(t *testing.T) {
	const (
		question = `{"name":7,"board":["XXX....XXX"],"queue":"oi","height":1}`
		answer   = `{"name":7,"solvable":true,"moves":"hold hard"}` + "\n"
	)
	for _, text := range []string{question + "\n" + question, "\uFEFF" + question + "\r\n\r\n" + question + "\r\n"} {
		for _, o := range []outcome{
			call(t, text, "solve"), call(t, "", "solve", tempFile(t, "questions.jsonl", text)),
		} {
			if got := o.succeeded(t).stdout; got != answer+answer {
				t.Errorf("%q: got %s", text, got)
			}
		}
	}
}

func TestSolveSaysNoWhereTheCellsOrThePiecesDoNotAddUp(t *testing.T) {
	for _, keys := range []string{
		`"board":["XXX...XXXX"],"queue":"IIII","height":1`,
		`"board":["X.........","XXX....XXX"],"queue":"IIII","height":1`,
		`"board":["XXXXXXXXXX"],"queue":"I","height":1`,
		`"queue":"OOOO","height":2`,
		`"height":2`,
	} {
		got := call(t, "{"+keys+"}", "solve").succeeded(t).stdout
		if got != `{"name":null,"solvable":false,"moves":""}`+"\n" {
			t.Errorf("%s: got %s", keys, got)
		}
	}
}

func TestSolveNamesTheLineAndTheCause(t *testing.T) {
	const good = `{"name":"good","board":["XXX....XXX"],"queue":"I","height":1}` + "\n"
	for keys, cause := range map[string]string{
		`"queue":"I"`:                      "height is missing",
		`"height":7`:                       "height must be from 1 to 6, not 7",
		`"height":0`:                       "height must be from 1 to 6, not 0",
		`"height":"4"`:                     "height: expected a whole number",
		`"height":4,"half_turns":0`:        "half_turns: expected true or false",
		`"height":4,"queue":"IQ"`:          "'Q' is not a piece",
		`"height":4,"board":["XX"]`:        "row 1 has 2 cells",
		`"height":4,"queue":"SOIZLTJJTIS"`: "too large to finish within the limit of 5 nodes",
	} {
		o := call(t, good+`{"name":"bad",`+keys+"}\n"+good, "solve", "--limit", "5")
		got := decodeLines[solved](t, o.stdout)
		if o.status != 1 || !strings.Contains(o.stderr, "line 2: ") ||
			!strings.Contains(o.stderr, cause) || len(got) != 3 {
			t.Fatalf("%s: got %+v", keys, o)
		}
		if got[1].Name != "bad" || got[1].Solvable != nil || !strings.Contains(got[1].Error, cause) ||
			!*got[2].Solvable {
			t.Errorf("%s: got %s", keys, o.stdout)
		}
	}
	if o := call(t, good, "solve", "--limit", "0"); o.status != 2 {
		t.Errorf("a limit of 0: got %+v", o)
	}
}

func TestSolveMakesHalfTurnsUnlessToldNotTo(t *testing.T) {
	const keys = `"board":["...XXXXXXX","....XXXXXX",".....XXXXX","....XXXXXX"],"queue":"OOTL","height":4`
	got := decodeLines[solved](t, call(t, "{"+keys+"}\n{"+keys+`,"half_turns":false}`, "solve").succeeded(t).stdout)
	if !slices.Contains(strings.Fields(got[0].Moves), "flip") || *got[1].Solvable {
		t.Errorf("got %+v", got)
	}
}

func TestSolveReadsBoardsAsTheyArePublished(t *testing.T) {
	for keys, moves := range map[string]string{
		`"board":["XXXXXXXXXX","XXX....XXX"],"queue":"I","height":2`:              "hard",
		`"board":["XXXX..XXXX","IIIIJJJLLL","XXXX..XXXX"],"queue":"O","height":3`: "hard",
		`"board":["XXX....XXX","XXXXXXXXXX"],"queue":"I","height":1`:              "",
		`"board":["XXX____XXX"],"queue":"I","height":1`:                           "hard",
		`"board":["###    ###"],"queue":"I","height":1`:                           "hard",
		`"board":["1110000111"],"queue":"I","height":1`:                           "hard",
		`"board":["XXX....XXX"],"queue":"O","hold":"I","height":1`:                "hold hard",
		`"board":["XXX....XXX"],"hold":"I","height":1`:                            "hold hard",
		`"board":["XXX....XXX"],"queue":"O","hold":null,"height":1`:               "",
	} {
		got := decodeLines[solved](t, call(t, "{"+keys+"}", "solve").succeeded(t).stdout)[0]
		if got.Moves != moves || *got.Solvable != (moves != "") {
			t.Errorf("%s: got %+v, want %q", keys, got, moves)
		}
	}
}

func TestSolveNamesWhatItCannotRead(t *testing.T) {
	for keys, cause := range map[string]string{
		`"pieces":"I"`:                `unknown key "pieces"`,
		`"board":["XXX----XXX"]`:      `row 1 has "-"`,
		`"board":["XXXXXXXXXX","X."]`: "row 2 has 2 cells",
		`"hold":"IO"`:                 "only a piece can be in the hold",
		`"hold":true`:                 "hold: expected text",
	} {
		call(t, `{"height":1,`+keys+"}", "solve").failed(t, 1, cause)
	}
}
