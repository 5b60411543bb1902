package cli_test

import (
	"strings"
	"testing"
)

func TestBotTBPAnswersUntilItsInputEnds(t *testing.T) {
	for _, queue := range []string{`"O"`, `"O","O"`, `"O"` + strings.Repeat(`,"O"`, 40)} {
		game := `{"type":"rules"}
			{"type":"start","hold":null,"queue":[` + queue + `],"combo":0,"back_to_back":false,"board":[]}
			{"type":"suggest"}`
		lines := strings.Split(call(t, game, "bot", "tbp").succeeded(t).stdout, "\n")
		for i, want := range []string{
			`"name":"Minofall","version":"1.2.3"`, `{"type":"ready"}`, `"moves":[{"location":{"type":"O"`,
		} {
			if len(lines) != 4 || !strings.Contains(lines[i], want) {
				t.Fatalf("got %q, want %s on line %d", lines, want, i+1)
			}
		}
	}
}

func TestBotTBPRefusesAWrongStrength(t *testing.T) {
	call(t, "", "bot", "tbp", "--strength", "0").failed(t, 2, "--strength must be from 1 to 10")
}
