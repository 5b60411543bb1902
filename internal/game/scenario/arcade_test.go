package scenario_test

import (
	"fmt"
	"testing"
)

func TestArcadeShapes(t *testing.T) {
	arcade := under(t, "arcade")
	for piece, drawings := range map[string]string{
		"T": ".../XXX/.X. .X./XX./.X. .../.X./XXX .X./.XX/.X.",
		"J": ".../XXX/..X .X./.X./XX. .../X../XXX .XX/.X./.X.",
		"L": ".../XXX/X.. XX./.X./.X. .../..X/XXX .X./.X./.XX",
		"S": ".../.XX/XX. X../XX./.X.",
		"Z": ".../XX./.XX ..X/.XX/.X.",
		"I": "..../XXXX/..../.... ..X./..X./..X./..X.",
		"O": "..../.XX./.XX./....",
	} {
		arcade.run(t, play{name: piece, queue: piece, script: "top=19" + turnsThrough(placed(drawings, 3, 20)...)})
	}
	arcade.run(t,
		play{
			name: "one preview and no extras", queue: "TIO",
			script: "level=0 next=I +hold +hard +flip @1 shape=XXX/.X. top=19 pieces=0",
		},
		play{name: "a held turn acts on entry", queue: "OT", script: "sonic @40 +ccw @60 shape=X./XX/X."},
		play{
			name: "before instant gravity", level: 500, board: "XXXXX.XXXX",
			queue: "OI", script: "left*4 +cw hard shape=X/X/X/X x=5 y=0",
		},
		play{name: "a blocked entry ends the game", board: repeat(19, "....X....."), queue: "O", script: "over=true"},
	)
}

func TestArcadeKicks(t *testing.T) {
	const (
		roofInMiddle = "....X..... .......... .........."
		underIt      = "right*2 sonic left*2 "
	)
	under(t, "arcade").run(t,
		play{name: "right", queue: "T", script: "ccw left*9 cw shape=XXX/.X. x=0"},
		play{name: "left", queue: "T", script: "cw right*9 cw shape=.X./XXX x=7"},
		play{name: "right before left", queue: "S", board: `
			...X......
			..........
			..........`, script: "right sonic left cw shape=X./XX/.X x=4"},
		play{name: "never for the I at a wall", queue: "I", script: "cw left*9 cw shape=X/X/X/X x=0"},
		play{name: "nor on the floor", queue: "I", script: "sonic cw shape=XXXX"},
		play{
			name: "the T and the middle column", queue: "T",
			board: roofInMiddle, script: underIt + "cw shape=XXX/.X. x=3",
		},
		play{
			name: "the J and the middle column", queue: "J",
			board: roofInMiddle, script: underIt + "cw shape=XXX/..X x=3",
		},
		play{
			name: "the L and the middle column", queue: "L",
			board: roofInMiddle, script: underIt + "ccw shape=XXX/X.. x=3",
		},
		play{name: "only the first collision counts", queue: "L", board: `
			...X......
			..........
			....X.....`, script: "left*3 sonic right*3 cw shape=XX/.X/.X x=4"},
	)
}

func TestArcadeDelays(t *testing.T) {
	under(t, "arcade").run(t,
		play{
			name: "lock 30, entry 30", queue: "OT",
			script: "sonic @29 pieces=0 @30 pieces=1 @59 piece=none @60 piece=T",
		},
		play{name: "at 60 Hz", queue: "OT", script: "sonic wait:999 piece=none wait:1 piece=T"},
		play{
			name: "line clear 41", board: "XXXX..XXXX", queue: "OT",
			script: "sonic @30 lines=1 @100 piece=none @101 piece=T",
		},
		play{
			name: "repeat at 16, then every tick", queue: "O",
			script: "+left x=4 @1 x=3 @15 x=3 @16 x=2 @17 x=1 @18 x=0",
		},
		play{name: "it charges during entry", queue: "OO", script: "sonic @30 +left @60 x=4 @61 x=3 @62 x=2"},
		play{name: "but not in its last three ticks", queue: "OO", script: "sonic @42 +left @61 x=3 @62 x=2"},
		play{name: "so a tick later is too late", queue: "OO", script: "sonic @43 +left @61 x=4 @62 x=3"},
		play{name: "a press in those shifts once", queue: "OO", script: "sonic @58 +left @61 x=3 @75 x=3 @76 x=2"},
		play{
			name: "the tick of landing counts", level: 251, queue: "O",
			script: "y=17 @17 y=0 @45 pieces=0 @46 pieces=1",
		},
		play{name: "moves do not restart the lock", queue: "T", script: "sonic @20 left cw @29 pieces=0 @30 pieces=1"},
		play{
			name: "descending does", board: "XXXXX.....", queue: "O",
			script: "sonic @20 right down @49 pieces=0 @50 pieces=1",
		},
		play{name: "Down falls a row a tick and locks", queue: "O", script: "+soft @1 y=17 @17 y=1 @18 pieces=1"},
		play{name: "Down is no slower than gravity", level: 330, queue: "O", script: "+soft @2 y=9"},
		play{name: "a tap of Down locks", queue: "O", script: "sonic +soft -soft @1 pieces=1"},
		play{
			name: "but not one from before the piece", level: 500,
			queue: "OT", script: "@50 +soft @60 -soft piece=T pieces=1",
		},
	)
}

