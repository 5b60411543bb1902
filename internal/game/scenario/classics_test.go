package scenario_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

type classic struct {
	name          string
	width, height int
	points        [4]int
	// speeds is the milliseconds a row at each level, to one past the end of the table.
	speeds []int
	// upright stands an I up, and noKick is a turn of it that only a kick would let through.
	upright, noKick string
}

func classics() []classic {
	const atWall = "down*3 left*20 cw shape=X/X/X/X ccw shape=X/X/X/X x=0"
	return []classic{
		{"wide", 20, 30, [4]int{1, 2, 3, 4}, []int{500, 400, 300, 200, 100, 500}, "", atWall},
		{"compact", 10, 15, [4]int{1, 2, 3, 4}, []int{500, 450, 400, 350, 300, 250, 200, 150, 100, 100}, "", atWall},
		{
			"ladder", 10, 20, [4]int{100, 300, 700, 1500},
			[]int{800, 700, 600, 500, 430, 360, 300, 250, 200, 160, 130, 100, 80, 65, 50, 800}, "", atWall,
		},
		{
			"plain", 10, 20, [4]int{10, 20, 30, 40}, []int{1000, 900, 800, 700, 600, 500, 400, 300, 200, 100, 100},
			"", "right*9 cw shape=X/X/X/X x=9",
		},
		{"paper", 10, 20, [4]int{10, 20, 30, 40}, []int{500, 500}, "cw", "sonic cw shape=XXXX y=0"},
	}
}

// eachClassic runs a test on all five. Compact's random entry has a test of its own.
func eachClassic(t *testing.T, test func(*testing.T, classic, ruleSet)) {
	for _, c := range classics() {
		t.Run(c.name, func(t *testing.T) {
			if c.name == "compact" {
				test(t, c, under(t, c.name, `entry.column = "centre-left"`, "entry.random_turn = false"))
			} else {
				test(t, c, under(t, c.name))
			}
		})
	}
}

func TestClassicsInCommon(t *testing.T) {
	eachClassic(t, func(t *testing.T, c classic, rules ruleSet) {
		top, step := c.height-1, c.speeds[0]
		rules.run(t,
			play{name: "field", queue: "O", script: fmt.Sprintf("level=1 top=%d right*20 x=%d", top, c.width-2)},
			play{name: "one preview and no hold", queue: "TIO", script: "next=I hold +hold piece=T hold=none"},
			play{name: "no kicks", queue: "I", script: c.noKick},
			play{
				name: "the O never turns", queue: "O",
				script: fmt.Sprintf("left*20 right cw x=1 top=%d cw x=1 top=%[1]d", top),
			},
			play{
				name: "locks when a step is blocked", queue: "OT",
				script: fmt.Sprintf("sonic @%d left pieces=0 @%d pieces=1 piece=T", step-1, step),
			},
			play{
				name: "Down", queue: "O",
				script: fmt.Sprintf("+soft @49 top=%d @50 top=%d @249 top=%d @250 top=%d score=0",
					top, top-1, top-4, top-5),
			},
			play{
				name: "Down anew", queue: "OO",
				script: fmt.Sprintf("sonic +soft @50 pieces=1 @200 -soft top=%d +soft @250 top=%d", top, top-1),
			},
			play{name: "hard scores nothing", queue: "O", script: "hard score=0"},
			play{
				name: "the spawn overlaps", board: repeat(c.height, "."+strings.Repeat("X", c.width-1)),
				queue: "O", script: "over=true",
			},
		)
		after := func(moves string) map[string]string {
			return facts(rules.after(t, play{queue: "T"}, "down down "+moves))
		}
		if !maps.Equal(after("+hard"), after("cw")) || maps.Equal(after("+hard"), after("")) {
			t.Errorf("the hard-drop key gives %v, not a turn", after("+hard"))
		}
		if !maps.Equal(after("flip"), after("")) {
			t.Error("there is a half turn")
		}
	})
}

func TestClassicPoints(t *testing.T) {
	eachClassic(t, func(t *testing.T, c classic, rules ruleSet) {
		drop := c.upright + " right*20 hard "
		for i, points := range c.points {
			rules.run(t, play{
				name: fmt.Sprint(i+1, " lines"), level: 2, board: well(i+1, c.width), queue: "IT",
				script: drop + fmt.Sprintf("lines=%d score=%d", i+1, points),
			})
		}
		rules.run(t, play{
			name: "no bonuses", board: repeat(8, strings.Repeat("X", c.width-1)+"."), queue: "II",
			script: drop + drop + fmt.Sprint("board= score=", 2*c.points[3]),
		})
	})
}

func TestClassicSpeeds(t *testing.T) {
	eachClassic(t, func(t *testing.T, c classic, rules ruleSet) {
		for i, ms := range c.speeds {
			rules.run(t, play{
				name: fmt.Sprint("level ", i+1), level: i + 1, queue: "O",
				script: fmt.Sprintf("@%d top=%d @%d top=%d @%d top=%d",
					ms-1, c.height-1, ms, c.height-2, 10*ms, c.height-11),
			})
		}
	})
}

