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
		play{name: "I", queue: "I", script: "top=19" + turnsThrough(placed("..../..../XXXX/.... ..X./..X./..X./..X.", 3, 21)...)},
		play{name: "no kicks", queue: "T", script: "ccw left*9 cw shape=X./XX/X. x=0"},
		play{name: "one preview and no extras", queue: "TIO", script: "level=0 next=I +hold +hard +flip shape=XXX/.X. top=19 pieces=0"},
	)
}

func TestRetroGravity(t *testing.T) {
	retro := under(t, "retro")
	for level, ticks := range []int{
		48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1,
	} {
		retro.run(t, play{
			name: fmt.Sprint("level ", level), level: level, queue: "O",
			script: fmt.Sprintf("@95 y=18 @96 y=17 @%d y=17 @%d y=16 @%d y=0", 95+ticks, 96+ticks, 96+17*ticks),
		})
	}
	// Tick 912 falls at 15175.01 ms, where 60 Hz would have it at 15200.
	retro.run(t, play{name: "the tick rate", queue: "O", script: "wait:15175 y=1 wait:1 y=0"})
}

func TestRetroAutoRepeat(t *testing.T) {
	under(t, "retro").run(t,
		play{name: "16, then 6", queue: "O", script: "+left x=3 @15 x=3 @16 x=2 @21 x=2 @22 x=1 @27 x=1 @28 x=0"},
		play{name: "whatever the handling", handling: `"das":1,"arr":0`, queue: "O", script: "+left @15 x=3 @16 x=2"},
		play{name: "a press zeroes the counter", queue: "O", script: "+left @10 -left +left x=2 @25 x=2 @26 x=1"},
		play{name: "a blocked press charges it", queue: "OO", script: "left*4 +left hard @1 x=3 @6 x=3 @7 x=2"},
		play{name: "so does a blocked repeat", queue: "OO", script: "left*3 +left @17 hard x=4 @18 x=3"},
		play{name: "frozen in a delay", queue: "OO", script: "sonic @90 +left @96 piece=none @115 x=4 @116 x=3"},
		play{name: "where a press keeps it", queue: "OO", script: "left*4 sonic +left @100 -left +right @106 x=4 @107 x=5"},
		play{name: "no shift while Down is held", queue: "O", script: "+soft +left @20 x=4"},
		play{name: "a tick shifts before it falls", board: "XXXXXX....", queue: "O", script: "sonic @80 +right @95 x=5 y=1 @96 x=6 y=0 pieces=0"},
	)
}

func TestRetroSoftDrop(t *testing.T) {
	under(t, "retro").run(t,
		play{name: "two ticks a row, with no hang", queue: "O", script: "+soft @1 y=18 @2 y=17 @36 y=0 @37 pieces=0 score=0 @38 pieces=1 score=18"},
		play{name: "anew for each piece", queue: "OO", script: "+soft @48 y=18 @95 y=18 @96 y=17"},
		play{name: "only the last unbroken drop scores", queue: "O", script: "+soft @10 -soft y=13 +soft @38 pieces=1 score=13"},
		play{name: "and only if it locks", queue: "O", script: "+soft @36 -soft @84 pieces=1 score=0"},
		play{name: "never slower than gravity", level: 29, queue: "O", script: "+soft @10 y=8"},
	)
}

func TestRetroLock(t *testing.T) {
	under(t, "retro").run(t,
		play{name: "when a step is blocked", queue: "O", script: "@96 sonic @143 left pieces=0 @144 pieces=1"},
		play{name: "overlapping ends the game", board: repeat(19, "....X....."), queue: "O", script: "@95 over=false @96 over=true"},
		play{name: "a piece may leave the overlap", board: repeat(19, "....X....."), queue: "O", script: "right x=5 hard pieces=1 over=false"},
		play{name: "above the view is no end", board: repeat(18, "X........."), queue: "I", script: "cw left*9 top=21 hard over=false"},
	)
}

func TestRetroDelays(t *testing.T) {
	retro := under(t, "retro")
	for row, ticks := range []int{10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18} {
		retro.run(t, play{
			name: fmt.Sprint("entry after row ", row), board: repeat(row, "X........."), queue: "OT",
			script: fmt.Sprintf("left*4 sonic @96 pieces=1 @%d piece=none @%d piece=T", 95+ticks, 96+ticks),
		})
	}
	for lock, added := range map[int]int{3: 17, 4: 20, 5: 19, 6: 18} {
		retro.run(t, play{
			name: fmt.Sprint("a clear at tick ", lock), board: "XXXX..XXXX", queue: "OT",
			script: fmt.Sprintf("sonic @%d +soft @%d lines=1 @%d piece=none @%d piece=T", lock-2, lock, lock+added+9, lock+added+10),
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
	retro.run(t, play{name: "at the level after the clear", queue: onlyO(), script: doubles(4, 10) + "score=400" + doubles(1, 10) + "score=600"})
}

func TestRetroLevels(t *testing.T) {
	retro := under(t, "retro")
	for start, lines := range map[int]int{0: 10, 5: 60, 9: 100, 10: 100, 15: 100, 16: 110, 18: 130, 19: 140} {
		level := func(rises int) string { return fmt.Sprint("level=", start+rises) }
		retro.run(t, play{
			name: fmt.Sprint("from ", start), level: start, queue: onlyO(),
			script: doubles(lines/2-1, 10) + level(0) + doubles(1, 10) + level(1) + doubles(4, 10) + level(1) + doubles(1, 10) + level(2),
		})
	}
}
