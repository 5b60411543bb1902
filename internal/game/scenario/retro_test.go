package scenario_test

import (
	"fmt"
	"testing"
)

func TestRetroShapes(t *testing.T) {
	retro := under(t, "retro")
	for piece, drawings := range map[string]string{
		"T": ".../XXX/.X. .X./XX./.X. .X./XXX/... .X./.XX/.X.",
		"J": ".../XXX/..X .X./.X./XX. X../XXX/... .XX/.X./.X.",
		"L": ".../XXX/X.. XX./.X./.X. ..X/XXX/... .X./.X./.XX",
		"S": ".../.XX/XX. .X./.XX/..X",
		"Z": ".../XX./.XX ..X/.XX/.X.",
		"O": "../XX/XX",
	} {
		retro.run(t, play{name: piece, queue: piece, script: "top=19" + turnsThrough(placed(drawings, 4, 20)...)})
	}
	retro.run(t,
		play{
			name: "I", queue: "I",
			script: "top=19" + turnsThrough(placed("..../..../XXXX/.... ..X./..X./..X./..X.", 3, 21)...),
		},
		play{name: "no kicks", queue: "T", script: "ccw left*9 cw shape=X./XX/X. x=0"},
		play{
			name: "one preview and no extras", queue: "TIO",
			script: "level=0 next=I +hold +hard +flip @1 shape=XXX/.X. top=19 pieces=0",
		},
	)
}

func TestRetroGravity(t *testing.T) {
	retro := under(t, "retro")
	for level, ticks := range []int{
		48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1,
	} {
		retro.run(t, play{
			name: fmt.Sprint("level ", level), level: level, queue: "O",
			script: fmt.Sprintf("@96 y=18 @97 y=17 @%d y=17 @%d y=16 @%d y=0", 96+ticks, 97+ticks, 97+17*ticks),
		})
	}
	// Tick 913 falls at 15191.65 ms, where 60 Hz would have it at 15217.
	retro.run(t, play{name: "the tick rate", queue: "O", script: "wait:15191 y=1 wait:1 y=0"})
}

func TestRetroAutoRepeat(t *testing.T) {
	under(t, "retro").run(t,
		play{
			name: "1, 17, then every 6", queue: "O",
			script: "+left x=4 @1 x=3 @16 x=3 @17 x=2 @22 x=2 @23 x=1 @28 x=1 @29 x=0",
		},
		play{name: "whatever the handling", handling: `"das":1,"arr":0`, queue: "O", script: "+left @16 x=3 @17 x=2"},
		play{name: "a tap between two ticks counts once", queue: "O", script: "+left -left +cw -cw @30 x=3"},
		play{name: "a press zeroes the counter", queue: "O", script: "+left @10 -left +left @11 x=2 @26 x=2 @27 x=1"},
		play{name: "a blocked press charges it", queue: "OO", script: "left*4 +left @1 hard @2 x=3 @7 x=3 @8 x=2"},
		play{name: "so does a blocked repeat", queue: "OO", script: "left*3 +left @17 hard x=4 @18 x=3"},
		play{name: "frozen in a delay", queue: "OO", script: "sonic @90 +left @97 piece=none @116 x=4 @117 x=3"},
		play{
			name: "where a press keeps it", queue: "OO",
			script: "left*4 sonic +left @100 -left +right @107 x=4 @108 x=5",
		},
		play{name: "no shift while Down is held", queue: "O", script: "+soft +left @20 x=4"},
		play{
			name: "a tick shifts before it turns", queue: "T",
			script: "ccw left*9 right +cw +left @1 shape=X./XX/X. x=0",
		},
		play{
			name: "and before it falls", board: "XXXXXX....", queue: "O",
			script: "sonic @80 +right @96 x=5 y=1 @97 x=6 y=0 pieces=0",
		},
	)
}