func TestClassicLevels(t *testing.T) {
	rise := func(n, width, from int) string {
		return doubles(n-1, width) + fmt.Sprint("level=", from) + doubles(1, width) + fmt.Sprint("level=", from+1)
	}
	under(t, "wide").run(t,
		play{name: "wide at 100 points", queue: onlyO(), script: rise(50, 20, 1) + " @399 top=29 @400 top=28"},
		play{
			name: "wide counts on as its speeds go round", level: 5,
			queue: onlyO(), script: rise(50, 20, 5) + " @499 top=29 @500 top=28",
		},
	)
	under(t, "compact").run(t, play{
		name: "compact at 10 lines", queue: onlyO(), script: rise(5, 10, 1) + rise(5, 10, 2),
	})
	under(t, "ladder").run(t,
		play{
			name: "ladder at 10,000 points", queue: onlyO(), script: rise(34, 10, 1) + rise(33, 10, 2) + " score=20100",
		},
		play{
			name: "ladder adds to a starting speed", level: 15, queue: onlyO(),
			script: rise(34, 10, 15) + " @799 top=19 @800 top=18",
		},
	)
	under(t, "plain").run(t, play{name: "plain at 100 points", queue: onlyO(), script: rise(5, 10, 1) + rise(5, 10, 2)})
	under(t, "paper").run(t, play{name: "paper never", queue: onlyO(), script: doubles(30, 10) + "score=600 level=1"})
}

func TestClassicTopOuts(t *testing.T) {
	under(t, "paper").run(t,
		play{
			name: "a cell above the top", board: repeat(17, "X........."),
			queue: "I", script: "cw left*9 top=20 hard over=true",
		},
		play{
			name: "a cell in the top row", board: repeat(16, "X........."),
			queue: "I", script: "cw left*9 hard over=false",
		},
	)
	under(t, "wide").run(t,
		play{
			name: "wide enters above the top", board: repeat(27, "X..................."),
			queue: "I", script: "left*20 top=30 hard over=true",
		},
	)
	under(t, "compact", `entry.column = "centre-left"`).run(t,
		play{name: "compact's top row", board: repeat(13, "X........."), queue: "OO", script: "left*9 hard over=true"},
		play{name: "the row below it", board: repeat(12, "X........."), queue: "OO", script: "left*9 hard over=false"},
		play{
			name:  "a clear brings it down in time",
			board: repeat(2, "XXXX..XXXX") + repeat(13, "....X....."), queue: "OO",
			script: "top=14 hard lines=2 over=false",
		},
	)
}

func TestPivotShapes(t *testing.T) {
	shapes := map[string]string{
		"Z": ".X/Xo/X.", "S": "X./oX/.X", "I": "X/o/X/X", "T": "XoX/.X.",
		"O": "oX/XX", "L": "XX/.o/.X", "J": "XX/o./X.",
	}
	for piece, drawing := range shapes {
		width, above := strings.IndexByte(drawing, '/'), strings.Count(drawing[:strings.IndexByte(drawing, 'o')], "/")
		for name, o := range map[string][2]int{"wide": {(20 - (width - 1)) / 2, 29}, "ladder": {4, 19 - above}} {
			turns := [][][2]int{cellsOf(drawing, o[0], o[1])}
			for len(turns) < 4 && piece != "O" {
				var turned [][2]int
				for _, c := range turns[len(turns)-1] {
					turned = append(turned, [2]int{o[0] + c[1] - o[1], o[1] - (c[0] - o[0])})
				}
				turns = append(turns, turned)
			}
			under(t, name).run(t, play{name: name + " " + piece, queue: piece, script: turnsThrough(turns...)})
		}
	}
}

func TestPlainShapes(t *testing.T) {
	for piece, drawings := range map[string]string{
		"S": ".oX/XX. o./XX/.X", "Z": "oX./.XX .o/XX/X.", "I": "o/X/X/X oXXX", "O": "oX/XX",
		"L": "o./X./XX ..o/XXX oX/.X/.X oXX/X..",
		"J": ".o/.X/XX oXX/..X oX/X./X. o../XXX",
		"T": "oXX/.X. o./XX/X. .o./XXX .o/XX/.X",
	} {
		under(t, "plain").run(t, play{name: piece, queue: piece, script: turnsThrough(placed(drawings, 4, 19)...)})
	}
}

func placed(drawings string, x, y int) (turns [][][2]int) {
	for drawing := range strings.FieldsSeq(drawings) {
		turns = append(turns, cellsOf(drawing, x, y))
	}
	return turns
}

func TestPaperShapes(t *testing.T) {
	paper, modern := under(t, "paper"), under(t, "modern")
	for _, piece := range strings.Split("IOTSZJL", "") {
		script := "top=19"
		for turns := range 4 {
			f := facts(modern.after(t, play{queue: piece}, repeat(turns, "cw")))
			script += " shape=" + f["shape"] + " x=" + f["x"] + " cw"
		}
		paper.run(t, play{name: piece, queue: piece, script: script + " top=19"})
	}
}

func TestCompactEntry(t *testing.T) {
	compact, seen := under(t, "compact"), map[string]bool{}
	for seed := range 400 {
		f := facts(compact.after(t, play{queue: "T", seed: seed}, ""))
		if f["top"] != "14" {
			t.Fatalf("seed %d: the top cell is in row %s", seed, f["top"])
		}
		seen[f["shape"]+f["x"]] = true
	}
	// Two orientations fit in eight columns and two in nine.
	if len(seen) != 34 {
		t.Errorf("the T enters in %d ways, want 34", len(seen))
	}
}
