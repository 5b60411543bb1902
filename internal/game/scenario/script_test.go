package scenario_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/scenario"
)

// play is a scenario with its expectations written among its moves. Beside the
// words that sim knows, a script has:
//
//	left*3   a word, so many times
//	@16      a wait until that tick of the game
//	score=40 a fact that must hold at that point; facts lists them
type play struct {
	name     string
	level    int
	seed     int
	handling string // the inside of the JSON object
	board    string // rows from top to bottom, apart by white space
	queue    string
	script   string
}

// ruleSet is the rules that plays run under.
type ruleSet struct {
	rules *core.Rules
	// rate is in ten-thousandths of a hertz. It is stated apart from the rules so as to test theirs.
	rate int
}

// under returns a built-in rule set, with any further lines of a rule file on top.
func under(t *testing.T, name string, lines ...string) ruleSet {
	t.Helper()
	text := fmt.Sprintf("base = %q\n%s", name, strings.Join(lines, "\n"))
	rules, err := core.ParseRules(core.RuleFile{Name: name, Text: []byte(text)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return ruleSet{rules, cmp.Or(map[string]int{"retro": 600_988, "arcade": 600_000}[name], 10_000_000)}
}

func (r ruleSet) run(t *testing.T, plays ...play) {
	t.Helper()
	for _, p := range plays {
		t.Run(p.name, func(t *testing.T) { r.check(t, p) })
	}
}

func (r ruleSet) check(t *testing.T, p play) {
	t.Helper()
	var moves []string
	now, words := 0, strings.Fields(p.script)
	for i, word := range words {
		if fact, want, ok := strings.Cut(word, "="); ok {
			if got, known := facts(r.after(t, p, strings.Join(moves, " ")))[fact]; !known || got != want {
				t.Fatalf("%s=%s, want %s, at %d ms after: %s",
					fact, got, want, now, strings.Join(words[max(i-12, 0):i], " "))
			}
			continue
		}
		if tick, ok := strings.CutPrefix(word, "@"); ok {
			word = fmt.Sprint("wait:", (number(t, tick)*10_000_000+r.rate-1)/r.rate-now)
		}
		if ms, ok := strings.CutPrefix(word, "wait:"); ok {
			now += number(t, ms)
		}
		word, times, _ := strings.Cut(word, "*")
		moves = append(moves, slices.Repeat([]string{word}, number(t, cmp.Or(times, "1")))...)
	}
	if !strings.Contains(words[len(words)-1], "=") {
		t.Fatal("the script does not end in a fact")
	}
}

// after returns the state that some moves lead to from a play's starting position.
func (r ruleSet) after(t *testing.T, p play, moves string) scenario.State {
	t.Helper()
	line, err := json.Marshal(map[string]any{
		"level": p.level, "seed": p.seed, "handling": json.RawMessage("{" + p.handling + "}"),
		"board": strings.Fields(p.board), "queue": p.queue, "moves": moves,
	})
	if err != nil {
		t.Fatal(err)
	}
	asked, err := scenario.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	state, err := asked.Play(func(string) (*core.Rules, error) { return r.rules, nil })
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// facts names what a script can assert. Of the piece in play, x is the leftmost
// column, y and top the lowest and highest rows, and shape its drawing.
func facts(s scenario.State) map[string]string {
	f := map[string]string{
		"board": strings.Join(s.Board, "/"), "next": s.Next, "spin": s.Spin, "grade": s.Grade,
		"piece": *cmp.Or(s.Piece, new("none")), "hold": *cmp.Or(s.Hold, new("none")),
		"pieces": fmt.Sprint(s.Pieces), "lines": fmt.Sprint(s.Lines), "score": fmt.Sprint(s.Score),
		"level": fmt.Sprint(s.Level), "over": fmt.Sprint(s.Over), "attack": fmt.Sprint(s.Attack),
	}
	if s.Cells != nil {
		low, high := bounds(s.Cells)
		f["x"] = fmt.Sprint(low[0])
		f["y"] = fmt.Sprint(low[1])
		f["top"] = fmt.Sprint(high[1])
		f["shape"] = draw(s.Cells)
	}
	return f
}

func bounds(cells [][2]int) (low, high [2]int) {
	low, high = cells[0], cells[0]
	for _, c := range cells {
		low, high = [2]int{min(low[0], c[0]), min(low[1], c[1])}, [2]int{max(high[0], c[0]), max(high[1], c[1])}
	}
	return low, high
}

func draw(cells [][2]int) string {
	low, high := bounds(cells)
	var lines []string
	for y := high[1]; y >= low[1]; y-- {
		line := []byte(strings.Repeat(".", high[0]-low[0]+1))
		for _, c := range cells {
			if c[1] == y {
				line[c[0]-low[0]] = 'X'
			}
		}
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "/")
}

// cellsOf puts a drawing's "o" at x and y, or without one its top left corner.
func cellsOf(drawing string, x, y int) (cells [][2]int) {
	lines := strings.Split(drawing, "/")
	for row, line := range lines {
		if column := strings.IndexByte(line, 'o'); column >= 0 {
			x, y = x-column, y+row
		}
	}
	for row, line := range lines {
		for column, mark := range line {
			if mark != '.' {
				cells = append(cells, [2]int{x + column, y - row})
			}
		}
	}
	return cells
}

// covers returns the facts of a piece on these cells.
func covers(cells [][2]int) string {
	low, _ := bounds(cells)
	return fmt.Sprintf(" shape=%s x=%d y=%d ", draw(cells), low[0], low[1])
}

// turnsThrough returns a script that turns a piece through its orientations and back again.
func turnsThrough(orientations ...[][2]int) string {
	script, n := covers(orientations[0]), len(orientations)
	for i := 1; i <= 4; i++ {
		script += "cw" + covers(orientations[i%n])
	}
	for i := 3; i >= 0; i-- {
		script += "ccw" + covers(orientations[i%n])
	}
	return script
}

// repeat writes rows of a board, or words of a script, n times.
func repeat(n int, text string) string { return strings.Repeat(" "+text+" ", n) }

// onlyO is a queue long enough for any script of doubles.
func onlyO() string { return strings.Repeat("O", 1200) }

// doubles clears two lines with O pieces, n times. It works from the walls
// inwards, so that it does under any gravity.
func doubles(n, width int) string {
	var script string
	for i := range width / 2 {
		out, back := "left", "right"
		if i%2 == 1 {
			out, back = back, out
		}
		script += fmt.Sprintf(" %s*%d %s*%d sonic hard", out, width-2, back, i/2*2)
	}
	return repeat(n, script)
}

// well is a board on which an upright I at the right wall clears n lines and leaves some cells.
func well(n, width int) string {
	return "X" + strings.Repeat(".", width-1) + repeat(n, strings.Repeat("X", width-1)+".")
}

func number(t *testing.T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}