func TestRetroSoftDrop(t *testing.T) {
	under(t, "retro").run(t,
		play{
			name: "rows on ticks 3, 5 and so on", queue: "O",
			script: "+soft @2 y=18 @3 y=17 @4 y=17 @37 y=0 @38 pieces=0 score=0 @39 pieces=1 score=18",
		},
		play{name: "a shorter tap moves nothing", queue: "O", script: "+soft @2 -soft @47 y=18 @48 y=17"},
		play{
			name:  "a late Down lets the first piece go at once",
			queue: "O", script: "@60 +soft @61 y=17 @62 y=17 @63 y=16",
		},
		play{name: "anew for each piece", queue: "OO", script: "+soft @49 y=18 @96 y=18 @97 y=17"},
		play{name: "not from between pieces", queue: "OO", script: "+soft @42 -soft @45 +soft @96 y=18"},
		play{name: "not with a direction held", queue: "O", script: "+left @1 +soft @3 -left @40 y=18"},
		play{
			name: "a direction cancels it", queue: "O", script: "+soft @5 +left @6 -left @20 y=16 -soft +soft @23 y=15",
		},
		play{
			name: "only the last unbroken drop scores", queue: "O",
			script: "+soft @11 -soft @12 y=13 +soft @41 pieces=1 score=13",
		},
		play{name: "and only if it locks", queue: "O", script: "+soft @37 -soft @85 pieces=1 score=0"},
		play{name: "gravity's steps pay nothing", level: 29, queue: "O", script: "+soft @10 y=8 @19 pieces=1 score=8"},
	)
}

func TestRetroLock(t *testing.T) {
	under(t, "retro").run(t,
		play{name: "when a step is blocked", queue: "O", script: "@97 sonic @144 left pieces=0 @145 pieces=1"},
		play{
			name: "overlapping ends the game", board: repeat(19, "....X....."),
			queue: "O", script: "@96 over=false @97 over=true",
		},
		play{
			name: "a piece may leave the overlap", board: repeat(19, "....X....."),
			queue: "O", script: "right x=5 hard pieces=1 over=false",
		},
		play{
			name: "above the view is no end", board: repeat(18, "X........."),
			queue: "I", script: "cw left*9 top=21 hard over=false",
		},
	)
}

func TestRetroDelays(t *testing.T) {
	retro := under(t, "retro")
	byPivotRow := []int{10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18}
	for _, c := range []struct {
		piece, turns string
		pivot        int // above the lowest cell
	}{{"O", "", 1}, {"I", "", 0}, {"I", "cw", 1}, {"T", "", 1}, {"T", "cw cw", 0}, {"S", "", 1}, {"L", "ccw", 1}} {
		for row, ticks := range byPivotRow[c.pivot:] {
			retro.run(t, play{
				name:  fmt.Sprint(c.piece, c.turns, " on row ", row),
				board: repeat(row, "XXXXX....."), queue: c.piece + "T",
				script: fmt.Sprintf("%s left*9 sonic @97 pieces=1 @%d piece=none @%d piece=T",
					c.turns, 96+ticks, 97+ticks),
			})
		}
	}
	// After a clear, a piece enters on the first tick of the form 4n+2 that is 17 and the entry delay after the lock.
	for _, c := range []struct{ row, lock, entry int }{
		{0, 3, 30}, {0, 4, 34}, {0, 7, 34}, {1, 5, 34}, {1, 6, 38}, {5, 3, 34}, {5, 4, 38},
	} {
		retro.run(t, play{
			name: fmt.Sprint("a clear ", c), board: "XXXX..XXXX" + repeat(c.row, "....X....."), queue: "OT",
			script: fmt.Sprintf("sonic @%d +soft @%d lines=1 @%d piece=none @%d piece=T",
				c.lock-3, c.lock, c.entry-1, c.entry),
		})
	}
}

func TestRetroPoints(t *testing.T) {
	retro := under(t, "retro")
	for lines, points := range []int{0, 40, 100, 300, 1200} {
		retro.run(t, play{
			name: fmt.Sprint(lines, " lines"), level: 9, board: well(lines, 10), queue: "I",
			script: fmt.Sprint("cw right*9 hard score=", 10*points),
		})
	}
	retro.run(t, play{
		name: "at the level after the clear", queue: onlyO(),
		script: doubles(4, 10) + "score=400" + doubles(1, 10) + "score=600",
	})
}

func TestRetroLevels(t *testing.T) {
	retro := under(t, "retro")
	for start, lines := range map[int]int{0: 10, 5: 60, 9: 100, 10: 100, 15: 100, 16: 110, 18: 130, 19: 140} {
		level := func(rises int) string { return fmt.Sprint("level=", start+rises) }
		retro.run(t, play{
			name: fmt.Sprint("from ", start), level: start, queue: onlyO(),
			script: doubles(lines/2-1, 10) + level(0) + doubles(1,
				10) + level(1) + doubles(4, 10) + level(1) + doubles(1, 10) + level(2),
		})
	}
}