func TestArcadeSynchro(t *testing.T) {
	// The turned J would fall down the gap in columns 3 and 4, were it not shifted on the same tick.
	gap := play{level: 500, board: repeat(4, "XXX..XXXXX"), queue: "J"}
	together, apart := gap, gap
	together.name, together.script = "on one tick", "+cw +right @1 x=4 y=4"
	apart.name, apart.script = "on two", "+cw @1 +right @2 x=3 y=0"
	under(t, "arcade").run(t, together, apart)
	under(t, "arcade", "delays.entry = 19").run(t,
		play{
			name: "no charge in the first four ticks of entry", queue: "OO",
			script: "sonic @30 +left @49 piece=O @52 x=4 @53 x=3",
		},
	)
}

func TestArcadeGravity(t *testing.T) {
	arcade := under(t, "arcade")
	table := [][2]int{
		{0, 4}, {30, 6}, {35, 8}, {40, 10}, {50, 12}, {60, 16}, {70, 32}, {80, 48}, {90, 64}, {100, 80},
		{120, 96}, {140, 112}, {160, 128}, {170, 144}, {200, 4},
		{220, 32}, {230, 64}, {233, 96}, {236, 128}, {239, 160},
		{243, 192}, {247, 224}, {251, 256}, {300, 512}, {330, 768},
		{360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 5120},
	}
	for i, row := range table[:len(table)-1] {
		speed := row[1]
		tick := (14*256 + speed - 1) / speed // counting the tick of entry, which is @0
		script := fmt.Sprintf("@%d y=%d @%d y=%d", tick-2, 18-(tick-1)*speed/256, tick-1, 18-tick*speed/256)
		for _, level := range []int{row[0], table[i+1][0] - 1} {
			arcade.run(t, play{name: fmt.Sprint("level ", level), level: level, queue: "O", script: script})
		}
	}
	arcade.run(t,
		play{name: "level 500", level: 500, queue: "O", script: "y=0"},
		play{name: "level 998", level: 998, queue: "O", script: "y=0"},
	)
}

func TestArcadeLevels(t *testing.T) {
	const gap = "XXXX..XXXX"
	under(t, "arcade").run(t,
		play{name: "a piece adds one as it enters", queue: "OO", script: "level=0 sonic @59 level=0 @60 level=1"},
		play{name: "each line adds one", level: 10, board: well(4, 10), queue: "I", script: "cw right*9 hard level=15"},
		play{
			name: "x99 takes a line", level: 98, board: gap, queue: "OOO",
			script: "left*4 hard level=99 right*4 hard level=99 hard level=101",
		},
		play{
			name: "so does 998", level: 997, queue: "OO",
			script: "left*4 hard level=998 right*4 hard level=998 over=false",
		},
		play{
			name: "999 is the end", level: 998, board: gap + " " + gap, queue: "O", script: "hard level=999 over=true",
		},
	)
}

func TestArcadePoints(t *testing.T) {
	arcade := under(t, "arcade")
	for lines, points := range []int{0, 13 * 1 * 1, 13 * 2 * 3, 14 * 3 * 5, 14 * 4 * 7} {
		arcade.run(t, play{
			name: fmt.Sprint(lines, " lines"), level: 50, board: well(lines, 10), queue: "I",
			script: fmt.Sprint("cw right*9 hard score=", points),
		})
	}
	pit := "X........." + repeat(6, "XXXX..XXXX")
	arcade.run(t,
		play{name: "ticks of Down", board: pit, queue: "O", script: fmt.Sprint("+soft @18 score=", (1+18)*2*3)},
		play{
			name: "in two presses", board: pit, queue: "O",
			script: fmt.Sprint("+soft @3 -soft @9 +soft @13 -soft hard score=", (1+7)*2*3),
		},
		play{
			name: "an emptied field", board: repeat(2, "XXXX..XXXX"),
			queue: "O", script: fmt.Sprint("hard score=", 1*2*3*4),
		},
		play{
			name: "the combo grows and starts again", board: pit, queue: "OOOO",
			script: fmt.Sprintf("hard score=6 hard score=%d left*4 hard level=7 hard score=%d", 6+2*2*5, 6+20+3*2*3),
		},
	)
}

// Doubles that empty the field earn far more than the checkpoints ask, and take no time.
func TestArcadeMasterGrade(t *testing.T) {
	under(t, "arcade").run(t,
		play{
			name: "a whole game", queue: onlyO(), script: "grade=9" + doubles(150, 10) + "level=999 over=true grade=GM",
		},
		play{
			name: "not from a later level", level: 400, queue: onlyO(), script: doubles(100, 10) + "level=999 grade=S9",
		},
	)
	// Without gravity the piece can wait for the clock.
	patient := under(t, "arcade", `gravity = { unit = "ticks-per-row", speeds = 60000000 }`)
	for _, c := range []struct{ doubles, seconds int }{{0, 4*60 + 15}, {50, 7*60 + 30}, {100, 13*60 + 30}} {
		at := func(tick int) string {
			return doubles(c.doubles, 10) + fmt.Sprint("@", tick) + doubles(150-c.doubles, 10)
		}
		patient.run(t,
			play{name: fmt.Sprint("by ", c.seconds, " s"), queue: onlyO(), script: at(60*c.seconds) + "grade=GM"},
			play{
				name: fmt.Sprint("a tick after ", c.seconds, " s"), queue: onlyO(),
				script: at(60*c.seconds+1) + "level=999 grade=S9",
			},
		)
	}
}
