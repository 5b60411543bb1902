package scenario_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"minofall/core"
	"minofall/internal/game/scenario"
)

// Each line of testdata is a scenario, with the keys that its answer must have under "want".
func TestRecordedCases(t *testing.T) {
	for file, count := range map[string]int{
		"kicks": 320, "spins": 97, "games": 20, "machines": 157, "league": 110, "players": 3,
	} {
		text, err := os.ReadFile("testdata/" + file + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		lines := bytes.Split(bytes.TrimSpace(text), []byte("\n"))
		if len(lines) != count {
			t.Errorf("%s has %d cases, want %d", file, len(lines), count)
		}
		for _, line := range lines {
			var c struct {
				Name string
				Want map[string]any
			}
			if err := json.Unmarshal(line, &c); err != nil || len(c.Want) == 0 {
				t.Fatalf("%.60s wants nothing: %v", line, err)
			}
			got := answer(t, line)
			for key, want := range c.Want {
				if diff := cmp.Diff(want, got[key]); diff != "" {
					t.Errorf("%s: %s (-want +got):\n%s", c.Name, key, diff)
				}
			}
		}
	}
}

func answer(t *testing.T, line []byte) (object map[string]any) {
	t.Helper()
	asked, err := scenario.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	state, err := asked.Play(core.Builtin)
	if err != nil {
		t.Fatal(err)
	}
	text, err := json.Marshal(state)
	if err == nil {
		err = json.Unmarshal(text, &object)
	}
	if err != nil {
		t.Fatal(err)
	}
	return object
}
