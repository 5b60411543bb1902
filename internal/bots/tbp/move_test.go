package tbp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minofall/core"
)

// The drawings follow the specification's words; o is the centre.
func TestEveryLocationCoversWhatTheSpecificationSays(t *testing.T) {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	for piece, drawings := range map[string][4]string{
		"I": {"XoXX", "X/o/X/X", "XXoX", "X/X/o/X"},
		"O": {"XX/oX", "oX/XX", "Xo/XX", "XX/Xo"},
		"T": {".X./XoX", "X./oX/X.", "XoX/.X.", ".X/Xo/.X"},
		"S": {".XX/Xo.", "X./oX/.X", ".oX/XX.", "X./Xo/.X"},
		"Z": {"XX./.oX", ".X/oX/X.", "Xo./.XX", ".X/Xo/X."},
		"J": {"X../XoX", "XX/o./X.", "XoX/..X", ".X/.o/XX"},
		"L": {"..X/XoX", "X./o./XX", "XoX/X..", "XX/.o/.X"},
	} {
		for turns, facing := range []string{"north", "east", "south", "west"} {
			text := fmt.Sprintf(`{"location":{"type":%q,"orientation":%q,"x":4,"y":7},"spin":"none"}`, piece, facing)
			var m move
			if err := json.Unmarshal([]byte(text), &m); err != nil {
				t.Fatal(err)
			}
			converted := m.toGame(rules)
			if got, want := rules.Cells(converted.Piece), drawn(drawings[turns], 4, 7); !slices.Equal(got[:], want) {
				t.Errorf("%s %s covers %v, want %v", piece, facing, got, want)
			}
			if back, _ := json.Marshal(fromGame(rules, converted)); string(back) != text {
				t.Errorf("%s came back as %s", text, back)
			}
		}
	}
}

// drawn returns a drawing's cells in reading order, with its centre at x, y.
func drawn(drawing string, x, y int) (cells []core.Point) {
	rows := strings.Split(drawing, "/")
	centreRow := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "o") })
	centreColumn := strings.Index(rows[centreRow], "o")
	for i, row := range rows {
		for j, mark := range row {
			if mark != '.' {
				cells = append(cells, core.Point{X: x + j - centreColumn, Y: y + centreRow - i})
			}
		}
	}
	return cells
}

func TestOnlyTheTSpins(t *testing.T) {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]core.Spin{
		`{"location":{"type":"T"},"spin":"mini"}`: core.MiniSpin,
		`{"location":{"type":"T"},"spin":"full"}`: core.FullSpin,
		`{"location":{"type":"S"},"spin":"full"}`: core.NoSpin,
	} {
		var m move
		if err := json.Unmarshal([]byte(text), &m); err != nil || m.toGame(rules).Spin != want {
			t.Errorf("%s is %v (%v), want %v", text, m.toGame(rules).Spin, err, want)
		}
	}
}
